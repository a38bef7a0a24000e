"""Choosing among a phrase's wordings with no dice, so that a battle is always told the same way."""

from collections import Counter
from collections.abc import Iterable


def least_told(told: Counter[str], wordings: Iterable[str]) -> str | None:
    """The first of those that have been told least, which has now been told once more."""
    if (chosen := min(wordings, key=told.__getitem__, default=None)) is not None:
        told[chosen] += 1
    return chosen
