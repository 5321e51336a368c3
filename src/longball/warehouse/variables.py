"""Checks a run's dbt vars against the rules in macros/vars.sql.

dbt ignores a var that nothing reads, so a misspelt `as_of` would put the future in a backtest.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from dbt.flags import get_flags

from longball import settings
from longball.errors import LongballError

# How alike two names must be, from 0 to 1, for one in a user's project to count as a slip.
SLIP_LIKENESS = 0.85


def check_run(rules: dict[str, list[Any]], values_yaml: str, read_by_models: list[str]) -> None:
    """Raise one LongballError that names every wrong var of the dbt run under way."""
    ours = _project(settings.dbt_project())
    root = _project(Path(get_flags().PROJECT_DIR))
    declared = root.get("vars") or {}
    given = [*declared, *(declared.get("longball") or {}), *get_flags().VARS]
    known = {*ours["vars"], *read_by_models, "longball"}
    unknown = [name for name in dict.fromkeys(map(str, given)) if name not in known]
    problems = [
        *misspelt(unknown, rules, may_have_own=root["name"] != ours["name"]),
        *out_of_range(yaml.safe_load(values_yaml), rules),
    ]
    if problems:
        raise LongballError("\n".join(problems))


def misspelt(unknown: Iterable[str], names: Collection[str], may_have_own: bool) -> Iterator[str]:
    for name in unknown:
        # YAML reads {as_of:2024-04-02} as one name with no value.
        stem, *value = re.split("[:=]", name, maxsplit=1)
        likeness = SLIP_LIKENESS if may_have_own else 0.5
        nearest = get_close_matches(stem.lower().replace("-", "_"), names, 1, likeness)
        if nearest and value:
            meant = f"'{{{nearest[0]}: {value[0]}}}'"
            yield f"There is no var {name}. Did you mean {meant}, with a colon and a space?"
        elif nearest:
            yield f"There is no var {name}. Did you mean {nearest[0]}?"
        elif not may_have_own:
            yield f"There is no var {name}. The vars are {', '.join(sorted(names))}."


def out_of_range(values: Mapping[str, Any], rules: Mapping[str, Sequence[Any]]) -> Iterator[str]:
    for name, (kind, *limits) in rules.items():
        value = values[name]
        fits, wanted = _judge(value, kind, limits)
        if not fits:
            choices = list(map(str, limits)) if kind == "choice" else []
            nearest = get_close_matches(str(value).lower(), choices, 1)
            hint = f" Did you mean {nearest[0]}?" if nearest else ""
            given = "empty" if value is None else value
            yield f"The var {name} must be {wanted}, not {given}.{hint}"


def _judge(value: Any, kind: str, limits: list[Any]) -> tuple[bool, str]:
    """Whether the value fits, and what would. It is judged as text, which env_var() gives."""
    text = str(value)
    items = [str(item) for item in (value if isinstance(value, list) else [value] if value else [])]
    match kind:
        case "whole number" | "number":
            form = r"0|-?[1-9]\d*" if kind == "whole number" else r"-?\d*\.?\d+(e-?\d+)?"
            fits = re.fullmatch(form, text, re.ASCII) and limits[0] <= float(text) <= limits[1]
            return bool(fits), f"a {kind} from {limits[0]} to {limits[1]}"
        case "choice":
            return value in limits, f"one of {', '.join(map(str, limits))}"
        case "switch":
            return text.lower() in {"true", "false"}, "true or false"
        case "optional date":
            return value in (None, "") or _is_date(text), "a real date, such as 2016-09-25"
        case "list of dates":
            return all(map(_is_date, items)), "a list of real dates, such as [2016-09-25]"
        case "list of years":
            fits_all = all(_is_date(f"{item}-01-01") for item in items)
            return fits_all, "a list of years, such as [2022, 2023]"
    raise ValueError(f"macros/vars.sql has an unknown kind of var: {kind}")


def _is_date(text: str) -> bool:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.isoformat() == text and day.year >= 1871


def _project(folder: Path) -> Any:
    return yaml.safe_load((folder / "dbt_project.yml").read_bytes())
