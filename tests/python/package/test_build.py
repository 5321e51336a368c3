"""What `longball build` says, on a small project with the real plugin, macros and vars."""

import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest
import yaml
from project import ROOT, clean_environment
from publishing import limit_file_size

MODELS = {
    "swings.sql": "{{ config(tags='published') }} select {{ var('presavg_window') }} as hr",
    "totals.sql": "select * from {{ ref('swings') }}",
}
FAILING_FIT = """
def model(dbt, session):
    swings = dbt.ref("swings")
    assert len(swings) > 1, "No luck"
    return swings
"""
ENDLESS = "select count(*) as n from range(1e15::bigint) as t (i) where hash(i) = 1"


@pytest.fixture
def start(tmp_path):
    real = yaml.safe_load((ROOT / "dbt_project.yml").read_text("utf-8"))
    project = {key: real[key] for key in ("name", "profile", "flags", "vars", "on-run-end")} | {
        "on-run-start": [
            real["on-run-start"][0],
            "create schema if not exists work.raw",
            "create or replace table work.raw.files as select false as is_simulated",
            "{{ start_run(loads_files=false) }}",
        ],
        "models": {"+materialized": "table"},
    }
    (tmp_path / "dbt_project.yml").write_text(yaml.safe_dump(project))
    shutil.copy(ROOT / "profiles.yml", tmp_path)
    for folder in ("macros", "models"):
        (tmp_path / folder).mkdir()
    for macro in ("vars.sql", "warehouse/hooks.sql", "warehouse/materializations.sql"):
        shutil.copy(ROOT / "macros" / macro, tmp_path / "macros")

    def launch(*options, program="longball", models=None, **more):
        for name, code in (MODELS | (models or {})).items():
            (tmp_path / "models" / name).write_text(code)
        command = [Path(sys.executable).with_name(program), "build", "--project-dir=.", *options]
        environment = clean_environment() | {"PYTHONUNBUFFERED": "1"}
        return subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdout=PIPE, stderr=STDOUT, text=True, **more
        )

    return launch


def ending(process):
    """The exit code, and the lines that follow the progress."""
    output = process.communicate(timeout=100)[0]
    assert "Traceback" not in output
    progress = ("Reading the", "Loading the", "Built 1", "Built 2", "Built 3", "Built 4")
    lines = [line for line in output.splitlines() if line and not line.startswith(progress)]
    return process.returncode, lines


def test_a_build_shows_progress_and_the_summary_and_nothing_else(start, tmp_path):
    assert start("--target-path", "out").communicate()[0].splitlines() == [
        "Reading the project",
        "Loading the data files",
        "Built 1 of 2 steps",
        "Built 2 of 2 steps",
        f"Published 1 tables to {tmp_path / 'longball.duckdb'}",
        "Built from your data files; nothing is simulated.",
    ]
    assert (tmp_path / "out/manifest.json").exists()
    assert not (tmp_path / "logs").exists()


def test_a_failures_cause_comes_first_and_its_skips_not_at_all(start):
    skipped = {f"after_{n}.sql": "select * from {{ ref('fit') }}" for n in range(3)}
    code, lines = ending(start(models={"fit.py": FAILING_FIT, **skipped}))
    assert code == 1
    assert lines[0].startswith("Error: Runtime Error in model fit")
    assert "No luck" in "".join(lines[:3])
    assert lines[-2].startswith("Not published: a model or a test failed")
    assert "after_" not in "".join(lines)


def test_a_misspelt_var_stops_the_build_before_any_model(start, tmp_path):
    code, lines = ending(start("--vars", "{asof: 2024-04-02}"))
    assert (code, lines[0]) == (2, "Error: There is no var asof. Did you mean as_of?")
    assert not (tmp_path / "longball.duckdb").exists()


def test_an_unknown_option_is_left_for_dbt_to_refuse(start):
    code, lines = ending(start("--selct", "plays"))
    assert code == 2
    assert "--select" in lines[-1]


@pytest.mark.parametrize(("program", "option"), [("longball", "--verbose"), ("dbt", "--no-debug")])
def test_ctrl_c_ends_a_long_query_with_one_message(start, program, option):
    process = start(option, program=program, models={"swings.sql": ENDLESS})
    try:
        assert any("START sql table model" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        code, lines = ending(process)
    finally:
        process.kill()
    assert (code, [line.split(".")[0] for line in lines]) == (130, ["Interrupted"])


def test_a_full_disk_gives_one_message_however_many_models_fail(start):
    big = dict.fromkeys(["a.sql", "b.sql"], "select hash(i) as n from range(2000000) as t (i)")
    code, lines = ending(start(models=big, preexec_fn=partial(limit_file_size, 4 * 2**20)))
    [message] = lines
    assert code != 0
    assert message.startswith("Error: The disk is full")


def test_a_work_folder_that_cannot_be_written_gives_one_message(start, tmp_path):
    (tmp_path / "longball.duckdb.work").touch()  # Unlike permissions, this stops root too.
    code, [message] = ending(start())
    assert code == 1
    assert message.startswith("Error: Cannot write to the work folder")
