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
        changes = _heal(person, heal)
        eased = rules.night.roll(chance).total if length == "night" else person.wear
    person.rested = length == "hour"
    eased = min(eased, person.wear)
    person.wear -= eased
    return [Change(f"rest_{length}", number=eased), *changes, *(treat(person) if bandage else ())]


def treat(person: Person) -> list[Change]:
    """One bandage for each injury, the worst first."""
    changes = []
    for index, injury in sorted(enumerate(person.injuries), key=lambda each: -each[1].marks):
        if injury.treated:
            continue
        if BANDAGES in person.pack:
            person.use(BANDAGES)
            person.injuries[index] = replace(injury, treated=True)
        changes.append(Change("treated" if person.injuries[index].treated else "untreated", injury.name))
    return changes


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


def _heal(person: Person, name: str) -> list[Change]:
    injuries, changes = person.injuries, []
    places = [at for at, each in enumerate(injuries) if each.treated and fold(name) in ("", fold(each.name))]
    if name and not places:
        raise RefusedError("not_treated", name)
    if places:
        at = max(places, key=lambda each: injuries[each].marks)
        injuries[at] = replace(injuries[at], marks=max(0, injuries[at].marks - person.rules.rest.heals))
        changes.append(
            Change("mends" if injuries[at].marks else "healed", injuries[at].name, injuries[at].marks)
        )
    person.injuries = [replace(each, treated=False) for each in injuries if each.marks]
    return changes
