"""Measuring a whole game: its foes, and what each piece of gear, stat and habit does for the panel."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from generator.engine.progress import Progress
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.danger import Rating, meeting, rating_duels
from generator.systems.feud.odds.trials import Run, Tally, runs_of, simulate_each
from generator.systems.feud.rules.gear import UNARMED, Item, Weapon
from generator.systems.feud.rules.kinds import STATS, Stat
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.traits import Held

USUAL_DUELS = 1500
STAT_STEP = 2
HABITS = (
    ("defence", "block"), ("defence", "dodge"), ("defence", "counter"),
    ("aim", "high"), ("aim", "low"), ("trick", "disarm"), ("trick", "grapple"),
)  # fmt: skip
# In each group, the row of those who go without, or who are left as they are.
CONTROL = ""

Refit = Callable[[Person], Person]


class Row(NamedTuple):
    tally: Tally
    item: Item | None = None
    # The BODY that some of the panel had to be raised to, to use it.
    raised_to: int = 0


@dataclass(frozen=True)
class Balance:
    feud: Feud
    # The most dangerous first.
    ratings: dict[str, Rating]
    # The whole panel against as many of each foe.
    skirmishes: dict[str, Tally]
    # By group, and then by id, the best first.
    groups: dict[str, dict[str, Row]]


def measure(feud: Feud, duels: int, seed: int, working_on: Progress) -> Balance:
    asked, typical, rows = dict[tuple[str, str], list[Run]](), feud.typical_heroes, []
    for key, foe in feud.foes.items():
        asked["ratings", key] = rating_duels(feud, key)
        asked["skirmishes", key] = runs_of(
            [meeting(typical, [foe.person] * len(typical))], ceil(duels / 5), seed
        )
    for group, key, item, refit in _variants(feud):
        heroes = [refit(hero) for hero in typical]
        setups = [meeting([hero], [foe.person]) for hero in heroes for foe in feud.foes.values()]
        raised = [
            new.stats["body"]
            for new, old in zip(heroes, typical, strict=True)
            if item and new.stats != old.stats
        ]
        asked[group, key] = runs_of(setups, ceil(duels / len(setups)), seed)
        rows.append((group, key, item, max(raised, default=0)))
    tallies = simulate_each(asked, working_on)
    ratings = {key: Rating.of(tallies["ratings", key]) for key in feud.foes}
    groups: dict[str, dict[str, Row]] = {}
    for group, key, item, raised_to in rows:
        groups.setdefault(group, {})[key] = Row(tallies[group, key], item, raised_to)
    return Balance(
        feud,
        dict(sorted(ratings.items(), key=lambda each: each[1].tally.victory.value)),
        {key: tallies["skirmishes", key] for key in feud.foes},
        {
            group: dict(sorted(rows.items(), key=lambda each: -each[1].tally.victory.value))
            for group, rows in groups.items()
        },
    )


def _variants(feud: Feud) -> Iterator[tuple[str, str, Item | None, Refit]]:
    gear = feud.gear
    for key, weapon in gear.weapons.items():
        if weapon.shield:
            yield "shields", key, weapon, partial(_shielded, weapon)
        elif key != UNARMED:
            yield "weapons", key, weapon, partial(_armed, weapon)
    yield "weapons", CONTROL, None, partial(replace, weapon=None, off_hand=None, spare=[])
    yield "shields", CONTROL, None, partial(_shielded, None)
    for key, suit in (*gear.armour.items(), (CONTROL, None)):
        yield "armour", key, suit, partial(replace, armour=suit)
    for key, helm in (*gear.helms.items(), (CONTROL, None)):
        yield "helms", key, helm, partial(replace, helm=helm, liner=None)
    for stat in STATS:
        yield "stats", stat, None, partial(_trained, stat)
    for habit, value in HABITS:
        yield "habits", f"{habit}.{value}", None, partial(_in_the_habit, habit, value)
    for group in ("stats", "habits"):
        yield group, CONTROL, None, Person.copy


def _armed(weapon: Weapon, hero: Person) -> Person:
    """With this alone, and whatever it takes to use it."""
    stats, pack = dict(hero.stats), dict(hero.pack)
    if weapon.shoots and weapon.missile:
        stats["body"] = max(stats["body"], weapon.missile.row.needs_body)
        if shot := weapon.missile.row.ammunition:
            pack[shot] = hero.gear.supplies[shot].bundle
    return replace(hero, weapon=Held(weapon), off_hand=None, spare=[], stats=stats, pack=pack)


def _shielded(shield: Weapon | None, hero: Person) -> Person:
    """Someone with both hands on a bow stays as they are."""
    if hero.hands < 2 or (hero.weapon and hero.weapon.weapon.two_hands):
        return hero
    return replace(hero, off_hand=Held(shield) if shield else None)


def _trained(stat: Stat, hero: Person) -> Person:
    return replace(hero, stats=hero.stats | {stat: hero.stats[stat] + STAT_STEP})


def _in_the_habit(habit: str, value: str, hero: Person) -> Person:
    return replace(hero, habits=hero.habits.model_copy(update={habit: value}))
