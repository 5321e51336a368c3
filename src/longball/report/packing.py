"""Compresses the screens and the libraries. The browser unpacks each when it is first needed."""

import base64
import gzip
import json
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from itertools import islice
from pathlib import Path

from longball.report.blocks import Screen, render

# Pages alike compress well together, and so many still unpack in a moment.
BATTERS_PER_PACK = 40


def shipped(package: str, path: str) -> str:
    """A file that a package ships, found without the cost of importing the package."""
    return Path(str(distribution(package).locate_file(f"{package}/{path}"))).read_text("utf-8")


def pack(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def pack_screens(screens: list[Screen]) -> str:
    pages = {each.address: {"title": each.title, "html": render(each.blocks)} for each in screens}
    return pack(json.dumps(pages, ensure_ascii=False))


def batches(screens: Iterable[Screen]) -> Iterator[list[Screen]]:
    remaining = iter(screens)
    while batch := list(islice(remaining, BATTERS_PER_PACK)):
        yield batch
