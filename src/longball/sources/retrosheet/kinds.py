"""Which of Retrosheet's files a document is, and which of them longball leaves out."""

import codecs
import re
from enum import Enum, auto
from functools import lru_cache

from longball.sources.documents import Document


class Kind(Enum):
    EVENTS = auto()
    BOX_SCORES = auto()
    ROSTER = auto()
    TEAMS = auto()
    GAME_LOG = auto()
    SCHEDULE = auto()


_NAMES = {
    Kind.EVENTS: r".*\.E[VD][ANFRE]",
    Kind.BOX_SCORES: r".*\.EB[ANFRE]",
    Kind.ROSTER: r".*\.ROS",
    Kind.TEAMS: r"TEAM\d{4}(\.TXT|\.CSV)?",
    Kind.GAME_LOG: r"GL(\d{4}|WS|AS|LC|DV|WC)\.(TXT|CSV)",
    Kind.SCHEDULE: r"\d{4}(SKED|SCHEDULE|ORIG|REV)\.(TXT|CSV)",
}
_GAME = rb'"?\d{8}"?,"?\w"?,"?[A-Za-z]{3,9}"?,"?\w{3}"?,'
_OPENINGS = {
    Kind.EVENTS: rb"(com,.*\s+)*+id,\w{12},*\s",
    Kind.GAME_LOG: _GAME + rb"(?:[^,\n]*,){100}",
    Kind.SCHEDULE: rb'(?i:"?Date"?,"?Num"?,"?Day"?,"?Visitor)|' + _GAME,
}
# Postseason and all-star files share their formats with the regular season's.
_GAME_TYPES = {
    "exhibition": r"\d{4}AS\d?\.EVE|GLAS\..*",
    "postseason": r"\d{4}(WS|[AN]L(CS|D\d|W[C\d]))\.EVE|GL(WS|LC|DV|WC)\..*",
}
ALL_STAR_TEAMS = {"ALS", "NLS"}
NEGRO_LEAGUES = {"NN1", "NN2", "NNL", "NAL", "ECL", "ANL", "EWL", "NSL"}


@lru_cache(maxsize=1024)
def file_name(name: str) -> str:
    return name.rpartition("/")[2].upper().removesuffix(".GZ")


def kind_of(document: Document) -> Kind | None:
    """Go by Retrosheet's file names, or by how a renamed file begins."""
    name = file_name(document.name)
    for kind, pattern in _NAMES.items():
        if re.fullmatch(pattern, name):
            return kind
    opening = document.content[:4096].removeprefix(codecs.BOM_UTF8).lstrip()
    return next((kind for kind, start in _OPENINGS.items() if re.match(start, opening)), None)


@lru_cache(maxsize=1024)
def game_type(name: str) -> str | None:
    """A name can show that games are not of the regular season, but never that they are."""
    named = (kind for kind, names in _GAME_TYPES.items() if re.fullmatch(names, file_name(name)))
    return next(named, None)


def is_negro_league(name: str) -> bool:
    return file_name(name).endswith((".EVR", ".EDR"))


@lru_cache(maxsize=1024)
def is_deduced(name: str) -> bool:
    """Whether the plays were pieced together from box scores and newspaper stories."""
    return file_name(name)[-4:-1] == ".ED"


def is_abandoned_schedule(name: str) -> bool:
    """2020 has two schedules: the original, never played, and the revised one."""
    return bool(re.match(r"2020.*ORIG", file_name(name)))
