"""The numbers that a battle wears down, and the changes that a round makes to them.

A round never reads the ledger. It only reports changes and asks yes-or-no questions, so the
same few situations serve every hero and every total of HP.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.systems.hwaet.rules.effects import Side

Outcome = Literal["victory", "death", "mutual", "unfinished"]


@dataclass(frozen=True, slots=True)
class Hurt:
    side: Side
    amount: int
    # A condition's id, or one of the causes below.
    cause: str


@dataclass(frozen=True, slots=True)
class Healed:
    side: Side
    amount: int


@dataclass(frozen=True, slots=True)
class Killed:
    side: Side
    cause: str


@dataclass(frozen=True, slots=True)
class StatChanged:
    # Its place among the game's stats.
    stat: int
    by: int = 0
    becomes: int | None = None
    lock: bool = False


Change = Hurt | Healed | Killed | StatChanged

# No id has a colon in it, so these never clash with a condition.
BLOW, SPECIAL, GAMBIT, LAST_LUCK = ":blow", ":special", ":gambit", ":last-luck"


class Limits(NamedTuple):
    hero_hp: int
    monster_hp: int
    highest_stat: int
    # The monster's HP is that of all its phases. This is what is left as each but the last ends.
    floors: tuple[int, ...] = ()

    def phase(self, monster_hp: int) -> int:
        return sum(monster_hp <= floor for floor in self.floors)

    def span(self, side: Side, hp: int) -> tuple[int, int]:
        """How low and how high one change can take it. Neither harm nor healing passes from phase to phase."""
        if side == "hero" or not self.floors:
            return 0, self.hero_hp if side == "hero" else self.monster_hp
        ends, phase = (self.monster_hp, *self.floors, 0), self.phase(hp)
        return ends[phase + 1], ends[phase]


class Ledger(NamedTuple):
    hero_hp: int
    monster_hp: int
    stats: tuple[int, ...]
    locked: frozenset[int] = frozenset()

    @property
    def outcome(self) -> Outcome:
        if self.hero_hp:
            return "unfinished" if self.monster_hp else "victory"
        return "death" if self.monster_hp else "mutual"

    def hp(self, side: Side) -> int:
        return self.hero_hp if side == "hero" else self.monster_hp

    def after(self, change: Change, limits: Limits) -> "Ledger":
        match change:
            case Hurt(side, amount):
                return self.with_hp(side, max(limits.span(side, self.hp(side))[0], self.hp(side) - amount))
            case Killed(side):
                return self.with_hp(side, limits.span(side, self.hp(side))[0])
            case Healed(side, amount):
                most = limits.span(side, self.hp(side))[1]
                return self.with_hp(side, min(most, self.hp(side) + amount)) if self.hp(side) else self
            case StatChanged(stat, by, becomes, lock):
                before = self.stats[stat]
                ceiling = before if stat in self.locked else max(before, limits.highest_stat)
                value = max(0, min(ceiling, before + by if becomes is None else becomes))
                stats = (*self.stats[:stat], value, *self.stats[stat + 1 :])
                return self._replace(stats=stats, locked=self.locked | {stat} if lock else self.locked)

    def with_hp(self, side: Side, hp: int) -> "Ledger":
        return self._replace(hero_hp=hp) if side == "hero" else self._replace(monster_hp=hp)
