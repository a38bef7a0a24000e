"""How dangerous an opponent is, from the chance that typical heroes have against it."""

from typing import NamedTuple

MOST_DANGER = 5
# An opponent is one step more dangerous for each of these percentages that the chance falls below.
Steps = tuple[int, int, int, int]


class Rated(NamedTuple):
    name: str
    danger: int
    victory: float
    # How many of them are fought, such as "1–4".
    number: str = "1"


def danger(victory: float, steps: Steps) -> int:
    """By the chance as it is printed, so that two opponents at one percentage have one danger."""
    return 1 + sum(round(victory * 100) < step for step in steps)
