"""Many battles at once with the real deck, each a token that moves through the duel's graph."""

from collections import Counter
from functools import reduce
from operator import or_

import numpy as np

from generator.systems.hwaet.odds.arrays import Arrays
from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import ENDINGS, Ints
from generator.systems.hwaet.odds.policies import (
    DISCARDED,
    SPENT,
    UNSPENT,
    BestPlay,
    Policy,
    best_answer,
)
from generator.systems.hwaet.odds.tally import Tally
from generator.systems.hwaet.rules.battle import MOST_ROUNDS

# Few enough for the arrays to stay in the processor's cache.
BATCH = 30_000
# Where best play has to be worked out again for each round of each batch.
TIMED_BATCH = 500_000
# The cards that a battle has drawn are bits, so many to a number.
BITS = 62


def simulate(arrays: Arrays, policy: Policy | None, battles: int, seed: int, monster_hp: int) -> Tally:
    """With no policy, each action is picked at random and the bonus is never spent."""
    simulator = _Simulator(arrays, policy, np.random.default_rng(seed))
    batch = TIMED_BATCH if simulator.timed else BATCH
    for start in range(0, battles, batch):
        simulator.run(min(batch, battles - start), monster_hp)
    return simulator.tally()


class _Simulator:
    def __init__(self, arrays: Arrays, policy: Policy | None, random: np.random.Generator) -> None:
        self.arrays, self.policy, self.random, ledgers = arrays, policy, random, arrays.ledgers
        self.timed = policy if isinstance(policy, BestPlay) and policy.solution.timed else None
        self.die, (self.face_of, self.slot_of) = arrays.matchup.rules.die, arrays.cards
        self.is_flat = str(self.die) == f"d{len(self.die.totals)}"
        self.value_of, self.standings = arrays.card_values[self.slot_of], DISCARDED + len(arrays.deck)
        word, bit = np.divmod(np.arange(len(self.face_of)), BITS)
        # [word, card]
        self.bits = np.where(word == np.arange(word[-1] + 1)[:, None], 1 << bit, 0)
        self.reshuffles = arrays.matchup.rules.reshuffle == "every-round"
        self.entries = np.array(arrays.graph.entries)
        deciding = np.isin(arrays.kind, (Kind.CHOOSE, Kind.SPEND, Kind.DISCARD))
        # A policy's answers are worked out the first time that a battle needs them.
        self.row_of = np.full(len(arrays.kind) * self.standings, -1)
        self.answers = np.zeros(
            (
                int(deciding.sum()) * 2 + len(arrays.of_kind(Kind.CHOOSE)) * len(arrays.deck),
                len(arrays.card_values),
                len(ledgers.blocks),
                ledgers.width,
            ),
            np.int8,
        )
        self.rows_filled = 0
        self.endings, self.lengths = np.zeros(len(ENDINGS) + 1, int), np.zeros(MOST_ROUNDS + 1, int)
        self.causes, self.taken = np.zeros(len(ledgers.causes) + 1, int), np.zeros(len(arrays.children), int)
        steps = (self.begin_round, self.spend, self.discard, self.choose, self.draw, self.roll, self.reach)
        kinds = (Kind.SITUATION, Kind.SPEND, Kind.DISCARD, Kind.CHOOSE, Kind.DRAW, Kind.ROLL, Kind.REACH)
        # In the order of a round, so that one pass takes most battles through one.
        order = [
            *zip(kinds, steps, strict=True),
            (Kind.SPEND, self.spend),
            (Kind.TEST, self.test),
            (Kind.EXCEEDS, self.exceeds),
            (Kind.APPLY, self.apply),
            (Kind.WORN, self.worn),
        ]
        self.steps = [(kind, step) for kind, step in order if kind in arrays.kind]

    def run(self, battles: int, monster_hp: int) -> None:
        ledgers = self.arrays.ledgers
        self.node = np.full(battles, self.entries[0])
        self.column = np.full(battles, ledgers.column(ledgers.limits.hero_hp, monster_hp))
        self.block, self.card, self.dealt = (np.zeros(battles, np.int64) for _ in range(3))
        self.drawn = [np.zeros(battles, np.int64) for _ in self.bits]
        self.standing, self.rounds = np.full(battles, UNSPENT), np.ones(battles, int)
        self.kind = self.arrays.kind[self.node]
        self.turn_to(1)
        while len(self.node):
            for kind, step in self.steps:
                if len(who := np.flatnonzero(self.kind == np.int8(kind))):
                    self.node[who] = nodes = step(who, self.node[who])
                    self.kind[who] = self.arrays.kind[nodes]
            self.retire()

    def turn_to(self, number: int) -> None:
        if self.timed:
            self.timed.turn_to(number)
            self.row_of[:], self.rows_filled = -1, 0

    def retire(self) -> None:
        over = self.node == 0
        self.endings += np.bincount(np.minimum(self.column[over], len(ENDINGS)), minlength=len(self.endings))
        self.lengths += np.bincount(self.rounds[over], minlength=len(self.lengths))
        left = np.flatnonzero(~over)
        for name in ("node", "kind", "column", "block", "card", "dealt", "standing", "rounds"):
            setattr(self, name, getattr(self, name)[left])
        self.drawn = [word[left] for word in self.drawn]

    def tally(self) -> Tally:
        arrays, actions = self.arrays, Counter[str]()
        for node in arrays.of_kind(Kind.CHOOSE):
            for answer, action in enumerate(arrays.graph.nodes[node].detail[0]):
                actions[action] += int(self.taken[arrays.first[node] + answer])
        return Tally(
            Counter(dict(zip((*ENDINGS, "unfinished"), self.endings.tolist(), strict=True))),
            +Counter(dict(enumerate(self.lengths.tolist()))),
            +Counter(dict(zip(arrays.ledgers.causes, self.causes.tolist(), strict=False))),
            +actions,
        )

    def begin_round(self, who: Ints, nodes: Ints) -> Ints:
        if self.timed and len(who) < len(self.node):
            # The battles wait for one another, so that all are in the same round.
            return nodes
        rounds = self.rounds[who]
        self.rounds[who] = np.minimum(rounds + 1, MOST_ROUNDS)
        self.turn_to(int(self.rounds[who[0]]))
        if self.reshuffles:
            self.shuffle(who)
        return np.where(rounds < MOST_ROUNDS, self.entries[self.arrays.numbers[0][nodes]], 0)

    def apply(self, who: Ints, nodes: Ints) -> Ints:
        ledgers, programs = self.arrays.ledgers, self.arrays.numbers[0][nodes]
        cells = programs * ledgers.width + self.column[who]
        self.column[who] = after = ledgers.next_column.take(cells)
        if len(ledgers.blocks) > 1:
            self.block[who] = ledgers.next_block[programs, self.block[who]]
        died = cells[(after == 1) | (after == 2)]
        self.causes += np.bincount(ledgers.cause.take(died), minlength=len(self.causes))
        return np.where(after < len(ENDINGS), 0, self.arrays.child(nodes, 0))

    def worn(self, who: Ints, nodes: Ints) -> Ints:
        return self.arrays.child(nodes, ~self.arrays.is_worn(nodes, self.column[who]))

    def shuffle(self, who: Ints) -> None:
        for each in (self.dealt, *self.drawn):
            each[who] = 0

    def draw(self, who: Ints, nodes: Ints) -> Ints:
        size, dealt = len(self.face_of), self.dealt[who]
        self.dealt[who] = dealt + 1
        if len(spent := who[dealt == size]):
            self.shuffle(spent)
            self.dealt[spent] = 1
        words = [(word[who], bits) for word, bits in zip(self.drawn, self.bits, strict=True)]
        cards = self.random.integers(0, size, len(who))
        again = np.flatnonzero(reduce(or_, (drawn & bits[cards] for drawn, bits in words)))
        while len(again):
            cards[again] = others = self.random.integers(0, size, len(again))
            again = again[reduce(or_, (drawn[again] & bits[others] for drawn, bits in words)) != 0]
        for word, (drawn, bits) in zip(self.drawn, words, strict=True):
            word[who] = drawn | bits[cards]
        self.card[who] = cards
        return self.arrays.child(nodes, self.face_of[cards])

    def roll(self, who: Ints, nodes: Ints) -> Ints:
        return self.arrays.child(nodes, (self.random.random(len(who)) * self.arrays.count[nodes]).astype(int))

    def reach(self, who: Ints, nodes: Ints) -> Ints:
        needed = self.arrays.needed(nodes, self.block[who], self.value_of[self.card[who]])
        return self.arrays.child(nodes, self.faces(len(who)) < needed)

    def test(self, who: Ints, nodes: Ints) -> Ints:
        return self.arrays.child(
            nodes, self.faces(len(who)) + self.stat(who, nodes) < self.arrays.numbers[1][nodes]
        )

    def exceeds(self, who: Ints, nodes: Ints) -> Ints:
        return self.arrays.child(nodes, self.stat(who, nodes) <= self.arrays.numbers[1][nodes])

    def choose(self, who: Ints, nodes: Ints) -> Ints:
        if self.policy:
            answers = self.decide(who, nodes)
        else:
            answers = (self.random.random(len(who)) * self.arrays.count[nodes]).astype(int)
        self.standing[who[self.standing[who] >= DISCARDED]] = SPENT
        edges = self.arrays.first[nodes] + answers
        self.taken += np.bincount(edges, minlength=len(self.taken))
        return self.arrays.children[edges]

    def spend(self, who: Ints, nodes: Ints) -> Ints:
        answers = np.ones(len(who), int)
        if self.policy:
            able = np.flatnonzero(self.standing[who] == UNSPENT)
            answers[able] = self.decide(who[able], nodes[able])
            self.standing[who[answers == 0]] = SPENT
        return self.arrays.child(nodes, answers)

    def discard(self, who: Ints, nodes: Ints) -> Ints:
        answers = self.decide(who, nodes)
        self.standing[who] = np.where(answers == 0, DISCARDED + self.face_of[self.card[who]], SPENT)
        return self.arrays.child(nodes, answers)

    def decide(self, who: Ints, nodes: Ints) -> Ints:
        assert self.policy
        keys = nodes * self.standings + self.standing[who]
        for key in np.unique(keys[self.row_of[keys] < 0]).tolist():
            self.answers[self.rows_filled] = best_answer(self.policy.worths(*divmod(key, self.standings)))
            self.row_of[key] = self.rows_filled
            self.rows_filled += 1
        return self.answers[
            self.row_of[keys], self.slot_of[self.card[who]], self.block[who], self.column[who]
        ]

    def faces(self, count: int) -> Ints:
        if self.is_flat:
            return self.random.integers(1, self.die.highest + 1, count, np.int8)
        return self.die.lowest + np.searchsorted(-self.arrays.tail[1:], -self.random.random(count))

    def stat(self, who: Ints, nodes: Ints) -> Ints:
        values: Ints = self.arrays.ledgers.stats[self.block[who], self.arrays.numbers[0][nodes]]
        return values
