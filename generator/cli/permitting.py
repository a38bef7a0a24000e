"""--draft and --trust-templates, for every command that publishes."""

from collections.abc import Callable
from inspect import signature
from typing import Annotated

from typer import Option

from generator.cli.shared_flags import Flag, with_flags
from generator.game.permissions import Permissions, permissions

_OPTIONS = {
    "draft": Option("--draft", help="Mark it as a draft, and allow text that is still to be rewritten."),
    "trust_templates": Option("--trust-templates", help="Run the game's own templates, which are code."),
}


def with_permissions(command: Callable[..., None]) -> Callable[..., None]:
    """A command publishes if it has a choice of paper, or of a format to export."""
    if not {"paper", "export"} & signature(command).parameters.keys():
        return command
    return with_flags(
        command,
        {name: Flag(Annotated[bool, option], False) for name, option in _OPTIONS.items()},
        permissions,
        lambda given: Permissions(given["trust_templates"], "always" if given["draft"] else "never"),
    )
