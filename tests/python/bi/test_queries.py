"""Every analysis, and every query in the manual, runs against the published file."""

import re

import duckdb
import pytest
from project import ROOT

ANALYSES = {f"analyses/{path.name}": path.stem for path in sorted(ROOT.glob("analyses/*.sql"))}
EXAMPLES = {
    f"{path.relative_to(ROOT)}-{number}": sql
    for path in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
    for number, sql in enumerate(
        re.findall(r"^ *```sql\n(.*?)^ *```", path.read_text("utf-8"), re.M | re.S), 1
    )
}


@pytest.fixture(params=[*ANALYSES, *EXAMPLES])
def statements(request, manifest):
    if request.param in EXAMPLES:
        return duckdb.extract_statements(EXAMPLES[request.param])
    compiled = manifest["nodes"][f"analysis.longball.{ANALYSES[request.param]}"]["compiled_code"]
    return duckdb.extract_statements(compiled.replace('"work"."main_marts".', ""))


def test_it_runs_on_the_simulated_league(sample_db, statements):
    # Many name a real season or batter, and so find nothing here.
    for statement in statements:
        assert sample_db.execute(statement).description


def test_it_finds_rows_in_real_data(real_db, statements):
    for statement in statements:
        assert real_db.execute(statement).fetchall()
