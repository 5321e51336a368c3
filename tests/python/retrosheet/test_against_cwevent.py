"""The published plays against Chadwick's cwevent, and against Retrosheet's own game logs."""

import pyarrow as pa

from longball.sources.readers import read_file

STATE = """
    is_plate_appearance, is_at_bat, outs_before, bases_before, outs_on_play, bases_after,
    runs_on_play, event_code
"""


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
    assert ours.fetchall() == theirs.order("season").fetchall()


def test_each_teams_at_bats_and_home_runs_equal_the_game_logs(real_db, real_data):
    folder = real_data / "real" / "retrosheet"
    logs = [folder / f"gl{path.name[:4]}.zip" for path in folder.glob("*eve.zip")]
    parts = [part for path in logs if path.exists() for part in read_file(path.name, path)]
    real_db.register("logs", pa.concat_tables(t for name, t in parts if name.endswith("logs")))
    [(compared, differing)] = real_db.execute(
        """
        with counted as (
            select game_id, team, count_if(is_at_bat) as ab, count_if(event = 'home_run') as hr
            from plays
            group by all
        )
        select
            count(*),
            count_if((ab, hr) <> if(team = home_team, (home_ab, home_hr), (away_ab, away_hr)))
        from counted join logs using (game_id)
        """
    ).fetchall()
    assert compared > 100_000
    assert differing == 0
