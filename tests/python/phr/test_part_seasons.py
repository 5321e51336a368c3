"""One build of parts of seasons, each cut from real games."""

import duckdb
import pytest
from project import run_dbt

# Each season's source season and last day, and what is changed in its rows.
PARTS = {
    2012: (2022, "04-12", "null::double as launch_speed, null::double as launch_angle"),
    2016: (
        2023,
        "04-05",
        "if(events = 'home_run', 102.8, launch_speed) as launch_speed, "
        "if(events = 'home_run', 30, launch_angle) as launch_angle",
    ),
    2023: (2023, "05-29", "launch_speed as launch_speed"),
    2024: (2024, "04-10", "launch_speed as launch_speed"),
}
TABLES = [
    "phr_contributions",
    "xhr_batter_parks",
    "xhr_park_factors",
    "expected_batted_balls",
    "speed_iso_batter_seasons",
]


@pytest.fixture(scope="module")
def work(real_data, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("parts")
    folder = scratch / "data" / "statcast"
    folder.mkdir(parents=True)
    (folder.parent / "register").symlink_to(real_data / "real" / "register")
    (folder.parent / "sprint_speed").symlink_to(real_data / "real" / "sprint_speed")
    for season, (source, last_day, changes) in PARTS.items():
        rows = duckdb.read_parquet(str(real_data / "real/statcast" / f"statcast_{source}.parquet"))
        years = source - season
        rows.filter(f"game_date <= '{source}-{last_day}'").project(
            f"""* replace (
                {season} as game_year, (game_date - to_years({years}))::date as game_date,
                game_pk - {years} * 50000 as game_pk, {changes}
            )"""
        ).to_parquet(str(folder / f"{season}.parquet"))
    only = ["--select", *(f"+{table}" for table in TABLES), "--indirect-selection", "empty"]
    result = run_dbt(scratch, "build", *only, data=folder.parent)
    assert result.returncode == 0, result.stdout[-6000:]
    with duckdb.connect(scratch / "longball.duckdb.work" / "work.duckdb", read_only=True) as work:
        work.execute("use main_marts")
        yield work


def test_two_weeks_and_two_months_sum_to_the_league(work):
    totals = work.sql("""
        select
            any_value(phr_fit) as fit, min(phr) as lowest, sum(phr) / sum(hr) as phr,
            sum(xhr) / sum(hr) as xhr, sum(home_runs) / sum(hr) as from_pa
        from phr_batter_seasons
        inner join phr_contributions using (player_id, season)
        where term = 'projected_pa' and season >= 2023
        group by season
    """).df()
    assert list(totals["fit"]) == ["reference"] * 2
    assert list(totals["lowest"]) == [0, 0]
    assert list(totals["phr"]) == pytest.approx([1, 1], abs=0.06)
    assert list(totals["xhr"]) == pytest.approx([1, 1], abs=0.03)
    assert list(totals["from_pa"]) == pytest.approx([0, 0], abs=0.005)


def test_two_weeks_of_expected_hits_sum_to_the_league(work):
    [(ratio,)] = work.sql("""
        select sum(xba) / count_if(event in ('single', 'double', 'triple', 'home_run'))
        from expected_batted_balls
        where season = 2024 and event != 'sacrifice_bunt'
    """).fetchall()
    assert ratio == pytest.approx(1, abs=0.01)


def test_before_2015_there_is_no_phr_and_xhr_goes_by_type(work):
    batters = work.sql("from phr_batter_seasons where season = 2012").df()
    assert batters[["phr", "phr_rank", "unluckiest_rank"]].isna().all().all()
    assert batters["untracked_bbe"].equals(batters["bbe"])
    assert batters["xhr"].sum() == pytest.approx(batters["hr"].sum(), rel=0.05)
    for table in ("xhr_batter_parks", "xhr_park_factors", "speed_iso_batter_seasons"):
        assert work.sql(f"from {table} where season = 2012").fetchall() == []


def test_launches_filled_in_from_the_outcome_do_not_give_it_away(work):
    homers = work.sql("""
        select chances.basis, xhr, expected.basis as expected_basis, p_home_run
        from xhr_batted_balls as chances
        inner join expected_batted_balls as expected using (game_pk, at_bat_number)
        where chances.season = 2016 and is_home_run
    """).df()
    assert len(homers) > 150
    assert homers["basis"].str.startswith("untracked").all()
    assert set(homers["expected_basis"]) == {"untracked"}
    # Nor are they barrels, and real barrels go out about half the time.
    [(ratio,)] = work.sql(
        "select sum(phr) / sum(hr) from phr_batter_seasons where season = 2016"
    ).fetchall()
    assert ratio < 0.75


def test_part_of_a_season_is_set_beside_its_own_totals_and_says_how_much_it_is(work):
    olson = "where season = 2023 and player_name = 'Matt Olson'"
    [(pa, hr, season_pa, season_hr, share, phr)] = work.sql(
        f"select pa, hr, season_pa, season_hr, statcast_share, phr from phr_batter_seasons {olson}"
    ).fetchall()
    assert (season_pa, season_hr, share) == (720, 54, pa / 720)
    assert hr < 20
    assert phr == pytest.approx(hr, abs=4)
    in_parks = work.sql(f"select distinct hr, statcast_share from xhr_batter_parks {olson}")
    assert in_parks.fetchall() == [(hr, share)]
    speed = work.sql(f"select distinct statcast_share from speed_iso_batter_seasons {olson}")
    assert speed.fetchall() == [(share,)]
