"""Writes the table reference, from the marts' YAML, to the file named. See `make tables`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import yaml

from longball.warehouse.publish import metadata

MODELS = Path(__file__).parents[1] / "models"
DOC_BLOCK = re.compile(r"{%-? *docs (\w+) *-?%}(.*?){%-? *enddocs *-?%}", re.DOTALL)
INTRODUCTION = """\
# Tables

<!-- Written by `make tables` from models/marts. Edit the YAML there, not this page. -->

Every table is in schema `main` of the published file, with these descriptions as its comments.
All cover the regular season only. Rates are fractions, and unknown is NULL.
[Publishing](publishing.md#the-file) describes the one other table, `{metadata}`.
"""

Model = dict[str, Any]


def subjects() -> dict[str, list[Model]]:
    """The published models by folder, with each description rendered as one line."""
    blocks = {
        name: text
        for path in MODELS.rglob("*.md")
        for name, text in DOC_BLOCK.findall(path.read_text("utf-8"))
    }
    found: dict[str, list[Model]] = {}
    for path in sorted([*MODELS.glob("marts/**/*.yml"), *MODELS.glob("quality/published/*.yml")]):
        subject = "quality" if path.parent.name == "published" else path.parent.name
        for model in yaml.safe_load(path.read_text("utf-8")).get("models", []):
            if model["name"].startswith("mart_"):  # A shared step, which is not published.
                continue
            for described in (model, *model["columns"]):
                text = jinja2.Template(described["description"]).render(doc=blocks.__getitem__)
                described["description"] = " ".join(text.split())
            found.setdefault(subject, []).append(model)
    return found


def section(model: Model) -> Iterator[str]:
    yield f"\n### {model['name']}\n\n{model['description']}\n"
    for test in model.get("data_tests", []):
        if "grain" in test:
            yield f"Key: `{', '.join(test['grain']['arguments']['columns'])}`\n"
    yield "| Column | Type | Description |\n|---|---|---|"
    for column in model["columns"]:
        description = column["description"].replace("|", r"\|")
        yield f"| `{column['name']}` | {column['data_type']} | {description} |"


def page() -> Iterator[str]:
    by_subject = subjects()
    yield INTRODUCTION.format(metadata=metadata.NAME)
    yield "| Subject | Tables |\n|---|---|"
    for subject, models in by_subject.items():
        links = ", ".join(f"[{model['name']}](#{model['name']})" for model in models)
        yield f"| {subject} | {links} |"
    for subject, models in by_subject.items():
        yield f"\n## Subject: {subject}"
        for model in models:
            yield from section(model)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n".join(page()) + "\n", "utf-8")
