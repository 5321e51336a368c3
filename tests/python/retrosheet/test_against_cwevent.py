"""The published plays against Chadwick's cwevent, and against Retrosheet's own game logs."""

import duckdb
import pytest
from project import rows

STATE = """
    is_plate_appearance, is_at_bat, outs_before, bases_before, outs_on_play, bases_after,
    runs_on_play, event_code
"""


# cwevent stops reading a play at a hit location where no ball was hit, as in OA/G6S.1X2(26), and
# loses its advances. These are the runs and outs that it therefore lacks, by season.
LOST_BY_CWEVENT = {2002: (1, 14), 2017: (0, 0)}


@pytest.fixture
def staged(real_path):
    with duckdb.connect(f"{real_path}.work/work.duckdb", read_only=True) as work:
        work.execute("use main_internal")
        yield work


def test_every_play_equals_the_reference(real_db, real_data):
    reference = real_db.read_parquet(str(real_data / "reference" / "cwevent_plays.parquet"))
    theirs = reference.select(f"game_id, play_number, batter_retro_id, {STATE}")
    ours = real_db.sql(
        f"""
        select game_id, play_number, retro_id, {STATE}
        from plays join players using (player_id)
        where season in (1927, 1941, 1981, 2016, 2024)
        """
    )
    assert len(ours) == len(theirs) > 0
    assert theirs.except_(ours).limit(5).fetchall() == []


def test_every_seasons_totals_equal_the_reference(real_db, real_data):
    theirs = real_db.read_csv(str(real_data / "reference" / "cwevent_season_totals.csv"))
    ours = real_db.sql(
        """
        select
            season, count(distinct game_id), count(*), count_if(is_plate_appearance),
            count_if(is_at_bat), count_if(event in ('single', 'double', 'triple', 'home_run')),
            count_if(event = 'home_run'), sum(runs_on_play), sum(outs_on_play), sum(outs_before),
            sum(bases_before)
        from plays
        group by season
        order by season
        """
    )
    for found, expected in zip(ours.fetchall(), theirs.order("season").fetchall(), strict=True):
        if lost := LOST_BY_CWEVENT.get(found[0]):
            assert found[:9] == (*expected[:7], expected[7] + lost[0], expected[8] + lost[1])
        else:
            assert found == expected


def test_runners_hands_and_scores_equal_the_reference(staged, real_data):
    shared = "game_id, play_number, away_score, home_score, stand, p_throws, lineup_slot, rbi"
    steals = "columns('runner_._(sb|cs)')"
    runners = ["runner_1", "runner_2", "runner_3"]
    theirs = staged.read_parquet(str(real_data / "reference" / "cwevent_runners.parquet")).select(
        ", ".join(
            [shared, *runners, "least(columns('_dest$'), 4)"]
            + [f"{runner}_{kind}" for runner in runners for kind in ("sb", "cs")]
        )
    )
    ends = ", ".join(f"coalesce({who}_destination, 0)" for who in ["batter", *runners])
    ours = staged.sql(
        f"""
        select {shared}, columns('runner_._retro_id'), {ends}, {steals}
        from stg_retrosheet__plays
        where season in (1941, 2024) and game_type = 'regular'
        """
    )
    assert len(ours) == len(theirs) > 0
    assert theirs.except_(ours).limit(5).fetchall() == []


def test_every_game_is_whole_and_adds_up_to_its_game_log(staged):
    [(games, whole, logged, agreeing)] = rows(
        staged,
        """
        with counted as (
            select
                game_id,
                count_if(is_at_bat and is_home) as home_ab,
                count_if(is_at_bat and not is_home) as away_ab,
                count_if(event = 'home_run' and is_home) as home_hr,
                count_if(event = 'home_run' and not is_home) as away_hr
            from stg_retrosheet__plays
            group by game_id
        )
        select
            count(*),
            count_if(games.is_finished),
            count(logs.game_id),
            count_if(
                (c.home_ab, c.away_ab, c.home_hr, c.away_hr, games.outs)
                = (logs.home_ab, logs.away_ab, logs.home_hr, logs.away_hr, logs.outs)
                and logs.game_id is not null
            )
        from stg_retrosheet__games as games
        join counted as c using (game_id)
        left join stg_retrosheet__game_logs as logs using (game_id)
        """,
    )
    assert games == whole
    assert logged == agreeing > 60_000


def test_the_calendar_ends_each_season_with_its_game_log(staged):
    logged = """
        select season, max(game_date) from raw.retrosheet_game_logs
        where season >= 1969 and game_type is null group by season
        """
    seasons = rows(staged, logged)
    assert len(seasons) > 50
    assert set(seasons) <= set(rows(staged, "select season, last_day from regular_season_ends"))
