"""What every reader takes, and how it refuses."""

from dataclasses import dataclass

from longball.errors import LongballError


@dataclass(frozen=True)
class Document:
    """One unpacked file: loose, gunzipped, or a member of a zip."""

    name: str  # As the user would find it: retrosheet/2016eve.zip/2016ANA.EVA
    content: bytes


class SourceError(LongballError):
    """A file that cannot be read, with where and why."""

    def __init__(self, name: str, cause: str, line: int | None = None) -> None:
        place = name if line is None else f"{name}, line {line}"
        super().__init__(f"{place}: {cause}")
