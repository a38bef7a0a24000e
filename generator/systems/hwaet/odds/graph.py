"""A duel as a graph: the round, played with every answer to every question that it asks.

The graph holds no hero and no HP, so one serves every hero and every monster with the same special.
"""

import gc
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from generator.systems.hwaet.rules.arena import ActionRoll, Note, Rolling
from generator.systems.hwaet.rules.effects import Side
from generator.systems.hwaet.rules.ledger import Change
from generator.systems.hwaet.rules.matchup import Face, Matchup
from generator.systems.hwaet.rules.round import Round, steps_of
from generator.systems.hwaet.rules.state import State

MOST_QUESTIONS = 1_000_000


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


@dataclass(frozen=True)
class Graph:
    # Children come before their parents. Node 0 is the end.
    nodes: list[Node]
    # For each situation: its state, and the first node of its round. A battle starts in situation 0.
    states: list[State]
    entries: list[int]


def explore(matchup: Matchup, narrated: bool = False) -> Graph:
    """A `narrated` graph also keeps what does not change the odds: notes, what each die is for, each roll's
    modifiers, and the state in which each choice is made."""
    # Exploring makes a great many small tuples and no cycles, so looking for cycles would only cost time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _Explorer(matchup, narrated).graph()
    finally:
        if was_collecting:
            gc.enable()


class _Probe:
    """An arena that gives these answers, then the first answer to all that follows, and lists what was asked."""

    def __init__(self, faces: tuple[Face, ...], answers: list[int], narrated: bool) -> None:
        self.faces, self.answers, self.narrated, self.asked = faces, answers, narrated, 0
        # Each has its kind, its detail, and how many answers there are.
        self.trail: list[tuple[Kind, Any, int]] = []
        self.changing = False
        self.rolling: Rolling | None = None

    def ask(self, kind: Kind, detail: object, count: int) -> int:
        self.trail.append((kind, detail, count))
        self.changing = False
        self.asked += 1
        return self.answers[self.asked - 1] if self.asked <= len(self.answers) else 0

    def roll(self, sides: int) -> int:
        return self.ask(Kind.ROLL, self.rolling, sides) + 1

    def draw(self) -> Face:
        return self.faces[self.ask(Kind.DRAW, None, len(self.faces))]

    def action_roll(self, roll: ActionRoll) -> bool:
        return not self.ask(Kind.REACH, roll if self.narrated else (roll.stat, roll.margin, roll.spread), 2)

    def test(self, stat: int, target: int) -> bool:
        return not self.ask(Kind.TEST, (stat, target), 2)

    def stat_exceeds(self, stat: int, value: int) -> bool:
        return not self.ask(Kind.EXCEEDS, (stat, value), 2)

    def both_live(self) -> bool:
        self.changing = False
        return True

    def phase_is_over(self, phase: int) -> bool:
        return not self.ask(Kind.WORN, phase, 2)

    def has(self, trait: str) -> bool:
        return not self.ask(Kind.HAS, trait, 2)

    def added_by_traits(self, side: Side, action: str, totals: tuple[int, ...]) -> int:
        return totals[self.ask(Kind.ADDED, (side, action, totals), len(totals))]

    def choose(self, state: State, options: tuple[str, ...]) -> str:
        detail = options, state if self.narrated else state.last_action
        return options[self.ask(Kind.CHOOSE, detail, len(options))]

    def spend(self, bonus: str, damage: int = 0) -> bool:
        return not self.ask(Kind.SPEND, (bonus, damage) if self.narrated else bonus, 2)

    def discard(self) -> bool:
        return not self.ask(Kind.DISCARD, None, 2)

    def change(self, change: Change) -> None:
        earlier = self.trail.pop()[1] if self.changing else ()
        self.trail.append((Kind.APPLY, (*earlier, change), 0))
        self.changing = True

    def note(self, note: Note) -> None:
        if self.narrated and isinstance(note, Rolling):
            self.rolling = note
        elif self.narrated:
            self.trail.append((Kind.NOTE, note, 0))
            self.changing = False


class _Explorer:
    def __init__(self, matchup: Matchup, narrated: bool) -> None:
        self.matchup, self.narrated, self.steps = matchup, narrated, steps_of(matchup)
        self.ids: dict[tuple[Kind, Any, tuple[int, ...]], int] = {(Kind.END, None, ()): 0}
        self.situations: dict[State, int] = {matchup.start: 0}
        self.states = [matchup.start]
        self.seen: list[dict[Round, int]] = [{} for _ in self.steps]
        self.questions = 0

    def graph(self) -> Graph:
        # Exploring one situation finds others, which join the list.
        entries = [self.rest_of_round(0, Round(state)) for state in self.states]
        return Graph([Node(*key) for key in self.ids], self.states, entries)

    def rest_of_round(self, step: int, now: Round | None) -> int:
        if now is None:
            return 0
        if step == len(self.steps):
            if now.state not in self.situations:
                self.situations[now.state] = len(self.states)
                self.states.append(now.state)
            return self.ids.setdefault((Kind.SITUATION, self.situations[now.state], ()), len(self.ids))
        node = self.seen[step].get(now)
        if node is None:
            node = self.seen[step][now] = self.branch(step, now, [])
        return node

    def branch(self, step: int, now: Round, answers: list[int]) -> int:
        """The node that these answers lead to. One play of the step gives the first child of each node below it."""
        probe, ids = _Probe(self.matchup.faces, answers, self.narrated), self.ids
        further = self.steps[step](self.matchup, now, probe)
        self.questions += 1 + probe.asked
        if self.questions > MOST_QUESTIONS:
            raise TooLargeError("a round can go too many ways")
        node = self.rest_of_round(step + 1, further)
        if not probe.trail:
            return node
        asked = probe.asked
        for kind, detail, count in reversed(probe.trail):
            children = [node]
            if count:
                if asked <= len(answers):
                    break
                asked -= 1
                before = answers + [0] * (asked - len(answers))
                children += [self.branch(step, now, [*before, answer]) for answer in range(1, count)]
            node = ids.setdefault((kind, detail, tuple(children)), len(ids))
        return node
