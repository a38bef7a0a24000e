"""A duel as a graph: the round, played with every answer to every question that it asks.

The graph holds no hero and no HP, so one serves every hero and every monster with the same special.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from generator.systems.hwaet.rules.state import State


class TooLargeError(Exception):
    """The rules are too large to solve."""


class Kind(IntEnum):
    """What a node asks. Its children are the answers, with yes before no."""

    END = 0
    # The start of a round. Its detail is the situation's number.
    SITUATION = 1
    # Changes to the ledger. The battle ends here if they leave either side dead.
    APPLY = 2
    ROLL = 3
    DRAW = 4
    REACH = 5
    TEST = 6
    EXCEEDS = 7
    CHOOSE = 8
    SPEND = 9
    DISCARD = 10
    # Only in a graph that is to be narrated.
    NOTE = 11
    # Whether a phase has no HP left.
    WORN = 12
    # Only where the matchup leaves the hero's traits open.
    HAS = 13
    ADDED = 14


class Node(NamedTuple):
    kind: Kind
    detail: Any
    children: tuple[int, ...]


# A node as numbers: the place of its kind and detail among the questions, then its children.
Row = tuple[int, ...]


@dataclass(frozen=True)
class Graph:
    questions: list[tuple[Kind, Any]]
    # Children come before their parents. Node 0 is the end.
    rows: list[Row]
    # For each situation: its state, and the first node of its round. A battle starts in situation 0.
    states: list[State]
    entries: list[int]

    @cached_property
    def nodes(self) -> list[Node]:
        return [Node(*self.questions[row[0]], row[1:]) for row in self.rows]
