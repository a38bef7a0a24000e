"""Traits: classes, gear, advances, armour, and whatever else is had from the start of a battle."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.files.names import fold
from generator.files.schema import Id, OpenModel
from generator.game.fields import Icon, Name
from generator.systems.hwaet.rules.effects import Modifier, SideField, StatId
from generator.systems.hwaet.rules.specials import Adjusting, Condition, Trigger

MOST_TRAITS, MOST_HELD = 100, 20
# In place of a kind.
ANY_KIND = "any"
TRAIT = "trait:"
WHENS = ("battle-start", "round-start", "before-action", "success", "failure")


def _by_stat(typed: object) -> object:
    """A spreadsheet's cell reads "STR +1, DEX -1", or "+1 STR"."""
    if not isinstance(typed, str):
        return typed
    changes = {}
    for part in filter(str.strip, re.split("[,;]", typed.replace("−", "-").replace("–", "-"))):
        found = re.fullmatch(r"\s*(?:([+-]?\d+)\s+(\S+)|([^\s:+]+?)\s*:?\s*([+-]?\d+))\s*", part)
        if not found:
            raise ValueError(f'"{part.strip()}" should be a stat and its change, such as STR +1.')
        changes[found[2] or found[3]] = found[1] or found[4]
    return changes


class Trait(Adjusting, OpenModel):
    """Its `damage_dealt` and `damage_taken` are its owner's."""

    name: Name
    # Such as class or gear. rules.yaml says how many of each kind a hero gets.
    kind: Annotated[str, Field(max_length=40)] = ""
    of: SideField = "hero"
    description: str = ""
    stats: Annotated[dict[StatId, Modifier], BeforeValidator(_by_stat)] = Field(default_factory=dict)
    hp: Modifier = 0
    triggers: tuple[Trigger, ...] = ()
    conditions: dict[Id, Condition] = Field(default_factory=dict)
    # Printed in place of the generated rules.
    text: str = ""
    icon: Icon | None = None
    copies: Annotated[int, Field(ge=0, le=99)] = 1

    @model_validator(mode="after")
    def _suits_a_trait(self) -> Self:
        if self.stats and self.of == "monster":
            raise ValueError("A monster has no stats. To make it harder to beat, write `target: 1`.")
        if wrong := [each.when for each in self.triggers if each.when not in WHENS]:
            raise ValueError(f'A trait has no "{wrong[0]}". Its triggers can be: {", ".join(WHENS)}.')
        return self

    def is_for_heroes(self, *kinds: str) -> bool:
        return self.of == "hero" and (ANY_KIND in kinds or fold(self.kind) in kinds)

    def as_condition(self) -> Condition:
        """As the round plays it: a condition that is always there, with damage from the hero's side."""
        dealt, taken = (self.damage_dealt, self.damage_taken)[:: 1 if self.of == "hero" else -1]
        return Condition.model_construct(
            name=self.name,
            of=self.of,
            roll=self.roll,
            target=self.target,
            damage_dealt=dealt,
            damage_taken=taken,
            actions=self.actions,
            triggers=self.triggers,
        )
