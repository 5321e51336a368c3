"""The hook through which a caller may reuse expensive fits, such as those of past seasons."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

Result = TypeVar("Result")


class Remember(Protocol):
    """Calls a pure, module-level function, or returns what it gave for the same arguments."""

    def __call__(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Result: ...


def recompute(function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Result:
    """The default `Remember`, which keeps nothing."""
    return function(*args, **kwargs)
