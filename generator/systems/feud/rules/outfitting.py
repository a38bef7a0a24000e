"""A new hero's scores, and the spending of their silver."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.engine.chance import Chance, Seeded, pick
from generator.systems.feud.rules.gear import Armour, Helm, Item, Weapon, find
from generator.systems.feud.rules.kinds import STATS
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.schema import Purchase
from generator.systems.feud.rules.targets import can_use
from generator.systems.feud.rules.traits import Held


def roll_scores(person: Person, chance: Seeded) -> Person:
    creation, dice = person.rules.creation, chance.stream("stats")
    stats = {stat: creation.stats.roll(dice).total for stat in STATS}
    return replace(person, stats=stats, silver=creation.silver.roll(chance.stream("silver")).total)


def outfit(
    person: Person,
    chance: Chance,
    stops: Sequence[Purchase] = (),
    suits: Callable[[Person], bool] = lambda _: True,
) -> Person:
    """By the game's own list, unless given `stops`. `suits` sees them after each purchase, and may forbid it."""
    for stop in stops or person.rules.creation.shopping:
        tried = (_with(person, find("item", name, person.gear.items)) for name in stop.items)
        # What adds no Weary Mark is always welcome, however laden they are already.
        good = [
            each for each in tried if each and each.weary <= max(stop.weary, person.weary) and suits(each)
        ]
        if good:
            person = good[0] if stop.take == "first" else pick(chance, good)
    return person


def _with(person: Person, item: Item) -> Person | None:
    """The same person after buying this, if they can pay for it and use it."""
    if item.cost > person.silver:
        return None
    buyer = person.copy()
    buyer.silver -= item.cost
    if isinstance(item, Weapon):
        fits = _arm(buyer, Held(item))
    elif isinstance(item, Armour):
        fits, buyer.armour = not buyer.armour, item
    elif isinstance(item, Helm):
        fits, buyer.helm = not buyer.helm, item
    else:
        fits = item.id not in buyer.pack
        buyer.pack[item.id] = buyer.gear.supplies[item.id].bundle
    if not fits or buyer.silver < 0:
        return None
    buyer.weigh()
    return buyer


def _arm(buyer: Person, held: Held) -> bool:
    weapon, main = held.weapon, buyer.weapon
    if weapon.shield:
        free = not buyer.off_hand and not (main and (main.weapon.two_hands or main.weapon.melee.one_handed))
        buyer.off_hand = held
        return free
    if main:
        # A second weapon is for those whose first is shot or thrown.
        buyer.spare.append(held)
        return main.weapon.id in buyer.gear.lists.ranged and main.weapon is not weapon
    buyer.weapon = held
    if weapon.missile and (key := weapon.missile.row.ammunition):
        buyer.pack[key] = buyer.gear.supplies[key].bundle
        buyer.silver -= buyer.gear.supplies[key].cost
    return not weapon.shoots or can_use(buyer, held)
