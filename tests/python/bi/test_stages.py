"""Data moves one way through the stages, and a model's name says where it stands."""

import re
from pathlib import PurePath

import pytest
from project import ROOT

STAGES = ["staging", "intermediate", "features", "fits", "marts", "quality"]
NAMES = {
    "staging": "stg_{folder}__[a-z0-9_]+",
    "intermediate": "int(_[a-z0-9]+)+",
    "features": "feat_{folder}__[a-z0-9_]+",
    "fits": "fit_{folder}__[a-z0-9_]+",
    "marts": "mart_{folder}__[a-z0-9_]+",
    "quality": "qa_{folder}__[a-z0-9_]+",
}
LAYERS = re.findall(r"'(\w+)'", (ROOT / "macros/layers.sql").read_text("utf-8"))


@pytest.fixture
def models(manifest):
    return {key: node for key, node in manifest["nodes"].items() if key.startswith("model.")}


def place(node):
    """A model's stage, and its folder within that stage."""
    parts = PurePath(node["original_file_path"]).parts
    return ("fits", parts[1]) if parts[0] == "python_models" else (parts[1], parts[2])


def may_read(child, parent):
    (stage, layer), (parent_stage, parent_layer) = place(child), place(parent)
    if (stage, parent_stage) == ("features", "fits"):
        return LAYERS.index(parent_layer) < LAYERS.index(layer)
    return STAGES.index(parent_stage) <= STAGES.index(stage)


def test_no_model_reads_a_later_stage(models):
    backward = [
        f"{node['name']} reads {models[key]['name']}"
        for node in models.values()
        for key in node["depends_on"]["nodes"]
        if key in models and not may_read(node, models[key])
    ]
    assert backward == []


def test_only_staging_reads_sources(models):
    assert {place(node)[0] for node in models.values() if node["sources"]} == {"staging"}


def test_every_model_takes_part_in_reuse(models):
    """A Python model has to say so itself, as dbt makes it a plain table otherwise."""
    plain = {"table", "view", "incremental"}
    assert [
        each["name"] for each in models.values() if each["config"]["materialized"] in plain
    ] == []


def test_every_model_is_described(models):
    assert [node["name"] for node in models.values() if not node["description"].strip()] == []


def test_a_name_gives_the_stage_and_folder_unless_it_is_published(models):
    misnamed = []
    for node in models.values():
        stage, folder = place(node)
        is_published = "published" in node["tags"] and node["relation_name"]
        pattern = "[a-z0-9]+(_[a-z0-9]+)*" if is_published else NAMES[stage].format(folder=folder)
        if not re.fullmatch(pattern, node["name"]):
            misnamed.append(node["name"])
    assert misnamed == []


@pytest.mark.parametrize("stage", ["models/features", "python_models", "src/longball/stats"])
def test_a_layer_has_one_name_in_every_folder(stage):
    folders = {path.name for path in (ROOT / stage).glob("[a-z]*/") if any(path.glob("*.*"))}
    assert folders == set(LAYERS)


def test_every_layer_has_its_page():
    assert [layer for layer in LAYERS if not (ROOT / "docs" / f"{layer}.md").exists()] == []
