"""The materializations, on a toy project with the real plugin, macros and profile."""

import json
import shutil

import yaml
from project import ROOT, run_dbt
from publishing import read

PROJECT = {
    "name": "longball",
    "profile": "longball",
    "flags": {"send_anonymous_usage_stats": False},
    "on-run-start": [
        "create schema if not exists work.raw",
        "create table if not exists work.raw.files as select false as is_simulated",
        "{{ start_run(loads_files=false) }}",
    ],
    "on-run-end": ["{{ finish_run(results) }}"],
    "models": {"+materialized": "reused", "+tags": ["published"]},
}
FILES = {
    "models/swings.sql": "from read_csv('swings.csv')",
    "models/totals.sql": """{{ by_season() }}
        select season, sum(hr)::integer * {{ var('weight', 1) }} as hr
        from {{ ref('swings') }} group by season""",
    "models/careers.py": """
def model(dbt, session):
    dbt.config(materialized="reused", meta={"seasons_of": "totals", "reads": {"totals": "to_date"}})
    return dbt.ref("totals").aggregate("sum(hr)::integer as hr")
""",
    "models/hooked.sql": """{{ config(post_hook='update {{ this }} set hr = -hr') }}
        select * from {{ ref('totals') }}""",
    "models/after.sql": "{{ by_season() }} select * from {{ ref('hooked') }}",
    "seeds/parks.csv": "park\nBOS07\n",
    "tests/no_negatives.sql": "{{ by_season() }} from {{ ref('totals') }} where hr < 0",
}


def test_refreshes_after_a_new_day_a_changed_var_and_a_failed_test(tmp_path):
    shutil.copytree(ROOT / "macros/warehouse", tmp_path / "macros")
    for name, text in (FILES | {"dbt_project.yml": yaml.safe_dump(PROJECT)}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    def build(hr, *options):
        (tmp_path / "swings.csv").write_text(f"season,hr\n2023,1\n2024,{hr}\n")
        output = run_dbt(tmp_path, "build", *options, project=tmp_path).stdout
        results = json.loads((tmp_path / "target/run_results.json").read_text())["results"]
        assert "Traceback" not in output
        return {each["unique_id"].split(".")[-1]: each["message"] for each in results}

    def published(table):
        return read(tmp_path / "longball.duckdb", f"select hr from {table} order by season")

    build(2)
    outcomes = build(4)
    assert [outcomes[name] for name in ("totals", "careers", "after")] == ["OK 2024"] * 3
    assert (published("careers"), published("after")) == ([(1,), (5,)], [(-1,), (-4,)])

    assert build(4, "--vars", "{weight: 10}")["totals"] == "OK"
    assert published("careers") == [(10,), (50,)]

    # The second time nothing is rebuilt, but the test has still not passed.
    for _ in range(2):
        assert build(-4)["no_negatives"].startswith("Got 1 result")
    assert published("careers") == [(10,), (50,)]
