"""A graph as arrays, and the chances of its rolls."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from generator.engine.ways import ways_to_roll
from generator.systems.hwaet.odds.graph import Graph, Kind
from generator.systems.hwaet.odds.ledgers import Floats, Ints, Ledgers
from generator.systems.hwaet.rules.matchup import Matchup


@dataclass(frozen=True)
class Arrays:
    """One hero's battle against one special, with everything that an array can be indexed by."""

    matchup: Matchup
    graph: Graph
    ledgers: Ledgers
    vengeance: int

    @cached_property
    def kind(self) -> Ints:
        return np.array([node.kind for node in self.graph.nodes], np.int8)

    @cached_property
    def count(self) -> Ints:
        return np.array([len(node.children) for node in self.graph.nodes])

    @cached_property
    def first(self) -> Ints:
        """Where each node's children start in `children`."""
        return np.cumsum(self.count) - self.count

    @cached_property
    def children(self) -> Ints:
        return np.array([child for node in self.graph.nodes for child in node.children])

    @cached_property
    def numbers(self) -> Ints:
        """Two for each node: a stat and what goes with it, or the number of a program, a situation or a phase."""
        programs, pairs = self.ledgers.programs, (Kind.REACH, Kind.TEST, Kind.EXCEEDS)
        return np.array(
            [
                detail[:2]
                if kind in pairs
                else (
                    programs[detail]
                    if kind is Kind.APPLY
                    else detail
                    if kind in (Kind.SITUATION, Kind.WORN)
                    else 0,
                    0,
                )
                for kind, detail, _ in self.graph.nodes
            ]
        ).T.copy()

    @cached_property
    def card_values(self) -> Ints:
        return np.unique([card.value for card in self.matchup.rules.cards])

    @cached_property
    def cards(self) -> tuple[Ints, Ints]:
        """For each card of the deck, the place of its face and that of its value."""
        matchup, cards = self.matchup, self.matchup.rules.cards
        faces = [matchup.faces.index(matchup.face_of[card]) for card in cards]
        return np.array(faces), np.searchsorted(self.card_values, [card.value for card in cards])

    @cached_property
    def deck(self) -> Floats:
        """How many cards there are: [face, value]."""
        counts = np.zeros((len(self.matchup.faces), len(self.card_values)))
        np.add.at(counts, self.cards, 1)
        return counts

    @cached_property
    def value_chances(self) -> Floats:
        """For a REACH node, the chance of each value of the card that led to it: [node, value]."""
        by_spread = np.array(
            [np.equal.outer(each, self.card_values).mean(axis=0) for each in self.matchup.spreads]
        )
        spreads, rolls = np.zeros(len(self.kind), int), self.of_kind(Kind.REACH)
        spreads[rolls] = [self.graph.nodes[node].detail[2] for node in rolls.tolist()]
        chances: Floats = by_spread[spreads]
        return chances

    @cached_property
    def tail(self) -> Floats:
        """The chance that the die gives at least each total, from its lowest to one above its highest."""
        die = self.matchup.rules.die
        ways = [ways_to_roll(die).get(total, 0) for total in range(die.lowest, die.highest + 2)]
        return np.cumsum(ways[::-1], dtype=np.int64)[::-1] / sum(ways)

    def of_kind(self, kind: Kind) -> Ints:
        return np.flatnonzero(self.kind == kind)

    def child(self, nodes: Ints, answer: Ints | NDArray[np.bool_] | int) -> Ints:
        return self.children[self.first[nodes] + answer]

    def needed(self, nodes: Ints, blocks: Ints | int, card: Ints | int) -> Ints:
        """The least face that passes each action roll."""
        stat, margin = self.numbers[0][nodes], self.numbers[1][nodes]
        least: Ints = card - margin - self.ledgers.stats[blocks, stat] - self.vengeance
        return least

    def at_least(self, face: Ints) -> Floats:
        return self.tail.take(face - self.matchup.rules.die.lowest, mode="clip")

    def is_worn(self, nodes: Ints, columns: Ints) -> NDArray[np.bool_]:
        """For WORN nodes."""
        return (
            self.ledgers.monster_hp[columns] <= np.array(self.ledgers.limits.floors)[self.numbers[0][nodes]]
        )

    def chance_of_yes(self, nodes: Ints, blocks: Ints | int) -> Floats:
        """For REACH nodes before the card's value is known, and for TEST and EXCEEDS nodes."""
        stat, number = self.numbers[:, nodes]
        value, kind = self.ledgers.stats[blocks, stat], self.kind[nodes]
        by_value = self.at_least(self.needed(nodes, blocks, self.card_values[:, None]))
        reach = np.einsum("vn,nv->n", by_value, self.value_chances[nodes])
        return np.where(
            kind == Kind.REACH,
            reach,
            np.where(kind == Kind.TEST, self.at_least(number - value), value > number),
        )
