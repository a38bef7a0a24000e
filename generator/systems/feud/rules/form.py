"""What a fighter's gear and wounds come to. Every turn asks, and the answer seldom changes."""

from generator.systems.feud.rules.gear import Weapon
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.targets import Guard, guards, strike_target, striking, wielded


class Form:
    def __init__(self, person: Person) -> None:
        held = striking(person)
        self.reach = held.weapon.reach if held else 1
        self.speed, self.lame = person.speed, person.lame
        self.routed = 0 < person.habits.flees_at <= person.tear
        self.strike_target = strike_target(person, wielded(person, held))
        self._guards: dict[tuple[str, int] | None, list[Guard]] = {}

    def guards(self, person: Person, against: Weapon | None, distance: int) -> list[Guard]:
        key = (against.id, distance) if against else None
        if key not in self._guards:
            self._guards[key] = guards(person, against, distance)
        return self._guards[key]


class Forms:
    """The forms that one person has been in, in all the frays that they began alike."""

    def __init__(self) -> None:
        self._known: dict[object, Form] = {}

    def of(self, person: Person) -> Form:
        # All that a fray can change and that a form depends on. A lost limb is a reputation.
        state = (
            person.weapon and person.weapon.weapon.id,
            person.off_hand and person.off_hand.weapon.id,
            person.weary,
            person.tear,
            *[each.id for each in person.reputations],
        )
        if state not in self._known:
            self._known[state] = Form(person)
        return self._known[state]
