"""One person on the field."""

from dataclasses import dataclass

from generator.systems.feud.rules.events import Token
from generator.systems.feud.rules.hexes import Hex
from generator.systems.feud.rules.kinds import Flip
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import net_flip
from generator.systems.feud.rules.targets import striking


@dataclass(eq=False)
class Fighter:
    number: int
    side: int
    person: Person
    at: Hex
    mounted: bool
    prone: bool
    stunned: bool = False
    fled: bool = False
    # These three are true only during their own turn.
    moved: bool = False
    riding: bool = False
    disengaged: bool = False
    free_attack: bool = True
    held_by: "Fighter | None" = None
    # The round in which they began to bleed, from which their minutes are counted.
    bled_from: int = 0

    @property
    def present(self) -> bool:
        return not (self.person.dead or self.fled)

    @property
    def active(self) -> bool:
        return not (self.person.dead or self.fled or self.stunned)

    @property
    def routed(self) -> bool:
        return 0 < self.person.habits.flees_at <= self.person.tear

    @property
    def reach(self) -> int:
        held = striking(self.person)
        return held.weapon.reach if held else 1

    @property
    def speed(self) -> int:
        if self.prone:
            return 1 if self.person.lame else 0
        return self.person.rules.fray.mount_speed if self.mounted else self.person.speed

    @property
    def flip(self) -> Flip | None:
        return net_flip("disadvantage" if self.prone else None, "disadvantage" if self.held_by else None)

    @property
    def token(self) -> Token:
        states = (
            ("dead", self.person.dead),
            ("fled", self.fled),
            ("stunned", self.stunned),
            ("prone", self.prone),
        )
        state = next((name for name, holds in states if holds), "standing")
        return Token(self.at, state, self.person.wear, self.person.tear)

    def fall(self) -> None:
        self.prone, self.mounted = True, False
