"""Which dbt runs publish, on a toy project with the real plugin, macros and profile."""

import dataclasses
import inspect
import json
import shutil
from functools import partial
from pathlib import Path

import pytest
from clients import client
from dbt.contracts.graph.nodes import Exposure
from dbt.task.runnable import GraphRunnableTask
from project import ROOT, run_dbt, start_dbt
from publishing import limit_file_size, read, write


class Toy:
    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "longball.duckdb"
        self.work = folder / "longball.duckdb.work" / "work.duckdb"

    def _call(self, function, arguments, hr=2, variables=None, **options):
        variables = {"HOME_RUNS": str(hr), **(variables or {})}
        return function(
            self.folder, *arguments, project=self.folder, variables=variables, **options
        )

    def run(self, *arguments, **options):
        return self._call(run_dbt, arguments, **options)

    def start(self, *arguments, **options):
        return self._call(start_dbt, arguments, **options)

    def published(self):
        """The one figure that both tables must agree on, beside the user's own table."""
        [(total, hr, note)] = read(self.database, "from totals, (select hr from seasons), notes")
        assert (total, note) == (hr, "mine")
        return hr

    def assert_next_build_succeeds(self):
        result = self.run("build", hr=3)
        assert result.returncode == 0, result.stdout
        assert self.published() == 3


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    toy = Toy(shutil.copytree(Path(__file__).parent / "toy", tmp_path_factory.mktemp("toy") / "a"))
    shutil.copytree(ROOT / "macros/warehouse", toy.folder / "macros")
    result = toy.run("build", hr=1)
    assert result.returncode == 0, result.stdout
    write(toy.database, "create table notes as select 'mine'")
    return toy, result.stdout


@pytest.fixture
def toy(first_build, tmp_path):
    return Toy(shutil.copytree(first_build[0].folder, tmp_path / "it's a [toy]"))


def until(process, text):
    assert any(text in line for line in process.stdout), f"dbt never said {text}"


def assert_explained(result, message):
    output = result.stdout + result.stderr
    assert result.returncode != 0
    assert message in output
    assert "Traceback" not in output
    assert "Compilation Error" not in output


def test_a_build_publishes_the_tagged_models_with_their_comments(first_build):
    toy, output = first_build
    assert f"Published 2 tables to {toy.database}" in output
    assert dict(read(toy.database, "select table_name, comment from duckdb_tables()")) == {
        "longball_metadata": "One row that describes the build that wrote this file.",
        "notes": None,
        "seasons": 'Ruth\'s "called shot"; 100% {of} it.',
        "totals": None,
    }
    comments = "select comment from duckdb_columns() where table_name = 'seasons'"
    assert read(toy.database, comments) == [(None,), ("Home runs,\non two lines.",)]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("build --select swings seasons", "this run covered only part"),
        ("build --exclude-resource-type test", "this run covered only part"),
        ("build --empty", "--empty and --sample leave rows out"),
        ("run", "only `dbt build` publishes"),
        ("test", "only `dbt build` publishes"),
    ],
)
def test_other_runs_succeed_and_say_that_they_did_not_publish(toy, command, reason):
    result = toy.run(*command.split())
    assert result.returncode == 0, result.stdout
    assert f"Not published: {reason}" in result.stdout
    assert toy.published() == 1


def test_the_models_imports_are_done_before_dbts_threads_start(toy):
    (toy.folder / "witness.py").write_text(
        "import threading\nprint('imported by', threading.current_thread().name)"
    )
    model = toy.folder / "models" / "totals.py"
    model.write_text("import witness\n" + model.read_text())
    with toy.start("build", variables={"PYTHONPATH": f"{toy.folder}:{ROOT / 'src'}"}) as process:
        assert "imported by MainThread" in process.communicate()[0]
    assert process.returncode == 0


def test_docs_generate_sees_the_tables_and_publishes_nothing(toy):
    assert toy.run("docs", "generate").returncode == 0
    catalog = json.loads((toy.folder / "target" / "catalog.json").read_text())
    assert list(catalog["nodes"]["model.longball.seasons"]["columns"]) == ["season", "hr"]
    assert toy.published() == 1


def test_a_failed_test_publishes_nothing_and_nor_does_its_retry(toy):
    failed = toy.run("build", hr="null::integer")
    assert_explained(failed, "Not published: a model or a test failed")
    write(toy.work, "update seasons set hr = 7")  # Now passes, and disagrees with totals.
    retried = toy.run("retry")
    assert retried.returncode == 0
    assert "Not published: this run covered only part" in retried.stdout
    assert toy.published() == 1
    toy.assert_next_build_succeeds()


def test_builds_killed_on_the_way_leave_the_file_whole(toy):
    for moment in ("START sql reused model", "START python", "START hook: longball.on-run-end"):
        with toy.start("build") as process:
            until(process, moment)
            process.kill()
        assert toy.published() in {1, 2}
    toy.assert_next_build_succeeds()


@pytest.mark.parametrize("size", [0, 5000])
def test_a_work_database_cut_short_by_a_crash_is_made_again(toy, size):
    toy.work.write_bytes(toy.work.read_bytes()[:size])
    toy.assert_next_build_succeeds()
    assert Path(f"{toy.work}.unreadable").stat().st_size == size


def test_a_disk_that_fills_under_the_models_leaves_the_file_whole(toy):
    big = "hash(unnest(range(2000000)))"
    result = toy.run("build", hr=big, preexec_fn=partial(limit_file_size, 4 * 2**20))
    assert_explained(result, "File too large")
    assert toy.published() == 1
    toy.assert_next_build_succeeds()


def test_the_second_of_two_builds_stands_back(toy):
    with toy.start("build", variables={"WAIT_FOR": str(toy.folder / "go")}) as first:
        until(first, "START python")
        second = toy.run("build", hr=5)
        (toy.folder / "go").touch()
        first.communicate()
    assert_explained(second, "Another build, or another program, is using")
    assert first.returncode == 0
    assert toy.published() == 2


def test_a_tool_that_holds_the_file_for_writing_is_explained(toy):
    with client(toy.database, read_only=False):
        assert_explained(toy.run("build"), "another program has the file open for writing")
    assert toy.published() == 1


def test_the_simulated_league_does_not_replace_real_data(toy):
    assert_explained(toy.run("build", variables={"SIMULATED": "true"}), "holds real data")
    assert toy.published() == 1


def test_publishing_through_a_link_keeps_the_link(toy):
    link = toy.folder / "link.duckdb"
    link.symlink_to(toy.database)
    assert toy.run("build", variables={"LONGBALL_DB": str(link)}).returncode == 0
    assert link.is_symlink()
    assert toy.published() == 2


def test_every_real_model_and_test_runs_empty_on_a_fresh_clone(tmp_path):
    result = run_dbt(tmp_path, "build", "--empty", "--exclude-resource-type", "unit_test")
    assert result.returncode == 0, result.stdout[-4000:]
    assert "Not published: --empty" in result.stdout
    assert not (tmp_path / "longball.duckdb").exists()


def test_the_plugins_one_patch_of_dbt_is_still_needed():
    """Once this fails, delete `Exposure.schema = None` from the plugin, and this test."""
    assert "schema" not in {field.name for field in dataclasses.fields(Exposure)}
    assert "schema=node.schema" in inspect.getsource(GraphRunnableTask.execute_with_hooks)


def test_an_unreadable_file_is_named_without_a_traceback_in_the_real_project(tmp_path):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/april.csv").write_text("<html>Bad gateway</html>")
    result = run_dbt(tmp_path, "build", data=tmp_path / "files")
    assert result.returncode == 1
    assert "april.csv: is an HTML page" in result.stdout
    assert "Traceback" not in result.stdout + result.stderr
