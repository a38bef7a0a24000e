"""Heroes to hand to a newcomer: rolled and equipped by the rules, but unlike each other and not yet Weary."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.gear import BANDAGES, Weapon, find
from generator.systems.feud.rules.kinds import Stat
from generator.systems.feud.rules.outfitting import outfit, roll_scores
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.schema import Purchase
from generator.systems.once import once

READY_MADE_HEROES = 6
# Rolling scores is quick and shopping is slow, so only the most promising go shopping.
ROLLED, EQUIPPED = 24, 12


class Calling(NamedTuple):
    """A way to fight."""

    likes: Callable[[Weapon], object]
    stat: Stat = "body"
    shield: bool = False


SHIELD = Calling(lambda arm: not (arm.shoots or arm.melee.one_handed), shield=True)
BOW = Calling(lambda arm: arm.missile and arm.missile.row.ammunition, "move")
TWO_HANDS = Calling(lambda arm: arm.melee.one_handed and not arm.melee.long)
POLEARM = Calling(lambda arm: arm.melee.long)
NIMBLE = Calling(lambda arm: not arm.shoots, "move")
CALLINGS = (SHIELD, BOW, TWO_HANDS, POLEARM, SHIELD, NIMBLE)


def ready_made_heroes(feud: Feud, count: int | None = None) -> list[Person]:
    return [each.copy() for each in _rolled(feud, count or READY_MADE_HEROES)]


@once
def _rolled(feud: Feud, count: int) -> list[Person]:
    heroes: list[Person] = []
    callings = islice(cycle(CALLINGS), count) if feud.rolls_people else ()
    for number, calling in enumerate(callings, 1):
        chance = Seeded(feud.game.seed, "hero", number)
        heroes.append(
            trained(feud.roll_unarmed(chance, heroes), calling, chance, heroes[1 - len(CALLINGS) :])
        )
    return heroes


def trained(person: Person, calling: Calling, chance: Seeded, unlike: Sequence[Person] = ()) -> Person:
    """With the first scores and gear that suit the calling or, where a game's gear allows none, the nearest."""
    taken = [held.weapon for each in unlike for held in each.in_hand]

    def suits(buyer: Person) -> bool:
        is_new = all(each.weapon not in taken for each in buyer.in_hand)
        return bool(buyer.weapon and calling.likes(buyer.weapon.weapon) and is_new and not buyer.weary)

    streams = [chance.stream("try", number) for number in range(ROLLED)]
    rolled = [(roll_scores(person, each), each.stream("shopping")) for each in streams]
    rolled.sort(
        key=lambda each: each[0].stats[calling.stat] < max(each[0].stats["body"], each[0].stats["move"])
    )
    tried = []
    for recruit, dice in rolled[:EQUIPPED]:
        tried.append(outfit(recruit, dice, _stops(person, calling), suits))
        if all(_merits(calling, tried[-1])):
            return tried[-1]
    tried += [outfit(recruit, dice) for recruit, dice in rolled[:3]]
    return max(tried, key=lambda each: _merits(calling, each))


def _stops(person: Person, calling: Calling) -> list[Purchase]:
    """A shield comes straight after the weapon, before armour has taken up the Load."""
    stops, gear = person.rules.creation.shopping, person.gear

    def is_urgent(stop: Purchase) -> bool:
        sold = (find("item", name, gear.items).id for name in stop.items)
        return calling.shield and any(each in gear.lists.shields for each in sold)

    return [*stops[:1], *sorted(stops[1:], key=is_urgent, reverse=True)]


def _merits(calling: Calling, person: Person) -> tuple[bool, ...]:
    """The weightiest first."""
    held = person.weapon
    return (
        held is not None,
        not person.weary,
        bool(held and calling.likes(held.weapon)) and (bool(person.off_hand) or not calling.shield),
        BANDAGES in person.pack,
        bool(person.armour),
    )
