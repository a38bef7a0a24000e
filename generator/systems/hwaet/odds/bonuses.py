"""What an unspent bonus is worth at the nodes where it is offered.

Whatever follows spending it is already solved, so each offer is a choice between a known value and going on.
"""

from functools import cached_property

import numpy as np

from generator.systems.hwaet.odds.arrays import Arrays
from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import Floats, Ints
from generator.systems.hwaet.odds.sweep import Rule, Sweep

# When to reroll changes little from one sweep to the next, and is costly to work out.
SWEEPS_PER_RETHINK = 6


class Offers:
    """For a bonus whose worth does not depend on the card's value."""

    def __init__(self, arrays: Arrays, spent: Sweep) -> None:
        self.arrays, self.spent = arrays, spent
        self.special: dict[int, tuple[int, ...]] = {
            int(node): arrays.graph.nodes[node].children[1:] for node in arrays.of_kind(Kind.SPEND)
        }

    def if_spent(self, offers: Ints) -> Floats:
        return self.spent.reader(self.arrays.child(offers, 0))()

    def rule(self, offers: Ints) -> Rule:
        known = self.if_spent(offers)
        return lambda declined: np.maximum(declined[0], known)


class Peeks(Offers):
    """The card is seen before the action is chosen, so each in the deck is worked out by itself."""

    def if_spent(self, offers: Ints) -> Floats:
        arrays, draws = self.arrays, self.arrays.child(offers, 0)
        total = np.zeros((len(offers), *self.spent.shape))
        for row, draw in enumerate(draws):
            for face, counts in enumerate(arrays.deck):
                discard, keep = arrays.graph.nodes[arrays.graph.nodes[draw].children[face]].children
                best = np.maximum(self.options_without(discard, face), self.options_facing(keep)).max(axis=0)
                total[row] += np.einsum("v,vbc->bc", counts, best)
        return total / len(arrays.cards[0])

    def options_facing(self, choice: int) -> Floats:
        """[option, card value, block, column], where the card is on the table."""
        return np.array([self._by_value(option) for option in self.arrays.graph.nodes[choice].children])

    def options_without(self, choice: int, face: int) -> Floats:
        """The same, where that card was discarded and another is still to be drawn."""
        nodes = self.arrays.graph.nodes
        draws = [nodes[option].children for option in nodes[choice].children]
        return np.array([self._whole_deck(draw) - self._by_value(draw[face]) for draw in draws]) / (
            len(self.arrays.cards[0]) - 1
        )

    @cached_property
    def _known(self) -> dict[object, Floats]:
        return {}

    @cached_property
    def _results(self) -> tuple[dict[int, int], Floats]:
        """The worth of success, of failure and of a round without a roll."""
        arrays = self.arrays
        rolls = arrays.of_kind(Kind.REACH)
        drawn = [arrays.child(arrays.of_kind(Kind.DRAW), face) for face in range(len(arrays.deck))]
        nodes = np.unique(np.concatenate([arrays.child(rolls, 0), arrays.child(rolls, 1), *drawn]))
        return {int(node): row for row, node in enumerate(nodes)}, self.spent.reader(nodes)()

    def _whole_deck(self, faces: tuple[int, ...]) -> Floats:
        if faces not in self._known:
            self._known[faces] = np.einsum("fv,fvbc->bc", self.arrays.deck, [*map(self._by_value, faces)])
        return self._known[faces]

    def _by_value(self, node: int) -> Floats:
        if node not in self._known:
            arrays, (rows, results) = self.arrays, self._results
            kind, _, children = arrays.graph.nodes[node]
            rolls = np.array(children if kind is Kind.ROLL else [node])
            if (arrays.kind[rolls] == Kind.REACH).all():
                blocks = np.arange(self.spent.shape[0])[:, None]
                yes = arrays.at_least(arrays.needed(rolls, blocks, arrays.card_values[:, None, None]))
                won, lost = (
                    results[[rows[each] for each in arrays.child(rolls, answer)]] for answer in (0, 1)
                )
                self._known[node] = lost.mean(axis=0) + np.einsum("vbr,rbc->vbc", yes, won - lost) / len(
                    rolls
                )
            else:
                self._known[node] = np.broadcast_to(
                    results[rows[node]], (len(arrays.card_values), *self.spent.shape)
                )
        return self._known[node]


class Rerolls(Offers):
    """The offer comes after a roll against a card that has been seen, so it is settled for each value of that card."""

    def __init__(self, arrays: Arrays, spent: Sweep) -> None:
        super().__init__(arrays, spent)
        rolls = arrays.of_kind(Kind.REACH)
        firsts = rolls[arrays.kind[arrays.child(rolls, 0)] == Kind.SPEND]
        kept = zip(
            *(arrays.child(arrays.child(firsts, answer), 1).tolist() for answer in (0, 1)), strict=True
        )
        self.special = dict(zip(firsts.tolist(), kept, strict=True))

    def rule(self, firsts: Ints) -> Rule:
        arrays, levels = self.arrays, np.unique(self.arrays.tail)
        steps = len(levels) - 1
        is_flat = np.allclose(np.diff(levels), 1 / steps, rtol=0, atol=1e-12)
        seconds = arrays.child(arrays.child(firsts, 0), 0)
        won, lost = (self.spent.reader(arrays.child(seconds, answer))() for answer in (0, 1))
        gain = won - lost
        scale = steps / np.where(np.abs(gain) < 1e-12, 1e-12, gain)

        # [roll, block, card value]
        blocks = np.arange(self.spent.shape[0])[:, None]
        first, second = (
            arrays.at_least(arrays.needed(each[:, None, None], blocks, arrays.card_values))
            for each in (firsts, seconds)
        )
        # A result is worth `lost` plus a share of `gain`. Its level among the die's chances says against which
        # cards to reroll it, so sums over the cards can be looked up: [roll, block, sign of gain and level].
        beats = second[..., None] > np.array([-1, *levels])
        rerolled = np.concatenate([beats, ~beats], axis=-1)
        offset = (
            np.arange(first[..., 0].size).reshape(*first.shape[:2], 1) * rerolled.shape[-1]
            + 1
            + (scale < 0) * (steps + 2)
        )
        tables = [
            [
                np.einsum("rbv,rbvk->rbk", weight * arrays.value_chances[firsts][:, None], cards).ravel()
                for weight, cards in ((chance, ~rerolled), (chance, rerolled), (chance * second, rerolled))
            ]
            for chance in (first, 1 - first)
        ]
        terms: list[Floats] = []
        sweeps = 0

        def level_of(share: Floats) -> Ints:
            # A single die's levels are evenly spaced, and need no search.
            if is_flat:
                return np.floor(np.clip(share, -1, steps)).astype(int)
            return np.searchsorted(levels * steps, share, "right") - 1

        def worth(results: Floats) -> Floats:
            nonlocal sweeps
            if sweeps % SWEEPS_PER_RETHINK == 0:
                terms[:] = [np.zeros_like(lost)]
                for result, (keep, reroll, reroll_wins) in zip(results, tables, strict=True):
                    where = offset + level_of((result - lost) * scale)
                    terms[0] += reroll.take(where) * lost + reroll_wins.take(where) * gain
                    terms.append(keep.take(where))
            sweeps += 1
            return terms[0] + terms[1] * results[0] + terms[2] * results[1]

        return worth
