"""What was last made of each file, so that reading a game again costs only what has changed in it.

A function that is reused must be given all that it depends on, and nobody may change what it returns.
"""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from generator.files.faults import Fault

P = ParamSpec("P")
T = TypeVar("T")


def reused(make: Callable[Concatenate[Path, P], T]) -> Callable[Concatenate[Path, P], T]:
    """It is called again for a file only once its other arguments differ."""
    last: dict[Path, tuple[object, T]] = {}

    @wraps(make)
    def again(file: Path, /, *given: P.args, **named: P.kwargs) -> T:
        if not (kept := last.get(file)) or kept[0] != (given, named):
            last[file] = kept = (given, named), make(file, *given, **named)
        return kept[1]

    return again


def reused_with_notes(
    make: Callable[Concatenate[Path, list[Fault], P], T],
) -> Callable[Concatenate[Path, list[Fault], P], T]:
    """The same for one that adds to a list of notes, which it does each time."""
    last: dict[Path, tuple[object, T, list[Fault]]] = {}

    @wraps(make)
    def again(file: Path, notes: list[Fault], /, *given: P.args, **named: P.kwargs) -> T:
        own: list[Fault] = []
        try:
            if not (kept := last.get(file)) or kept[0] != (given, named):
                last[file] = kept = (given, named), make(file, own, *given, **named), own
            _, made, own = kept
            return made
        finally:
            notes += own

    return again
