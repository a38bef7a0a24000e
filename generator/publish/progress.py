"""Showing what long work is doing, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from generator.publish.console import tell


@contextmanager
def progress(log: bool = True) -> Iterator[Callable[[str], None]]:
    """A spinner at a terminal, and a line for each step in a log."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield tell if log else lambda step: None
        return
    with console.status("") as status:
        yield lambda step: status.update(Text(step))
