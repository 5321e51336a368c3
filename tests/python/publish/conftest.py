import pytest
from publishing import publish_edition


@pytest.fixture
def database(tmp_path):
    """A published file that holds edition 1."""
    path = tmp_path / "longball.duckdb"
    publish_edition(path, 1)
    return path
