import json

import pytest
from project import run_dbt


@pytest.fixture(scope="session")
def manifest(tmp_path_factory):
    """dbt's account of the project, with the analyses compiled."""
    scratch = tmp_path_factory.mktemp("compiled")
    result = run_dbt(scratch, "compile", "--select", "resource_type:analysis")
    assert result.returncode == 0, result.stdout[-4000:]
    return json.loads((scratch / "target" / "manifest.json").read_text("utf-8"))
