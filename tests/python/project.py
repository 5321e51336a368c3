"""Runs dbt on the project as a user does, with everything it writes kept in a scratch folder."""

import atexit
import gc
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

from longball.interpreter import tune_interpreter

ROOT = Path(__file__).parents[2]
PRELOADED = [
    *("dbt.cli.main", "dbt.task.build", "dbt.adapters.duckdb", "longball.warehouse.plugin"),
    *("pandas", "pyarrow.dataset", "scipy.stats", "sklearn.ensemble", "statsmodels.api", "pytest"),
]
PARSES = []  # The project's first, once there is one.


def clean_environment():
    """The caller's variables, less any that would send a build to their own files."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LONGBALL_", "DBT_"))
    }


def _environment(scratch, data, project, variables):
    return clean_environment() | {
        "LONGBALL_DB": str(scratch / "longball.duckdb"),
        "DBT_TARGET_PATH": str(scratch / "target"),
        "DBT_LOG_PATH": str(scratch / "logs"),
        "DBT_PROJECT_DIR": str(project),
        "DBT_PROFILES_DIR": str(ROOT),
        **({} if data is None else {"LONGBALL_DATA": str(data)}),
        **(variables or {}),
    }


def start_dbt(scratch, *arguments, data=None, project=ROOT, variables=None, **options):
    """The `dbt` command itself, to watch or to kill."""
    environment = _environment(scratch, data, project, variables)
    command = [Path(sys.executable).with_name("dbt"), *arguments]
    return subprocess.Popen(
        command, cwd=scratch, env=environment, stdout=PIPE, stderr=PIPE, text=True, **options
    )


def run_dbt(scratch, *arguments, data=None, project=ROOT, variables=None, preexec_fn=None):
    """Run dbt to its end, spared the seconds that its imports and a first parse would take."""
    parse = scratch / "target/partial_parse.msgpack"
    # dbt would parse again anyway with other vars, or with the unit tests.
    is_usual = project == ROOT and not variables and "--vars" not in arguments
    if is_usual and PARSES and not parse.exists():
        parse.parent.mkdir(parents=True, exist_ok=True)
        parse.write_bytes(PARSES[0])
    environment = _environment(scratch, data, project, variables)
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        code = in_a_process(_dbt, scratch, arguments, environment, outputs, preexec_fn)
        stdout, stderr = (path.read_text("utf-8") for path in outputs)
    if is_usual and not PARSES and parse.exists():
        PARSES.append(parse.read_bytes())
    return subprocess.CompletedProcess(arguments, code, stdout, stderr)


def in_a_process(function, *arguments):
    """Run a function in a new process that has its imports already, and give the exit code."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    process = context.Process(target=function, args=arguments)
    process.start()
    process.join()
    return process.exitcode


def _dbt(scratch, arguments, environment, outputs, preexec_fn):
    from dbt.cli.main import cli

    gc.freeze()
    tune_interpreter()
    os.chdir(scratch)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    if preexec_fn:
        preexec_fn()
    sys.argv = ["dbt", *map(str, arguments)]
    try:
        cli()
    finally:
        atexit._run_exitfuncs()  # dbt-duckdb closes the database in one.


def build(scratch, *arguments, **options):
    """Build, and return the published database's path."""
    result = run_dbt(scratch, "build", *arguments, **options)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr
    return scratch / "longball.duckdb"


def rows(connection, query, *parameters):
    return connection.execute(query, parameters).fetchall()
