"""Which seasons a refresh makes again, and that it ends as a rebuild would."""

from random import Random

import pandas as pd
import pytest
from graphs import Warehouse, node

from longball.errors import LongballError
from longball.warehouse.fits import bundle, kept
from longball.warehouse.reuse import batches

SOURCES = """
    create table swings as from (values
        (2021, 'ruth', 1), (2022, 'ruth', 2), (2023, 'ruth', 4), (2024, 'ruth', 8)
    ) v(season, batter, hr);
    create table register as from (values ('ruth', 'Babe', 2019)) v(batter, name, debut);
"""
NEW_DAY = "insert into swings values (2024, 'ruth', 16)"


def trained(dbt, session):
    return bundle({}, keep=int(dbt.ref("totals").df().hr.sum()))


def scored(dbt, session):
    return dbt.ref("totals").df().assign(before=kept(dbt.ref("trained")) or 0)


def career(dbt, session):
    hr = (dbt.previous or 0) + int(dbt.ref("totals").df().hr.sum())
    return bundle({"line": pd.DataFrame({"hr": [hr]})}, keep=hr)


def league(dbt, session):
    return dbt.ref("totals").aggregate("count(*) as seasons")


NODES = [
    node("people", "from {register}", first_season="debut"),
    node("staged", "from {swings}", kind="reused_view", by_season=True),
    node("named", "from {staged} left join {people} using (batter)", by_season=True),
    node("totals", "select season, sum(hr)::int as hr from {named} group by 1", by_season=True),
    node("finished", "from {totals} where season < 2024", kind="reused_view"),
    node("record", "select max(hr) as hr from {finished}"),
    node(
        "running",
        "select season, sum(hr) over (order by season) as hr from {totals}",
        by_season=True,
        reads={"totals": "to_date"},
    ),
    node(
        "projected",
        "select season + step as season, avg(hr) from {totals}, range(1, 3) t(step) group by 1",
        by_season=True,
        reads={"totals": [-2, -1]},
    ),
    node("trained", trained, "totals", seasons_of="totals", reads={"totals": "earlier"}),
    node("scored", scored, "totals", "trained", seasons_of="totals"),
    node("career", career, "totals", seasons_of="totals", chained=True),
    node("league", league, "totals"),
]


@pytest.fixture(autouse=True)
def work_folder(tmp_path, monkeypatch):
    (tmp_path / "a.duckdb.work").mkdir()
    monkeypatch.setenv("LONGBALL_DB", str(tmp_path / "a.duckdb"))


def built(*nodes, sources=SOURCES):
    warehouse = Warehouse(*nodes)
    warehouse.work.execute(sources)
    warehouse.build()
    return warehouse


@pytest.fixture
def warehouse():
    return built(*NODES)


def redone(warehouse, change):
    warehouse.work.execute(change)
    return {name: did for name, did in warehouse.build().items() if did != "REUSED"}


def test_with_nothing_changed_everything_is_reused_unless_a_full_refresh_is_asked(warehouse):
    assert set(warehouse.build().values()) == {"REUSED"}
    assert set(warehouse.build(is_full_refresh=True).values()) == {"OK"}


def test_a_new_day_reaches_its_own_season_and_no_model_of_finished_ones(warehouse):
    assert redone(warehouse, NEW_DAY) == {
        **dict.fromkeys(["staged", "named", "totals", "running", "scored", "career"], "OK 2024"),
        **dict.fromkeys(["finished", "league"], "OK"),
        "projected": "OK 2025-2026",
    }
    assert warehouse.rows("running")[-1] == (2024, 31)
    assert warehouse.rows("scored")[-1] == (2024, 24, 7)
    assert warehouse.rows("career")[-1] == ([{"hr": 31}], 2024)


def test_a_change_to_an_early_season_reaches_the_later_ones_that_learn_from_it(warehouse):
    outcomes = redone(warehouse, "update swings set hr = 102 where season = 2022")
    assert (outcomes["totals"], outcomes["projected"]) == ("OK 2022", "OK 2023-2024")
    assert (outcomes["trained"], outcomes["career"]) == ("OK 2023-2024", "OK 2022-2024")
    assert warehouse.rows("scored")[-1] == (2024, 8, 107)
    assert warehouse.rows("record") == [(102,)]


def test_a_removed_season_is_forgotten_by_those_after_it(warehouse):
    redone(warehouse, "delete from swings where season = 2021")
    assert warehouse.rows("career")[0] == ([{"hr": 2}], 2022)
    assert warehouse.rows("running")[-1] == (2024, 14)


def test_a_change_stops_at_the_first_model_whose_rows_stay_the_same(warehouse):
    assert redone(warehouse, "update register set name = 'George'").keys() == {
        *("people", "named", "totals")
    }


def test_a_rookie_leaves_the_seasons_before_his_debut_alone(warehouse):
    outcomes = redone(warehouse, "insert into register values ('skenes', 'Paul', 2024)")
    assert outcomes == {"people": "OK", "named": "OK 2024"}


def test_changed_code_is_run_for_every_season(warehouse):
    doubled = "select season, 2 * sum(hr)::int as hr from {named} group by 1"
    warehouse.nodes["totals"] = node("totals", doubled, by_season=True)
    outcomes = warehouse.build()
    assert (outcomes["named"], outcomes["totals"]) == ("REUSED", "OK")
    assert warehouse.rows("running")[-1] == (2024, 30)


def test_a_partial_run_or_a_replaced_table_leaves_nothing_stale(warehouse):
    warehouse.work.execute(NEW_DAY)
    warehouse.build("named")
    warehouse.work.execute("create or replace table record as select 0 as hr")
    warehouse.nodes["totals"] = NODES[3] | {"config": NODES[1]["config"]}  # Now a view.
    warehouse.build()
    assert (warehouse.rows("running")[-1], warehouse.rows("record")) == ((2024, 31), [(4,)])


SEASONS = ["null", 2019, 2021, 2022, 2023, 2024, 2030]
CHANGES = [
    *["insert into swings (season, batter, hr) values ({}, 'ruth', 3)"] * 3,
    *["delete from swings where season is not distinct from {}"] * 2,
    "update swings set hr = hr + 1 where season <= {}",
    "delete from swings",
    "update register set name = name || '!'",
    "alter table swings add if not exists park varchar",
]


@pytest.mark.parametrize("seed", range(6))
def test_any_series_of_refreshes_ends_as_a_rebuild_would(seed):
    random = Random(seed)
    changes = [random.choice(CHANGES).format(random.choice(SEASONS)) for _ in range(4)]
    refreshed = built(*NODES)
    for change in changes:
        redone(refreshed, change)
    rebuilt = built(*NODES, sources=";".join([SOURCES, *changes]))
    for name in refreshed.nodes:
        assert refreshed.rows(name) == rebuilt.rows(name), name


@pytest.mark.parametrize("change", ["select 1", "insert into swings values (null, 'ruth', 3)"])
def test_a_build_in_batches_of_seasons_equals_one_in_a_single_query(monkeypatch, change):
    revision = "update swings set hr = hr + 1 where season != 2022"
    whole = built(*NODES, sources=f"{SOURCES}; {change}; {revision}")
    monkeypatch.setattr(batches, "BATCH_ROWS", 1)
    batched = built(*NODES, sources=f"{SOURCES}; {change}")
    redone(batched, revision)
    for name in whole.nodes:
        assert batched.rows(name) == whole.rows(name), name


def test_a_batch_holds_as_many_seasons_as_its_largest_parent_allows(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_ROWS", 2)
    warehouse = built(
        NODES[1],
        node("seen", "select season, min(season) over () from {staged}", by_season=True),
    )
    assert warehouse.rows("seen") == [(2021, 2021), (2022, 2021), (2023, 2023), (2024, 2023)]


def test_a_files_rows_are_known_by_its_record():
    warehouse = built(
        node("staged", "select season from {loaded} join {files} using (file_id)", by_season=True),
        sources="""
            create schema raw;
            create table raw.files as select 1 as file_id, 'a' as digest, 'now' as stamp;
            create view files as from raw.files;
            create table loaded as select 2023 as season, 1 as file_id;
        """,
    )
    new_file = "insert into raw.files values (2, 'b', 'now'); insert into loaded values (2024, 2)"
    assert redone(warehouse, new_file) == {"staged": "OK 2024"}
    assert redone(warehouse, "update raw.files set stamp = 'later'") == {}
    revision = "update raw.files set digest = 'c' where file_id = 1"
    assert redone(warehouse, revision) == {"staged": "OK 2023"}


def test_a_model_that_reads_outside_the_warehouse_is_never_reused(tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("batter\nruth\n")
    warehouse = built(node("roster", f"from '{path}'"), node("today", "select current_date"))
    path.write_text("batter\ngehrig\n")
    assert warehouse.build() == {"roster": "OK", "today": "OK"}
    assert warehouse.rows("roster") == [("gehrig",)]


def test_a_sums_last_digits_are_no_change_but_its_ninth_is():
    warehouse = built(node("copy", "from {rates}"), sources="create table rates as select .3e0 x")
    assert redone(warehouse, "update rates set x = .1e0 + .2e0") == {}
    assert redone(warehouse, "update rates set x = .300000001") == {"copy": "OK"}


def test_a_season_may_widen_a_fits_column():
    def halved(dbt, session):
        [(hr,)] = dbt.ref("swings").sum("hr").fetchall()
        return pd.DataFrame({"half": [hr // 2 if hr % 2 == 0 else hr / 2]})

    sources = "create table swings as from (values (2023, 2), (2024, 4)) v(season, hr)"
    warehouse = built(node("fit", halved, "swings", seasons_of="swings"), sources=sources)
    assert redone(warehouse, "insert into swings values (2024, 1)") == {"fit": "OK 2024"}
    assert warehouse.rows("fit") == [(1, 2023), (2.5, 2024)]
    warehouse.build(is_full_refresh=True)
    assert warehouse.rows("fit") == [(1, 2023), (2.5, 2024)]


def test_a_data_test_sees_only_rows_that_it_has_not_passed():
    check = node("check", "select season from {copy} where hr < 0", resource="test")
    warehouse = built(
        node("copy", "from {swings}", by_season=True), check | {"attached_node": "copy"}
    )
    assert warehouse.build()["check"] == "REUSED"
    # Behind the ledger's back, to show which rows the test is given.
    warehouse.work.execute("update copy set hr = -1 where season = 2021")
    for change in ("insert into swings values (2024, 'ruth', -1)", "select 1"):
        assert redone(warehouse, change)["check"] == [(2024,)]


def test_a_contract_orders_the_columns_and_names_each_breach():
    contract = {"hr": "int", "season": "integer"}
    warehouse = built(node("mart", "select season, hr from {swings}", contract=contract))
    assert warehouse.rows("mart")[0] == (1, 2021)
    untyped = built(node("mart", "select null as hr, 1 as season", contract=contract))
    assert untyped.work.table("mart").types == ["INTEGER", "INTEGER"]
    with pytest.raises(LongballError, match=r"(?s)hr: DOUBLE in .* INTEGER in.*season: missing"):
        built(node("mart", "select hr / 2 as hr from {swings}", contract=contract))


@pytest.mark.parametrize(
    ("code", "reads", "message"),
    [
        ("select hr from {swings}", {}, "needs an integer column `season`"),
        ("from {swings}", {"swing": "earlier"}, "names swing, which it does not read"),
    ],
)
def test_a_mistaken_config_is_explained(code, reads, message):
    with pytest.raises(LongballError, match=message):
        built(node("model", code, by_season=True, reads=reads))
