"""The things that a person has: weapons, injuries, reputations, an oath and habits."""

from dataclasses import dataclass
from typing import Annotated, Literal

from generator.files.schema import Model
from generator.systems.feud.rules.gear import Weapon
from generator.systems.feud.rules.kinds import Aim, Folded, Small, Trick
from generator.systems.feud.rules.schema import Rules

OATHBREAKER = "oathbreaker"
LOST_ARMS = ("lost-right-arm", "lost-left-arm")
LOST_LEGS = ("lost-right-leg", "lost-left-leg")


@dataclass(eq=False, slots=True)
class Held:
    """One particular weapon or shield."""

    weapon: Weapon
    marks: int = 0
    # Actions still needed to load it.
    unloaded: int = 0

    def copy(self) -> "Held":
        return Held(self.weapon, self.marks, self.unloaded)


@dataclass(frozen=True)
class Injury:
    marks: int
    name: str = ""
    treated: bool = False


@dataclass(frozen=True)
class Reputation:
    id: str
    name: str
    marks: int
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    negative: bool = False
    permanent: bool = False
    underlined: bool = False
    crossed: bool = False

    @staticmethod
    def known(rules: Rules, key: str, marks: int = 1) -> "Reputation":
        row = rules.reputations[key]
        marks = rules.most_marks if row.permanent else marks
        return Reputation(key, row.name, marks, row.helps, row.hinders, row.negative, row.permanent)

    def shift(self, tags: tuple[str, ...]) -> int:
        """In Marks. A crossed-out reputation keeps only its drawbacks."""
        helps = hinders = False
        for tag in tags:
            helps, hinders = helps or tag in self.helps, hinders or tag in self.hinders
        if not (helps or hinders) and self.id in tags:
            # Named outright, it applies whatever its tags.
            helps, hinders = not self.negative, self.negative
        return self.marks * ((helps and not self.crossed) - hinders)

    def concerns(self, tags: tuple[str, ...]) -> bool:
        return any(tag in tags for tag in (self.id, *self.helps, *self.hinders))


@dataclass(frozen=True)
class Oath:
    text: str
    risk: int


class Habits(Model):
    """How someone fights when nobody is choosing for them."""

    defence: Annotated[Literal["best", "block", "dodge", "counter", "none"], Folded] = "best"
    aim: Annotated[Aim, Folded] = "none"
    trick: Annotated[Trick, Folded] = "prone"
    # The Tear at which they make for the edge of the field. 0 is never.
    flees_at: Small = 0
    ruthless: bool = False
