"""Every ledger that a battle can reach, numbered so that arrays can hold a value for each."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.systems.hwaet.odds.graph import Graph, Kind, TooLargeError
from generator.systems.hwaet.rules.ledger import Change, Hurt, Killed, Ledger, Limits, StatChanged

MOST_CELLS = 40_000_000
# The first columns of each block, in which a finished battle stays.
ENDINGS = ("victory", "death", "mutual")

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]


class Ledgers:
    """A ledger is a block, for its stats, and a column, for its two totals of HP."""

    def __init__(self, graph: Graph, start: Ledger, limits: Limits) -> None:
        self.limits = limits
        # Whether a battle can go on after each. The same changes may end one phase, or the last.
        applied: dict[tuple[Change, ...], bool] = {}
        for node in (node for node in graph.nodes if node.kind is Kind.APPLY):
            applied[node.detail] = applied.get(node.detail, False) or node.children != (0,)
        self.programs: dict[tuple[Change, ...], int] = {
            changes: number for number, changes in enumerate(applied)
        }
        self.width = len(ENDINGS) + limits.hero_hp * limits.monster_hp
        self.blocks = self._stat_lines(
            start, (changes for changes in applied if applied[changes]), len(graph.nodes)
        )
        self.stats = np.array([block.stats for block in self.blocks])
        self.hero_hp, self.monster_hp = np.divmod(np.arange(self.width) - len(ENDINGS), limits.monster_hp)
        self.hero_hp += 1
        self.monster_hp += 1
        self.causes: list[str] = []
        # For each program of changes: where each block and column goes, and the cause if the hero dies.
        moves = [self._moves(changes) for changes in self.programs]
        self.next_block, self.next_column, self.cause = (np.array(each) for each in zip(*moves, strict=True))

    def column(self, hero_hp: int, monster_hp: int) -> int:
        return len(ENDINGS) + (hero_hp - 1) * self.limits.monster_hp + monster_hp - 1

    def block(self, ledger: Ledger) -> int:
        return self.blocks[ledger._replace(hero_hp=1, monster_hp=1)]

    def _stat_lines(
        self, start: Ledger, programs: Iterable[tuple[Change, ...]], nodes: int
    ) -> dict[Ledger, int]:
        changes = list(
            dict.fromkeys(each for program in programs for each in program if isinstance(each, StatChanged))
        )
        found = [start._replace(hero_hp=1, monster_hp=1)]
        blocks = {found[0]: 0}
        for ledger in found:
            if len(found) * self.width * nodes > MOST_CELLS:
                raise TooLargeError(
                    f"its situations, stats and totals of HP make more than {MOST_CELLS:,} cases"
                )
            for after in (ledger.after(change, self.limits) for change in changes):
                if after not in blocks:
                    blocks[after] = len(found)
                    found.append(after)
        return blocks

    def _moves(self, changes: tuple[Change, ...]) -> tuple[list[int], Ints, Ints]:
        def after(ledger: Ledger, kept: Iterable[Change]) -> Ledger:
            for change in kept:
                ledger = ledger.after(change, self.limits)
            return ledger

        of_stats = [change for change in changes if isinstance(change, StatChanged)]
        of_hp = [change for change in changes if not isinstance(change, StatChanged)]
        # Only a battle's last change can lead to stats that are not listed, and then they no longer matter.
        blocks = [self.blocks.get(after(ledger, of_stats), number) for ledger, number in self.blocks.items()]
        # Each side's HP moves by itself, so a line of each gives the whole grid.
        hero = np.array([after(Ledger(hp, 1, ()), of_hp).hero_hp for hp in range(self.limits.hero_hp + 1)])
        monster = np.array(
            [after(Ledger(1, hp, ()), of_hp).monster_hp for hp in range(self.limits.monster_hp + 1)]
        )
        hero_hp, monster_hp = hero[self.hero_hp[len(ENDINGS) :]], monster[self.monster_hp[len(ENDINGS) :]]
        living = len(ENDINGS) + (hero_hp - 1) * self.limits.monster_hp + monster_hp - 1
        columns = np.where(
            hero_hp == 0, np.where(monster_hp == 0, 2, 1), np.where(monster_hp == 0, 0, living)
        )
        causes = np.zeros(self.width, np.int16)
        for change in reversed(of_hp):
            if isinstance(change, Hurt | Killed) and change.side == "hero":
                if change.cause not in self.causes:
                    self.causes.append(change.cause)
                causes[self.hero_hp <= getattr(change, "amount", self.limits.hero_hp)] = self.causes.index(
                    change.cause
                )
        return blocks, np.concatenate([np.arange(len(ENDINGS)), columns]), causes
