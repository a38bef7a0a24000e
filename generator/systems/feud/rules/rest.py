"""Rest, bandages and repairs."""

from dataclasses import replace
from fractions import Fraction

from generator.engine.chance import Chance
from generator.files.names import fold
from generator.systems.feud.rules.fame import Change, RefusedError
from generator.systems.feud.rules.gear import BANDAGES
from generator.systems.feud.rules.kinds import half_up
from generator.systems.feud.rules.person import Person


def rest(person: Person, length: str, chance: Chance, heal: str = "", bandage: bool = True) -> list[Change]:
    """An hour, a night or a day. Wounds are dressed when it ends."""
    rules, changes = person.rules.rest, []
    if person.bleeding is not None:
        raise RefusedError("bleeding")
    if length == "hour":
        if person.rested:
            raise RefusedError("rested")
        eased = rules.hour.roll(chance).total
    else:
        changes = _tend_first(person, heal) if length == "day" and bandage else []
        changes += _heal(person, heal)
        eased = rules.night.roll(chance).total if length == "night" else person.wear
    person.rested = length == "hour"
    eased = min(eased, person.wear)
    person.wear -= eased
    return [Change(f"rest_{length}", number=eased), *changes, *(treat(person) if bandage else ())]


def treat(person: Person) -> list[Change]:
    """One bandage for each injury, the worst first."""
    return [_dress(person, at) for at in _worst_first(person) if not person.injuries[at].treated]


def repair(person: Person) -> list[Change]:
    changes = []
    for held in (*person.in_hand, *person.spare):
        price = half_up(Fraction(held.weapon.cost * held.marks, person.rules.rest.repair_share))
        if held.marks and price > person.silver:
            changes.append(Change("unrepaired", held.weapon.name, price))
        elif held.marks:
            person.silver, held.marks = person.silver - price, 0
            changes.append(Change("repaired", held.weapon.name, price))
    person.weigh()
    return changes


def _worst_first(person: Person, name: str = "") -> list[int]:
    """The places of their injuries, or of those with this name."""
    places = (at for at, each in enumerate(person.injuries) if fold(name) in ("", fold(each.name)))
    return sorted(places, key=lambda at: -person.injuries[at].marks)


def _of_injury(kind: str, person: Person, at: int, number: int = 0) -> Change:
    name = person.injuries[at].name
    alike = [place for place, each in enumerate(person.injuries) if each.name == name]
    return Change(kind, name, number, (alike.index(at) + 1, len(alike)) if alike[1:] else None)


def _dress(person: Person, at: int) -> Change:
    injury = person.injuries[at]
    if BANDAGES not in person.pack:
        return _of_injury("untreated", person, at)
    person.use(BANDAGES)
    person.injuries[at] = replace(injury, treated=True)
    return _of_injury("treated", person, at)


def _tend_first(person: Person, name: str) -> list[Change]:
    """A day has room to dress the injury that is to heal. A bandage on any other would be wasted."""
    places = _worst_first(person, name)
    is_ready = any(person.injuries[at].treated for at in places)
    if is_ready or not places or BANDAGES not in person.pack:
        return []
    return [_dress(person, places[0])._replace(kind="tended")]


def _heal(person: Person, name: str) -> list[Change]:
    injuries, changes = person.injuries, []
    places = [at for at in _worst_first(person, name) if injuries[at].treated]
    if name and not places:
        raise RefusedError("not_treated", name)
    if places:
        at = places[0]
        injuries[at] = replace(injuries[at], marks=max(0, injuries[at].marks - person.rules.rest.heals))
        left = injuries[at].marks
        changes.append(_of_injury("mends" if left else "healed", person, at, left))
    person.injuries = [replace(each, treated=False) for each in injuries if each.marks]
    return changes
