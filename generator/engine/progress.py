"""How long work tells what it is doing."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, step: str, done: int = 0, of: int = 0, /) -> None:
        """`of` is how many parts the whole work has, where that is known."""


def silent(step: str, done: int = 0, of: int = 0, /) -> None:
    """For work that nobody watches."""
