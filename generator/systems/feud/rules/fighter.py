"""One person on the field."""

from dataclasses import dataclass

from generator.systems.feud.rules.events import Token
from generator.systems.feud.rules.form import Form, Forms
from generator.systems.feud.rules.hexes import Hex
from generator.systems.feud.rules.kinds import Flip
from generator.systems.feud.rules.person import Person


@dataclass(eq=False, slots=True)
class Fighter:
    number: int
    side: int
    person: Person
    at: Hex
    mounted: bool
    prone: bool
    forms: Forms
    # Call `take_stock` after any change to the person's gear or wounds.
    form: Form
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

    def take_stock(self) -> None:
        self.form = self.forms.of(self.person)

    def copy(self) -> "Fighter":
        """As they are between turns."""
        return Fighter(
            self.number, self.side, self.person.copy(), self.at, self.mounted, self.prone, self.forms, self.form,
            self.stunned, self.fled, free_attack=self.free_attack, held_by=self.held_by, bled_from=self.bled_from,
        )  # fmt: skip

    @property
    def present(self) -> bool:
        return not (self.person.dead or self.fled)

    @property
    def active(self) -> bool:
        return not (self.person.dead or self.fled or self.stunned)

    @property
    def speed(self) -> int:
        if self.prone:
            return 1 if self.form.lame else 0
        return self.person.rules.fray.mount_speed if self.mounted else self.form.speed

    @property
    def flip(self) -> Flip | None:
        return "disadvantage" if self.prone or self.held_by else None

    @property
    def state(self) -> str:
        if not self.present:
            return "dead" if self.person.dead else "fled"
        return "stunned" if self.stunned else "prone" if self.prone else "standing"

    @property
    def token(self) -> Token:
        return Token(self.at, self.state, self.person.wear, self.person.tear)

    def fall(self) -> None:
        self.prone, self.mounted = True, False
