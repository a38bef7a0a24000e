"""Ways to make the hero's choices: best play, and simple tactics to compare it with."""

from functools import cached_property
from typing import Protocol

import numpy as np

from generator.systems.hwaet.odds.arrays import Arrays
from generator.systems.hwaet.odds.bonuses import Peeks, Rerolls
from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import Floats, Ints
from generator.systems.hwaet.odds.solver import Solution
from generator.systems.hwaet.rules.tactics import Habit

# Whether the bonus is spent. One just spent on a discard is DISCARDED plus the number of that card's face.
SPENT, UNSPENT, DISCARDED = 0, 1, 2
# Answers this close in worth are tied, and the first is taken.
TIE = 1e-9


class Policy(Protocol):
    def worths(self, node: int, standing: int) -> Floats:
        """How good each answer is: [answer, card value or just one, block, column]."""


def best_answer(worths: Floats) -> Ints:
    answer: Ints = np.argmax(worths >= worths.max(axis=0) - TIE, axis=0)
    return answer


class BestPlay:
    """The worth of an answer is the chance of victory that follows it."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.arrays = solution, solution.arrays

    def turn_to(self, number: int) -> None:
        """Answers for this round from now on, where the rounds that are left make a difference."""
        if self.solution.turn_to(number):
            for stale in ("_values", "_if_spent"):
                vars(self).pop(stale, None)

    def worths(self, node: int, standing: int) -> Floats:
        kind, _, children = self.arrays.graph.nodes[node]
        offers = self.solution.offers
        if kind is Kind.SPEND:
            spent = self._reroll(children[0]) if isinstance(offers, Rerolls) else self._if_spent[node][None]
            # A bonus is kept unless spending it gains something.
            return np.stack(np.broadcast_arrays(spent - 2 * TIE, self._values[UNSPENT][children[1]]))
        if isinstance(offers, Peeks):
            if kind is Kind.DISCARD:
                without = offers.options_without(children[0], self._face_shown[node]).max(axis=0)
                return np.stack([without - 2 * TIE, offers.options_facing(children[1]).max(axis=0)])
            if standing >= DISCARDED:
                return offers.options_without(node, standing - DISCARDED)
            if self.arrays.kind[children[0]] != Kind.DRAW:
                return offers.options_facing(node)
        return self._values[standing][list(children), None]

    def _reroll(self, roll: int) -> Floats:
        blocks = np.arange(len(self.arrays.ledgers.blocks))
        yes = self.arrays.at_least(
            self.arrays.needed(np.array(roll), blocks, self.arrays.card_values[:, None])
        )[..., None]
        won, lost = self._values[SPENT][list(self.arrays.graph.nodes[roll].children)]
        worth: Floats = lost + yes * (won - lost)
        return worth

    @cached_property
    def _values(self) -> list[Floats]:
        every = np.arange(len(self.arrays.kind))
        spent = self.solution.spent.reader(every)()
        return [
            spent,
            spent if self.solution.unspent is self.solution.spent else self.solution.unspent.reader(every)(),
        ]

    @cached_property
    def _if_spent(self) -> dict[int, Floats]:
        offers = self.arrays.of_kind(Kind.SPEND)
        return dict(zip(offers.tolist(), self.solution.offers.if_spent(offers), strict=True))

    @cached_property
    def _face_shown(self) -> dict[int, int]:
        draws = (node for node in self.arrays.graph.nodes if node.kind is Kind.DRAW)
        return {child: face for draw in draws for face, child in enumerate(draw.children)}


class ByHabit:
    """A simple tactic, which never spends a bonus."""

    def __init__(self, arrays: Arrays, habit: Habit) -> None:
        self.arrays, self.habit = arrays, habit

    def worths(self, node: int, standing: int) -> Floats:
        kind, detail, children = self.arrays.graph.nodes[node]
        ledgers, rules = self.arrays.ledgers, self.arrays.matchup.rules
        answers = np.ones(ledgers.width, int)
        if kind is Kind.CHOOSE:
            options, last = detail
            by_hp = [
                options.index(self.habit(rules, options, last, hp / ledgers.limits.hero_hp))
                for hp in range(ledgers.limits.hero_hp + 1)
            ]
            answers = np.take(by_hp, ledgers.hero_hp, mode="clip")
        return (np.arange(len(children))[:, None] == answers).astype(float)[:, None, None, :]
