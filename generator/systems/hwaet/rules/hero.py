"""Heroes, and rolling them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.engine.chance import Chance, pick
from generator.systems.hwaet.rules.schema import Creation, Rules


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


def roll_hero(rules: Rules, chance: Chance, raise_stat: str | None = None, prefer: str | None = None) -> Hero:
    """`raise_stat` and `prefer` are the player's two choices; left out, they are made at random."""
    creation = rules.creation
    stats = {stat: creation.stat_dice.roll(chance).total for stat in rules.stats}
    best_rolled = max(stats.values())
    if best_rolled <= creation.weak_stats.at_most:
        stats[raise_stat or pick(chance, rules.stats)] += creation.weak_stats.gain
    hp = creation.hp_dice.roll(chance).total + stats[creation.hp_stat]
    if best_rolled <= creation.feeble_stats.at_most:
        hp += creation.feeble_stats.gain
    highest = highest_stats(stats)
    bonus = prefer if prefer in highest else pick(chance, highest)
    return Hero(stats, max(1, hp), bonus if bonus and rules.bonus_of(bonus) else None)


def highest_stats(stats: Mapping[str, int]) -> list[str]:
    return [stat for stat, value in stats.items() if value == max(stats.values())]


def most_hp(creation: Creation) -> int:
    """The highest HP that can be rolled, which is how long a blank sheet's track must be."""

    def with_best(rolled: int) -> int:
        weak = creation.weak_stats.gain if rolled <= creation.weak_stats.at_most else 0
        feeble = creation.feeble_stats.gain if rolled <= creation.feeble_stats.at_most else 0
        return creation.hp_dice.highest + rolled + weak + feeble

    return max(map(with_best, creation.stat_dice.totals))
