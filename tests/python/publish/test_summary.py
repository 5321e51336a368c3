from pathlib import Path

import duckdb
import pytest

from longball.warehouse.publish import Table
from longball.warehouse.publish.summary import summarize

TABLES = [Table(name, name, "", {}) for name in ("layer_status", "data_issues")]


@pytest.fixture
def work():
    with duckdb.connect() as connection:
        yield connection.execute("""
            create table layer_status as from (
                values ('presavg', 'ok', 'Three seasons.'), ('phr', 'empty', 'Add Statcast.')
            ) v(layer, status, reason);
            create table data_issues as from (
                select 'warning', 'missing_days', 'statcast', 2017 + i, null, 3, '3 days missing'
                from range(7) t(i)
                union all values
                    ('warning', 'stray_file', null, null, 'statcast/a.txt', null, 'not read'),
                    ('info', 'spring_training', 'statcast', 2024, null, 9, 'left out')
            ) v(severity, issue, source, season, document, row_count, detail)
        """)


def test_the_summary_gives_layers_then_a_few_warnings_of_every_kind(work):
    assert summarize(work, TABLES, Path("a.duckdb"), is_simulated=False) == [
        "Published 2 tables to a.duckdb",
        "Built from your data files; nothing is simulated.",
        "  phr          empty    Add Statcast.",
        "  presavg      ok       Three seasons.",
        "Warning: statcast 2023: 3 days missing",
        "Warning: statcast/a.txt: not read",
        "Warning: statcast 2022: 3 days missing",
        "Warning: statcast 2021: 3 days missing",
        "Warning: statcast 2020: 3 days missing",
        "3 more warnings are in data_issues.",
    ]


def test_the_summary_owns_up_to_the_simulated_league(work):
    assert "SIMULATED" in summarize(work, TABLES, Path("a.duckdb"), is_simulated=True)[1]
