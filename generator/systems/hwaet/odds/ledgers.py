"""Every ledger that a battle can reach, numbered so that arrays can hold a value for each."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from generator.systems.hwaet.odds.graph import TooLargeError
from generator.systems.hwaet.rules.effects import Side
from generator.systems.hwaet.rules.ledger import Change, Hurt, Killed, Ledger, Limits, StatChanged

MOST_CELLS = 40_000_000
# The first columns of each block, in which a finished battle stays.
ENDINGS = ("victory", "death", "mutual")

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
# The changes that one node makes.
Program = tuple[Change, ...]
# Each of a graph's, with whether a battle can go on after it.
Programs = Mapping[Program, bool]


class Ledgers:
    """A ledger is a block, for its stats, and a column, for its two totals of HP."""

    def __init__(self, programs: Programs, nodes: int, start: Ledger, limits: Limits) -> None:
        self.limits = limits
        self.width = len(ENDINGS) + limits.hero_hp * limits.monster_hp
        self.blocks = self._stat_lines(start, (each for each in programs if programs[each]), nodes)
        self.stats = np.array([block.stats for block in self.blocks])
        self.hero_hp, self.monster_hp = np.divmod(np.arange(self.width) - len(ENDINGS), limits.monster_hp)
        self.hero_hp += 1
        self.monster_hp += 1
        self.causes: list[str] = []
        # The stats and each side's HP move by themselves, and most programs do the same to any one of them.
        of_stats, of_hero, of_monster = (
            [tuple(change for change in each if getattr(change, "side", "") == side) for each in programs]
            for side in ("", "hero", "monster")
        )
        hero_hp = _for_each(of_hero, partial(self._line, "hero")).take(self.hero_hp, axis=1, mode="clip")
        monster_hp = _for_each(of_monster, partial(self._line, "monster"))[:, self.monster_hp]
        living = len(ENDINGS) + (hero_hp - 1) * limits.monster_hp + monster_hp - 1
        # For each program: where each block and column goes, and the cause if the hero dies.
        self.next_block = _for_each(of_stats, self._blocks_after)
        self.next_column = np.where(
            hero_hp == 0, np.where(monster_hp == 0, 2, 1), np.where(monster_hp == 0, 0, living)
        )
        self.next_column[:, : len(ENDINGS)] = np.arange(len(ENDINGS))
        self.cause = _for_each(of_hero, self._causes)

    def column(self, hero_hp: int, monster_hp: int) -> int:
        return len(ENDINGS) + (hero_hp - 1) * self.limits.monster_hp + monster_hp - 1

    def block(self, ledger: Ledger) -> int:
        return self.blocks[ledger._replace(hero_hp=1, monster_hp=1)]

    def _stat_lines(self, start: Ledger, programs: Iterable[Program], nodes: int) -> dict[Ledger, int]:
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

    def _after(self, ledger: Ledger, program: Program) -> Ledger:
        for change in program:
            ledger = ledger.after(change, self.limits)
        return ledger

    def _blocks_after(self, program: Program) -> list[int]:
        # Only a battle's last change can lead to stats that are not listed, and then they no longer matter.
        return [self.blocks.get(self._after(each, program), number) for each, number in self.blocks.items()]

    def _line(self, side: Side, program: Program) -> list[int]:
        """What becomes of each total of this side's HP, from none up."""
        most = self.limits.hero_hp if side == "hero" else self.limits.monster_hp
        return [self._after(Ledger(hp, hp, ()), program).hp(side) for hp in range(most + 1)]

    def _causes(self, of_hero: Program) -> Ints:
        causes = np.zeros(self.width, np.int16)
        for change in reversed(of_hero):
            if isinstance(change, Hurt | Killed):
                if change.cause not in self.causes:
                    self.causes.append(change.cause)
                deadly = self.hero_hp <= getattr(change, "amount", self.limits.hero_hp)
                causes[deadly] = self.causes.index(change.cause)
        return causes


def _for_each(programs: list[Program], row: Callable[[Program], ArrayLike]) -> Ints:
    return np.array([*map(cache(row), programs)])
