"""Specials, and the conditions that they leave behind."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from generator.engine.cards import JOKER, Suit
from generator.files.names import fold
from generator.files.schema import Id, Model
from generator.game.fields import Name, listed
from generator.systems.hwaet.rules.effects import Amount, Effects, Modifier, SideField

LONGEST_TIMER = 20
MODIFIERS = ("roll", "target", "damage_dealt", "damage_taken")

When = Literal[
    "battle-start",
    "landing",
    "landing-again",
    "round-start",
    "before-action",
    "success",
    "failure",
    "forfeit",
    "timer-out",
    "counter-full",
]
SuitField = Annotated[str, AfterValidator(lambda typed: JOKER if fold(typed) == "jokers" else fold(typed))]
# Other wordings of a story, for when it happens again.
Retold = Annotated[
    tuple[str, ...], BeforeValidator(lambda typed: [typed] if isinstance(typed, str) else typed)
]


class Trigger(Model):
    when: Annotated[When, BeforeValidator(lambda typed: fold(str(typed)))]
    # For success and failure: only with these actions, and only against these suits.
    actions: Annotated[tuple[Id, ...], listed] = ()
    suits: Annotated[tuple[SuitField, ...], listed] = ()
    effects: Effects
    # How a report tells it, with {hero} and {monster}.
    story: str = ""
    retold: Retold = ()

    @model_validator(mode="after")
    def _filters_need_a_roll(self) -> Self:
        if (self.actions or self.suits) and self.when not in ("success", "failure"):
            raise ValueError('"actions" and "suits" only go with `when: success` or `when: failure`.')
        return self

    def fires(self, when: When, action: str, suit: Suit | None) -> bool:
        return (
            self.when == when
            and (not self.actions or action in self.actions)
            and (not self.suits or suit in self.suits)
        )


class Adjusting(Model):
    """What a condition or a trait adds to a round."""

    roll: Modifier = 0
    target: Modifier = 0
    damage_dealt: Modifier = 0
    damage_taken: Modifier = 0
    # Those four count only with these actions.
    actions: Annotated[tuple[Id, ...], listed] = ()

    @model_validator(mode="after")
    def _actions_narrow_something(self) -> Self:
        if self.actions and not self.adjusts:
            raise ValueError(f'"actions" says when {", ".join(MODIFIERS)} count, and none of them is given.')
        return self

    @property
    def adjusts(self) -> bool:
        return any(getattr(self, key) for key in MODIFIERS)

    def counts_with(self, action: str) -> bool:
        return not self.actions or action in self.actions


class Condition(Adjusting):
    # Completes "You are …".
    name: Name
    of: SideField = "hero"
    timer: Amount | None = None
    # Whether landing again starts the timer afresh.
    restarts: bool = False
    counter: Annotated[int, Field(ge=1, le=LONGEST_TIMER)] | None = None
    # Declares that it is meant to last until the battle ends.
    endless: bool = False
    allows: Annotated[tuple[Id, ...], listed] | None = None
    triggers: tuple[Trigger, ...] = ()
    # Completes "If you succeed, you …", in place of "are no longer …".
    escape: str = ""
    # Printed in place of the generated rules.
    text: str = ""

    @model_validator(mode="after")
    def _clocks_exist(self) -> Self:
        if self.timer and not 1 <= self.timer.lowest <= self.timer.highest <= LONGEST_TIMER:
            raise ValueError(f"A timer has to run for 1 to {LONGEST_TIMER} rounds.")
        if not self.timer and (self.restarts or self.on("timer-out")):
            raise ValueError(
                "This condition has no timer to restart or run out. Add a line such as `timer: 3`."
            )
        if self.on("battle-start"):
            raise ValueError(
                'Nobody has a condition as a battle starts. Use "landing", or give this to a trait.'
            )
        if not self.counter and self.on("counter-full"):
            raise ValueError("This condition has no counter to fill. Add a line such as `counter: 2`.")
        return self

    def on(self, when: When) -> list[Trigger]:
        return [trigger for trigger in self.triggers if trigger.when == when]


class Special(Model):
    name: Name
    flavour: str = ""
    story: str = ""
    retold: Retold = ()
    effects: Annotated[Effects, Field(min_length=1)]
    conditions: dict[Id, Condition] = Field(default_factory=dict)
    text: str = ""
