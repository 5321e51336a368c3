"""Publishing replaces the file, so it must carry over who may use it."""

import os
import stat
from pathlib import Path
from unittest.mock import Mock

import pytest
from publishing import edition, publish_edition

from longball.errors import LongballError


@pytest.fixture
def published(tmp_path):
    publish_edition(tmp_path / "club.duckdb", 1)
    return tmp_path / "club.duckdb"


@pytest.mark.parametrize("mode", [0o640, 0o444])
def test_the_owner_group_and_mode_are_kept(published, mode):
    owner = (
        (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), [os.getegid(), *os.getgroups()][-1])
    )
    os.chown(published, *owner)
    published.chmod(mode)
    publish_edition(published, 2)
    status = published.stat()
    assert (status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)) == (*owner, mode)
    assert edition(published) == 2


def test_a_file_that_windows_holds_open_is_explained(published, monkeypatch):
    monkeypatch.setattr("longball.warehouse.publish.swap.sys", Mock(platform="win32"))
    monkeypatch.setattr(Path, "replace", Mock(side_effect=PermissionError("Access is denied")))
    with pytest.raises(LongballError, match=r"another program has it open.*left as it was"):
        publish_edition(published, 2)
    assert edition(published) == 1
