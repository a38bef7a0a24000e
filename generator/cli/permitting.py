"""--draft and --trust-templates, for every command that publishes."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated

from typer import Option

from generator.game.permissions import Permissions, permissions

_OPTIONS = {
    "draft": Option("--draft", help="Mark it as a draft, and allow text that is still to be rewritten."),
    "trust_templates": Option("--trust-templates", help="Run the game's own templates, which are code."),
}


def with_permissions(command: Callable[..., None]) -> Callable[..., None]:
    """A command publishes if it has a choice of paper."""
    own = signature(command)
    if "paper" not in own.parameters:
        return command

    @wraps(command)
    def permitted(draft: bool, trust_templates: bool, **arguments: object) -> None:
        before = permissions.set(Permissions(trust_templates, "always" if draft else "never"))
        try:
            command(**arguments)
        finally:
            permissions.reset(before)

    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=False, annotation=Annotated[bool, option])
        for name, option in _OPTIONS.items()
    ]
    vars(permitted)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *added])
    permitted.__annotations__ = command.__annotations__ | {each.name: each.annotation for each in added}
    return permitted
