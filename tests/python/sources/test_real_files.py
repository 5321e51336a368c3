"""Real exports, against DuckDB's own reading of them and against known totals."""

from datetime import date

import pytest

from longball.sources.loader import load

pytestmark = pytest.mark.usefixtures("data", "without_lahman")


def test_fourteen_days(real_data, work, monkeypatch):
    monkeypatch.setenv("LONGBALL_DATA", str(real_data / "savant_days"))
    load(work)
    totals = """
        select
            count(distinct game_pk), count_if(event = 'home_run'), count_if(launch_speed_angle = 6)
        from raw.savant_plate_appearances
    """
    assert work.sql(totals).fetchall() == [(180, 372, 689)]
    theirs = """
        select
            game_pk, at_bat_number, game_date, batter, events, launch_speed, hc_x,
            count(*) over turn, count(*) filter (zone <= 9) over turn
        from read_csv(?, nullstr = ['NA', ''])
        window turn as (partition by game_pk, at_bat_number)
        qualify events is not null
        order by all
    """
    ours = """
        select
            game_pk, at_bat_number, game_date, batter, events, launch_speed, hc_x,
            pitches, coalesce(zone_pitches, 0)
        from raw.savant_plate_appearances
        where events is not null
        order by all
    """
    files = [str(path) for path in (real_data / "savant_days").rglob("*.csv.gz")]
    assert work.sql(ours).fetchall() == work.execute(theirs, [files]).fetchall()


def test_exports_as_people_have_them(real_data, work, monkeypatch):
    monkeypatch.setenv("LONGBALL_DATA", str(real_data / "exports"))
    load(work)

    def rows(name, columns="* exclude (document, file_id)"):
        query = (
            f"select {columns} from raw.savant_plate_appearances where document = ? order by all"
        )
        return work.execute(query, [f"{name}.csv.gz"]).fetchall()

    assert rows("one_game_pybaseball_index") == rows("one_game_raw_reply") != []
    assert rows("few_rows_saved_by_excel", "distinct game_date") == [(date(2019, 5, 3),)]
    assert rows("home_runs_only_one_park", "distinct event, pitches") == [("home_run", None)]
    assert rows("one_pitcher_2016_89_columns", "count(distinct pitcher)") == [(1,)]
    assert rows("one_pitcher_game_118_columns_bom", "count_if(event = 'strikeout')") == [(9,)]
    assert work.sql("select document, issue, rows from raw.file_notes order by all").fetchall() == [
        ("few_rows_saved_by_excel.csv.gz", "date_order", None),
        ("spring_training_day.csv.gz", "not_regular_season", 2149),
    ]
