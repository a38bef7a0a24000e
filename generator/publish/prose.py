"""A run of spans as one string, in which dice and rules can be found with the sentence around them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# It stands where one span ends and the next begins, and is no letter or space.
SEAM = "\u2063"
GAP = f"[ \u00a0{SEAM}]*"
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
# Far enough for any sentence, and near enough that a very long paragraph stays quick.
_REACH = 400


class Found(NamedTuple):
    start: int
    end: int
    # The address that it should link to, or else the JSON of its dice.
    address: str = ""
    dice: str = ""


def before(prose: str, at: int) -> str:
    """The sentence up to there."""
    return _SENTENCE_END.split(prose[max(0, at - _REACH) : at].replace(SEAM, ""))[-1]


def after(prose: str, at: int, sentences: int = 1) -> str:
    """The rest of the sentence, and any that are asked for beyond it."""
    return " ".join(_SENTENCE_END.split(prose[at : at + _REACH].replace(SEAM, ""))[:sentences])


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for whichever is longest, as whole words."""
    listed = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True)))
    return rf"(?<!\w)(?:{listed or '(?!)'})(?!\w)"


def apart(found: Iterable[Found]) -> list[Found]:
    """In order. Of two that overlap, the earlier stays, or else the longer, or else the one given first."""
    kept: list[Found] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if not kept or kept[-1].end <= each.start:
            kept.append(each)
    return kept
