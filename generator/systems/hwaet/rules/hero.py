"""Heroes, and rolling them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from generator.engine.chance import Chance, pick
from generator.systems.hwaet.rules.schema import Creation, Rules
from generator.systems.hwaet.rules.traits import Trait


@dataclass(frozen=True)
class Hero:
    stats: Mapping[str, int]
    hp: int
    # The stat whose bonus the hero has, if any.
    bonus: str | None
    name: str = ""
    # Rolled story, by the id of its table.
    details: Mapping[str, str] = field(default_factory=dict)
    # Added to action rolls by an heir who faces the parent's killer.
    vengeance: int = 0
    # What earlier battles have left: HP not yet regained, and stats that can never rise.
    wounds: int = 0
    locked: frozenset[str] = frozenset()
    # The stats and HP above include what these add.
    traits: Mapping[str, Trait] = field(default_factory=dict)

    def with_traits(self, gained: Mapping[str, Trait]) -> "Hero":
        """No stat falls below 0 or rises once it is locked, and HP stays at 1 or more."""
        stats = {}
        for stat, value in self.stats.items():
            change = sum(each.stats.get(stat, 0) for each in gained.values())
            stats[stat] = max(0, value + (min(0, change) if stat in self.locked else change))
        hp = max(1, self.hp + sum(each.hp for each in gained.values()))
        return replace(
            self, stats=stats, hp=hp, wounds=min(self.wounds, hp - 1), traits={**self.traits, **gained}
        )

    def without_traits(self) -> "Hero":
        """The numbers that a hero's file holds."""
        traits = self.traits.values()
        stats = {
            stat: max(0, value - sum(each.stats.get(stat, 0) for each in traits))
            for stat, value in self.stats.items()
        }
        return replace(self, stats=stats, hp=max(1, self.hp - sum(each.hp for each in traits)), traits={})


def roll_hero(rules: Rules, chance: Chance, raise_stat: str | None = None, prefer: str | None = None) -> Hero:
    """`raise_stat` and `prefer` are the player's two choices; left out, they are made at random."""
    creation = rules.creation
    stats = {stat: creation.stat_dice.roll(chance).total for stat in rules.stats}
    weak, feeble = creation.consolation(max(stats.values()))
    if creation.weak_stats and max(stats.values()) <= creation.weak_stats.at_most:
        stats[raise_stat or pick(chance, rules.stats)] += weak
    hp = creation.hp_dice.roll(chance).total + stats.get(creation.hp_stat or "", 0) + feeble
    highest = highest_stats(stats)
    bonus = prefer if prefer in highest else pick(chance, highest)
    return Hero(stats, max(1, hp), bonus if bonus and rules.bonus_of(bonus) else None)


def highest_stats(stats: Mapping[str, int]) -> list[str]:
    return [stat for stat, value in stats.items() if value == max(stats.values())]


def most_hp(creation: Creation) -> int:
    """The highest HP that can be rolled, which is how long a blank sheet's track must be."""

    def with_best(rolled: int) -> int:
        weak, feeble = creation.consolation(rolled)
        return creation.hp_dice.highest + (rolled + weak if creation.hp_stat else 0) + feeble

    return max(map(with_best, creation.stat_dice.totals))
