"""The numbers to roll under in a fight. Sheets and cards print the same ones that the fray uses."""

from typing import NamedTuple

from generator.systems.feud.rules.gear import Missile, Weapon
from generator.systems.feud.rules.kinds import Defence, Stat
from generator.systems.feud.rules.orders import Stunt
from generator.systems.feud.rules.person import HANDS, Hand, Person
from generator.systems.feud.rules.traits import Held


class Guard(NamedTuple):
    """One way to answer an attack. With nothing held, it is done by footwork or bare hands."""

    defence: Defence
    hand: Hand | None
    target: int
    stunt: Stunt | None = None


NO_GUARD = Guard("none", None, 0)


def wielded(person: Person, held: Held | None) -> Weapon:
    return held.weapon if held else person.gear.unarmed


def striking(person: Person) -> Held | None:
    return person.weapon or person.off_hand


def grip(person: Person, weapon: Weapon) -> int:
    """The penalty for using in one hand what wants two."""
    penalty = weapon.melee.one_handed
    return penalty if penalty and ((person.weapon and person.off_hand) or person.hands < 2) else 0


def strike_target(person: Person, weapon: Weapon) -> int:
    return person.target("body", "strike", "attack") + weapon.melee.attack - grip(person, weapon)


def block_target(person: Person, weapon: Weapon) -> int:
    return person.target("body", "block", "defence") + weapon.melee.defence - grip(person, weapon)


def counter_target(person: Person, weapon: Weapon) -> int:
    bonus = weapon.melee.defence + weapon.melee.counter
    return person.target("body", "counter", "defence") + bonus - grip(person, weapon)


def dodge_target(person: Person) -> int:
    return person.target("move", "dodge", "defence")


def stunt_target(person: Person, stunt: Stunt, use: str) -> int:
    return person.target(stunt.stat, use) + stunt.modifier


def improvised_guard(person: Person, stunt: Stunt) -> Guard:
    return Guard("improvised", None, stunt_target(person, stunt, "defence"), stunt)


def shot_target(person: Person, missile: Missile) -> int:
    stat: Stat = "body" if missile.thrown else "move"
    return person.target(stat, "throw" if missile.thrown else "shoot", "attack")


def extra_bands(person: Person, missile: Missile, distance: int) -> int | None:
    """Range bands past the first, or None where nothing of the shot would be left."""
    extra = (distance - 1) // missile.range(person.stats["body"])
    return extra if extra <= missile.weight else None


def can_use(person: Person, held: Held) -> bool:
    """Whether they have the hands, the strength and the ammunition to shoot or throw this."""
    missile = held.weapon.missile
    if missile is None or person.stats["body"] < missile.row.needs_body:
        return False
    if missile.row.two_hands and (person.hands < 2 or len(person.in_hand) > 1):
        return False
    return not missile.row.ammunition or missile.row.ammunition in person.pack


def guards(person: Person, against: Weapon | None, distance: int) -> list[Guard]:
    """Every legal answer to a weapon in melee or, given none, to a missile."""
    armed = [(hand, held.weapon) for hand in HANDS if (held := person.held_in(hand))]
    found = [Guard("dodge", None, dodge_target(person))]
    for hand, weapon in armed:
        if against or weapon.shield:
            found.append(Guard("block", hand, block_target(person, weapon)))
    if against is None:
        return found
    fists = person.gear.unarmed
    if against is fists and len(armed) < person.hands:
        found.append(Guard("block", None, block_target(person, fists)))
    answers: list[tuple[Hand | None, Weapon]] = [*armed] or [(None, fists)]
    for answering, weapon in answers:
        if distance <= weapon.reach:
            found.append(Guard("counter", answering, counter_target(person, weapon)))
    return found
