from datetime import date

import duckdb
import pytest
from click.testing import CliRunner

from longball import cli, today


@pytest.fixture
def database(tmp_path, monkeypatch):
    """Results on May 1, 2025, and games to come on May 2 and May 5."""
    path = tmp_path / "longball.duckdb"
    monkeypatch.setenv("LONGBALL_DB", str(path))
    with duckdb.connect(path) as connection:
        connection.execute("""
            create table data_coverage as select false as is_simulated;
            create table teams as select 'NYA' as team, 2025 as season, 'NYY' as abbreviation;
            create table parks as select 'DEN02' as park, 'Coors Field' as park_name;
            create table batter_matchups as
            select
                *, player_name as player_id, game_date::varchar as game_id, 2025 as season,
                0 as game_number, 'NYA' as team, 'COL' as opponent, false as is_home,
                'DEN02' as park, 2 as lineup_slot, game_date = '2025-05-01' as is_played,
                is_played as is_lineup_known, if(is_played, 'Lefty', null) as pitcher_name,
                pitcher_name as pitcher_id, if(is_played, 'L', null) as p_throws,
                if(is_played, 3, null) as h, if(is_played, 0, null) as hr
            from (values
                ('Slapper', 0.75, 0.02, 0.9), ('Slugger', 0.6, 0.3, 0.9), ('Reserve', 0.8, 0.4, 0.2)
            ) as batters (player_name, p_hit, p_hr, p_start)
            cross join unnest(['2025-05-01', '2025-05-02', '2025-05-05']::date[]) as t (game_date)
        """)
    return path


@pytest.fixture
def printed(database, capsys):
    def run(now, day=None):
        today.show(day and date.fromisoformat(day), date.fromisoformat(now))
        return capsys.readouterr().out

    return run


def test_each_list_is_in_order_and_leaves_out_unlikely_starters(printed):
    text = printed("2025-05-02")
    picks = [line.split() for line in text.splitlines() if line.startswith("  Sl")]
    assert [pick[:2] for pick in picks] == [
        *(["Slapper", "75.0%"], ["Slugger", "60.0%"]),
        *(["Slugger", "30.0%"], ["Slapper", "2.0%"]),
    ]
    assert " ".join(picks[0][2:]) == "NYY at COL not named Coors Field 2? 90%"
    assert "Reserve" not in text
    assert "stale" not in text


def test_a_day_that_is_played_shows_what_happened(printed):
    text = " ".join(printed("2025-09-01", day="2025-05-01").split())
    assert "Slapper 75.0% NYY at COL Lefty (L) Coors Field 2 3" in text
    assert "stale" not in text


@pytest.mark.parametrize(
    ("now", "message"),
    [
        ("2025-05-05", "Results end on 2025-05-01, 4 days before"),
        ("2025-05-03", "no games on 2025-05-03 in the data. The next are on 2025-05-05"),
        ("2025-06-01", "results end on 2025-05-01, and forecasts on 2025-05-05"),
    ],
)
def test_it_says_when_the_data_is_stale_or_there_are_no_games(printed, now, message):
    assert message in printed(now)


def test_looking_ahead_with_fresh_data_is_not_stale(printed):
    assert "stale" not in printed("2025-05-02", day="2025-05-05")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("delete from batter_matchups where is_played", "No game of 2025 is loaded"),
        ("delete from batter_matchups", "no whole games and no schedule"),
    ],
)
def test_it_says_what_is_not_loaded(database, printed, change, message):
    with duckdb.connect(database) as connection:
        connection.execute(change)
    assert message in printed("2025-05-02")


def test_a_file_from_before_matchups_asks_for_a_build(database):
    with duckdb.connect(database) as connection:
        connection.execute("drop table batter_matchups")
    result = CliRunner().invoke(cli.main, ["today"])
    assert result.exit_code == 1
    assert "Run `longball build`" in result.output


def test_the_simulated_league_shows_its_own_next_day(sample_path, monkeypatch):
    monkeypatch.setenv("LONGBALL_DB", str(sample_path))
    result = CliRunner().invoke(cli.main, ["today"])
    assert result.exit_code == 0
    assert "simulated league" in result.output
    assert "2103: 4 games" in result.output
    assert result.output.count("%  ") == 2 * today.PICKS
