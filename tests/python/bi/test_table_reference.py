import re
import subprocess
import sys

from project import ROOT

PAGE = ROOT / "docs" / "tables.md"


def test_the_page_is_current(tmp_path):
    fresh = tmp_path / "tables.md"
    subprocess.run([sys.executable, ROOT / "scripts" / "table_reference.py", fresh], check=True)
    assert PAGE.read_text("utf-8") == fresh.read_text("utf-8"), "run `make tables`"


def test_the_page_has_every_published_column_and_its_comment(sample_db):
    documented = {
        (section.partition("\n")[0], column, description.replace(r"\|", "|"))
        for section in PAGE.read_text("utf-8").split("\n### ")[1:]
        for column, description in re.findall(r"^\| `(\w+)` \| .*? \| (.*) \|$", section, re.M)
    }
    published = sample_db.execute(r"""
        select table_name, column_name, regexp_replace(comment, '\s+', ' ', 'g')
        from duckdb_columns()
        where not internal and table_name != 'longball_metadata'
    """).fetchall()
    assert documented == set(published)
