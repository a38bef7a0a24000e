"""The bleeding clock, which runs the same in a fray and out of one."""

from typing import NamedTuple

from generator.engine.chance import Chance
from generator.systems.feud.rules.fame import Change, RefusedError
from generator.systems.feud.rules.gear import BANDAGES
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import SaveRoll
from generator.systems.feud.rules.wounds import Reprieve, face_death


class Minute(NamedTuple):
    number: int
    save: SaveRoll | None = None
    reprieved: bool = False


def clock(person: Person) -> tuple[str, int]:
    """Bleeding fills its Marks, and Dying starts a minute later with none."""
    minutes, most = person.bleeding or 0, person.rules.most_marks
    return ("bleeding", minutes) if minutes <= most else ("dying", minutes - most - 1)


def lose_minute(person: Person, chance: Chance, reprieve: Reprieve) -> Minute:
    person.bleeding = (person.bleeding or 0) + 1
    stage, marks = clock(person)
    if stage == "bleeding" or not marks:
        return Minute(person.bleeding)
    save = person.save(chance, "grit", marks, "death")
    return Minute(person.bleeding, save, face_death(person, save, reprieve))


def minutes_of_grace(person: Person) -> int:
    """Until their next Save against death, if nobody helps."""
    return max(1, person.rules.most_marks + 2 - (person.bleeding or 0))


def minutes_left(person: Person, chance: Chance) -> int:
    """One roll of how long they would last if nobody helped. They themselves are left as they are."""
    fading, minutes = person.copy(), 0
    while not fading.dead:
        lose_minute(fading, chance, lambda _: False)
        minutes += 1
    return minutes


def bind(patient: Person, medic: Person | None) -> Change:
    """With no medic, the bandage is that of someone whose pack is not counted."""
    if patient.bleeding is None:
        raise RefusedError("not_bleeding")
    if medic:
        if BANDAGES not in medic.pack:
            raise RefusedError("no_bandage")
        medic.use(BANDAGES)
    patient.bleeding = None
    return Change("bound")
