"""How dangerous a monster is, judged by how a few typical heroes fare against it."""

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from generator.battle.danger import danger
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.schema import Rules

if TYPE_CHECKING:
    from generator.systems.hwaet.odds.service import Odds

STEPS = (90, 80, 65, 50)
# Each typical hero's stats, as fractions of the way up the stat dice.
_BUILDS = ((0.6, 0.4, 0.4, 0.1), (0.4, 0.6, 0.1, 0.4), (0.1, 0.4, 0.6, 0.6))


class Rating(NamedTuple):
    danger: int
    victory: float
    exact: bool


def typical_heroes(rules: Rules) -> list[Hero]:
    """The game's own `panel`, or three heroes of middling rolls. None has a bonus."""
    if rules.panel:
        return [Hero({stat: each[stat] for stat in rules.stats}, each["HP"], None) for each in rules.panel]
    return [typical_hero(rules, build) for build in _BUILDS]


def typical_hero(rules: Rules, build: tuple[float, ...]) -> Hero:
    creation = rules.creation
    totals = creation.stat_dice.totals
    stats = {
        stat: totals[int(build[index % len(build)] * len(totals))] for index, stat in enumerate(rules.stats)
    }
    hp = (creation.hp_dice.lowest + creation.hp_dice.highest + 1) // 2 + stats.get(creation.hp_stat or "", 0)
    return Hero(stats, max(1, hp), None)


def rate(odds: "Odds", monster_id: str, monster_hp: int | None = None) -> Rating:
    chances = [odds.chance(hero, monster_id, monster_hp) for hero in typical_heroes(odds.hwaet.rules)]
    victory = fmean(chance.victory for chance in chances)
    return Rating(danger(victory, STEPS), victory, not any(chance.too_large for chance in chances))
