"""What `dbt docs` draws: every table has its way from the files to those who read it."""

import re

from project import ROOT


def published(manifest):
    return {key for key, node in manifest["nodes"].items() if "published" in node["tags"]}


def test_the_reports_exposure_names_the_tables_that_it_queries(manifest):
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("src/longball/report/**/*.py"))
    queried = {f"model.longball.{name}" for name in re.findall(r"(?:from|join)\s+(\w+)", code)}
    declared = set(manifest["exposures"]["exposure.longball.report"]["depends_on"]["nodes"])
    assert "model.longball.batter_seasons" in queried
    assert queried & published(manifest) <= declared


def test_every_published_table_leads_back_to_a_source_or_a_seed(manifest):
    def roots(key):
        parents = manifest["parent_map"][key]
        return set().union(*map(roots, parents)) if parents else {key}

    models = {key for key in published(manifest) if key.startswith("model.")}
    kinds = {root.split(".")[0] for key in models for root in roots(key)}
    assert kinds == {"source", "seed"}
