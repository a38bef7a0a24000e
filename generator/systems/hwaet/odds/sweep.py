"""One round of value iteration: from the worth of each situation to the worth of every node before it.

Runs of plain chance are multiplied out into sparse matrices once, so a sweep is a few large array operations.
"""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from generator.systems.hwaet.odds.arrays import Arrays
from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import Floats, Ints

CHANCE = (Kind.ROLL, Kind.DRAW, Kind.REACH, Kind.TEST, Kind.EXCEEDS)

# Works out some nodes from their children, given as [answer, node, block, column].
Rule = Callable[[Floats], Floats]


class Sweep:
    """Values are arrays of [node, block, column].

    A SPEND node is passed by, as if declined. The nodes in `special` are worked out from the children given
    for them, by a rule that `special_rule` makes for each batch.
    """

    def __init__(
        self,
        arrays: Arrays,
        special: Mapping[int, tuple[int, ...]] | None = None,
        special_rule: Callable[[Ints], Rule] | None = None,
    ) -> None:
        self.arrays, special = arrays, special or {}
        nodes, ledgers = arrays.graph.nodes, arrays.ledgers
        self.shape = (len(ledgers.blocks), ledgers.width)
        batches, children = self._batches(special)
        # Rows of `held`: the end, the situations, then each batch in turn.
        situations = arrays.of_kind(Kind.SITUATION)
        order = np.concatenate([[0], situations, *batches]).astype(int)
        self.situation_of_row = arrays.numbers[0, situations]
        self.held = np.zeros((len(order), *self.shape))
        self.held[..., 0] = 1
        self._mix = self._closure(order, special)
        self._steps: list[tuple[slice, Callable[[], Floats]]] = []
        start = 1 + len(situations)
        for batch in batches:
            widest = max(len(children[node]) for node in batch)
            # A shorter list of options is padded with its first.
            inputs = np.array([(children[node] + children[node][:1] * widest)[:widest] for node in batch]).T
            step: Callable[[], Floats]
            if batch[0] in special and special_rule:
                step = partial(self._by_rule, special_rule(np.array(batch)), self.reader(inputs))
            elif nodes[batch[0]].kind is Kind.APPLY:
                step = self._applier(np.array(batch), inputs[0])
            elif nodes[batch[0]].kind is Kind.WORN:
                worn = arrays.is_worn(np.array(batch)[:, None, None], np.arange(ledgers.width))
                step = partial(self._by_rule, partial(_either, worn), self.reader(inputs))
            else:
                step = partial(self._by_rule, partial(np.max, axis=0), self.reader(inputs))
            self._steps.append((slice(start, start := start + len(batch)), step))
        self._entries = self.reader(np.array(arrays.graph.entries))

    def run(self, situations: Floats) -> Floats:
        """The worth of each situation, given its worth a round later."""
        self.held[1 : 1 + len(self.situation_of_row)] = situations[self.situation_of_row]
        for rows, step in self._steps:
            self.held[rows] = step()
        return self._entries()

    def reader(self, nodes: Ints) -> Callable[[], Floats]:
        """Gives the values of these nodes as of the last sweep."""
        blocks, width = self.shape
        matrix = self._mix[(nodes.reshape(-1, 1) * blocks + np.arange(blocks)).ravel()]
        held = self.held.reshape(-1, width)
        return lambda: (matrix @ held).reshape(*nodes.shape, blocks, width)

    def _by_rule(self, rule: Rule, read: Callable[[], Floats]) -> Floats:
        return rule(read())

    def _applier(self, batch: Ints, targets: Ints) -> Callable[[], Floats]:
        ledgers, (blocks, width) = self.arrays.ledgers, self.shape
        distinct, which = np.unique(targets, return_inverse=True)
        programs, read = self.arrays.numbers[0, batch], self.reader(distinct)
        rows = which[:, None] * blocks + ledgers.next_block[programs]
        cells = rows[:, :, None] * width + ledgers.next_column[programs][:, None, :]
        return lambda: read().ravel().take(cells, mode="clip")

    def _batches(
        self, special: Mapping[int, tuple[int, ...]]
    ) -> tuple[list[list[int]], dict[int, tuple[int, ...]]]:
        """The nodes that are not plain chance, in groups that need only earlier groups."""
        nodes = self.arrays.graph.nodes
        below = [
            special.get(number) or (node.children[1:] if node.kind is Kind.SPEND else node.children)
            for number, node in enumerate(nodes)
        ]
        used = set(self.arrays.graph.entries)
        for number in reversed(range(len(nodes))):
            if number in used:
                # What follows a spent bonus is looked up in the sweep that has no bonus to spend.
                used.update(below[number] if special else nodes[number].children)
        depth = [0] * len(nodes)
        batches: dict[tuple[int, bool, Kind], list[int]] = {}
        for number in sorted(used):
            kind = nodes[number].kind
            depth[number] = max(map(depth.__getitem__, below[number]), default=0)
            if number in special or kind in (Kind.APPLY, Kind.CHOOSE, Kind.WORN):
                depth[number] += 1
                batches.setdefault((depth[number], number in special, kind), []).append(number)
        return [batches[key] for key in sorted(batches)], {
            node: below[node] for batch in batches.values() for node in batch
        }

    def _closure(self, order: Ints, special: Mapping[int, tuple[int, ...]]) -> sparse.csr_array:
        """Each node and block as a mixture of the rows of `held`."""
        arrays, blocks = self.arrays, self.shape[0]
        size = len(arrays.kind)
        parents = np.repeat(np.arange(size), arrays.count)
        answers = np.arange(len(parents)) - arrays.first[parents]
        kinds = arrays.kind[parents]
        kept = (np.isin(kinds, CHANCE) | ((kinds == Kind.SPEND) & (answers == 1))) & ~np.isin(
            parents, list(special)
        )
        parents, answers, kinds, children = parents[kept], answers[kept], kinds[kept], arrays.children[kept]
        weights = np.tile(np.where(kinds == Kind.SPEND, 1.0, 1 / arrays.count[parents]), (blocks, 1))
        draws = kinds == Kind.DRAW
        weights[:, draws] = (arrays.deck.sum(axis=1) / arrays.deck.sum())[answers[draws]]
        asks = np.isin(kinds, (Kind.REACH, Kind.TEST, Kind.EXCEEDS))
        for block in range(blocks):
            yes = arrays.chance_of_yes(parents[asks], block)
            weights[block, asks] = np.where(answers[asks] == 0, yes, 1 - yes)

        def by_block(indices: Ints) -> Ints:
            return (indices * blocks + np.arange(blocks)[:, None]).ravel()

        step = sparse.csr_array(
            (weights.ravel(), (by_block(parents), by_block(children))), (size * blocks,) * 2
        )
        ends = (np.ones(len(order) * blocks), (by_block(order), by_block(np.arange(len(order)))))
        mixture = further = sparse.csr_array(ends, (size * blocks, len(order) * blocks))
        while (further := step @ further).nnz:
            mixture = mixture + further
        return mixture


def _either(is_yes: NDArray[np.bool_], answers: Floats) -> Floats:
    return np.where(is_yes, answers[0], answers[1])
