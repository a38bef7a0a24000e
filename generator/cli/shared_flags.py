"""Giving many commands the same flags, which apply for as long as the command runs."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import wraps
from inspect import Parameter, signature
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Flag(NamedTuple):
    annotation: object
    default: object = None


def with_flags(
    command: Callable[..., None],
    flags: Mapping[str, Flag],
    holder: ContextVar[T],
    meaning: Callable[[dict[str, Any]], T],
) -> Callable[..., None]:
    @wraps(command)
    def flagged(**arguments: object) -> None:
        before = holder.set(meaning({name: arguments.pop(name) for name in flags}))
        try:
            command(**arguments)
        finally:
            holder.reset(before)

    own = signature(command)
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=flag.default, annotation=flag.annotation)
        for name, flag in flags.items()
    ]
    vars(flagged)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *added])
    flagged.__annotations__ = command.__annotations__ | {each.name: each.annotation for each in added}
    return flagged
