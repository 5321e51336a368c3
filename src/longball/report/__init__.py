"""One HTML file, read from the published database alone, that opens with no network."""

import os
from pathlib import Path

from longball.errors import LongballError
from longball.report.page import render_page
from longball.report.warehouse import open_warehouse

__all__ = ["write_report"]


def write_report(database: Path, out: Path, seasons: list[int]) -> None:
    """Write the report on `seasons`, or on the latest few. A failure leaves `out` as it was."""
    target = out.resolve()
    if target.exists() and not target.is_file():
        raise LongballError(f"Cannot write the report to {out}, which is not a regular file.")
    with open_warehouse(database) as warehouse:
        chosen = warehouse.choose_seasons(seasons)
        page = render_page(database, warehouse, chosen).encode()
    draft = target.with_name(f".longball-{os.getpid()}.html")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.touch()
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.write_bytes(page)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise LongballError(f"Cannot write the report to {out}: {error.strerror}.") from error
    print(f"Wrote {out} ({len(page) / 1e6:.1f} MB).")
