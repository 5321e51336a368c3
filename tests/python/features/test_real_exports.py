"""Pitch-level days and users' exports beside an event file, without the register."""

import shutil

import duckdb
import pytest
from project import build, rows

from longball.sources.sample import simulate


@pytest.fixture(scope="module")
def published(tmp_path_factory, real_data):
    scratch = tmp_path_factory.mktemp("days")
    data = scratch / "Bob's [2024] files"
    for source, folder in [("savant_days/statcast", "days"), ("exports", "old exports")]:
        (data / "statcast" / folder).mkdir(parents=True)
        for path in (real_data / source).iterdir():
            shutil.copyfile(path, data / "statcast" / folder / path.name)
    minors = simulate().plate_appearances[:400].assign(game_year=2024, game_date="2024-04-05")
    minors.to_csv(data / "statcast/triple_a.csv", index=False)
    (data / "retrosheet").mkdir()
    shutil.copyfile(real_data / "real/retrosheet/2024eve.zip", data / "retrosheet/2024eve.zip")
    return build(scratch, data=data)


@pytest.fixture
def db(published):
    with duckdb.connect(published, read_only=True) as connection:
        yield connection


@pytest.fixture
def both_sources(published):
    """The days' plays as Statcast alone gives them, and as the event file does."""
    with duckdb.connect(f"{published}.work/work.duckdb", read_only=True) as connection:
        for name in ("statcast", "retrosheet"):
            connection.execute(
                f"""create temporary view {name} as from main_internal.int_{name}_plays
                where game_date between '2024-04-01' and '2024-04-14'"""
            )
        yield connection


def test_the_days_have_their_known_totals(db):
    query = """select count(distinct game_id), count(*), count_if(is_barrel),
        count_if(event = 'home_run') from batted_balls where season = 2024 and is_whole_game"""
    assert rows(db, query) == [(180, 9193, 689, 372)]


def test_nothing_is_counted_twice(db):
    assert rows(db, "select count(*) from games where season = 2024") == [(2429,)]
    assert rows(db, "select sum(hr) from batter_seasons where season = 2024") == [(5453,)]


def test_the_games_link_the_same_ids_as_the_register(db, real_db):
    query = """select distinct player_id, mlbam_id, retro_id
        from batted_balls join players using (player_id)
        where game_date between '2024-04-01' and '2024-04-14' order by 1"""
    assert rows(db, query) == rows(real_db, query)


def test_statcast_rates_use_only_statcasts_games(db):
    query = """select pa, statcast_pa < 100, barrels / statcast_pa = brls_per_pa
        from batter_seasons where player_name = 'Aaron Judge' and season = 2024"""
    assert rows(db, query) == [(704, True, True)]


def test_filtered_exports_are_named_and_make_no_totals(db):
    named = rows(db, "select document from data_issues where issue = 'filtered_export'")
    assert {document.rsplit("/", 1)[1] for (document,) in named} >= {
        "few_rows_saved_by_excel.csv.gz",
        "home_runs_only_one_park.csv.gz",
        "one_pitcher_2016_89_columns.csv.gz",
    }
    # The one game that two of the exports hold in full.
    for table in ("batter_games", "team_games"):
        query = f"select count(distinct game_id) from {table} where season != 2024"
        assert rows(db, query) == [(1,)]


def test_a_minor_league_export_is_left_out_by_name(db):
    query = "select document, row_count from data_issues where issue = 'other_league'"
    assert rows(db, query) == [("statcast/triple_a.csv", 400)]


def test_every_intentional_walk_is_restored_to_its_batter(both_sources):
    query = """select game_id, pa_number, player_id from {}
        where event = 'intentional_walk' order by all"""
    restored = rows(both_sources, query.format("statcast"))
    assert len(restored) == 34
    assert restored == rows(both_sources, query.format("retrosheet"))


@pytest.mark.parametrize(
    ("column", "most_wrong", "most_unknown"),
    [
        ("lineup_slot", 0, 0),
        ("lead_before", 0, 0),
        ("outs_before", 0, 0),
        ("bases_before", 3, 0),
        ("outs_on_play", 5, 0),
        ("runs_on_play", 3, 0),
        ("rbi", 0, 50),
    ],
)
def test_statcast_proves_what_the_event_file_says(both_sources, column, most_wrong, most_unknown):
    [(compared, wrong, unknown)] = rows(
        both_sources,
        f"""select count(*), count_if(statcast.{column} != retrosheet.{column}),
            count_if(statcast.{column} is null)
        from statcast join retrosheet using (game_id, pa_number)""",
    )
    assert compared == 13_654
    assert wrong <= most_wrong
    assert unknown <= most_unknown


def test_statcasts_chain_has_every_run_and_out(both_sources):
    sides = "select game_id, team, sum(runs_on_play), sum(outs_on_play) from {} group by all"
    scorers = """select unnest([player_id, runner_1_id, runner_2_id, runner_3_id]), game_id,
        unnest([batter_destination, runner_1_destination, runner_2_destination,
            runner_3_destination]) as destination from {}"""
    for query in (sides, f"from ({scorers}) where destination = 4"):
        ordered = f"from ({query}) order by all"
        statcast, retrosheet = (ordered.format(name) for name in ("statcast", "retrosheet"))
        assert rows(both_sources, statcast) == rows(both_sources, retrosheet)
