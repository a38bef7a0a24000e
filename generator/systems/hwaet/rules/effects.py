"""The closed vocabulary of effects that specials, conditions and the outcome table are written in."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from generator.engine.dice import Dice
from generator.files.names import fold, fold_key
from generator.files.schema import AnyCase, Id, Model
from generator.game.fields import OrdinaryDice

LARGEST_AMOUNT = 999

Side = Literal["hero", "monster"]
SideField = Annotated[Side, AnyCase]
StatId = Annotated[str, AfterValidator(lambda typed: fold(typed).upper())]


def is_none(typed: object) -> bool:
    return isinstance(typed, str) and typed.strip().lower() == "none"


def _amount(dice: Dice) -> Dice:
    if dice.lowest < 0 or dice.highest > LARGEST_AMOUNT:
        raise ValueError(f'"{dice}" has to stay between 0 and {LARGEST_AMOUNT}.')
    return dice


Amount = Annotated[OrdinaryDice, AfterValidator(_amount)]
Size = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]
# Its minus sign may be typed as it is printed.
Modifier = Annotated[
    int,
    Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT),
    BeforeValidator(
        lambda typed: typed.replace("−", "-").replace("–", "-") if isinstance(typed, str) else typed
    ),
]


class Damage(Model):
    damage: Amount
    to: SideField = "hero"


class Heal(Model):
    heal: Amount
    to: SideField = "hero"


class ChangeStat(Model):
    stat: StatId
    down: Amount | None = None
    up: Amount | None = None
    becomes: Size | None = None
    # A locked stat can never rise again.
    lock: bool = False

    @model_validator(mode="after")
    def _one_change(self) -> Self:
        if sum(change is not None for change in (self.down, self.up, self.becomes)) != 1:
            raise ValueError('Say how the stat changes with one of "down", "up" and "becomes".')
        return self


class Gain(Model):
    gain: Id


class Lose(Model):
    lose: Id


class Count(Model):
    """Adds one to a condition's counter."""

    count: Id


class StatTest(Model):
    test: StatId
    target: Size
    success: "Effects" = ()
    failure: "Effects" = ()


class OneOf(Model):
    """Rolls a die with a side for each entry."""

    one_of: Annotated[tuple["Effects", ...], Field(min_length=2, max_length=20)]


class Kill(Model):
    kill: SideField


class Opening(Model):
    opening: SideField


class LandSpecial(Model):
    special: Annotated[Literal["full", "half"], AnyCase]


VERBS = ("damage", "heal", "stat", "gain", "lose", "count", "test", "one_of", "kill", "opening", "special")


def _verb(effect: object) -> str | None:
    keys = (
        type(effect).model_fields if isinstance(effect, Model) else effect if isinstance(effect, dict) else ()
    )
    return next((f"<{fold_key(key)}>" for key in keys if fold_key(key) in VERBS), None)


Effect = Damage | Heal | ChangeStat | Gain | Lose | Count | StatTest | OneOf | Kill | Opening | LandSpecial
_TaggedEffect = Annotated[
    Annotated[Damage, Tag("<damage>")]
    | Annotated[Heal, Tag("<heal>")]
    | Annotated[ChangeStat, Tag("<stat>")]
    | Annotated[Gain, Tag("<gain>")]
    | Annotated[Lose, Tag("<lose>")]
    | Annotated[Count, Tag("<count>")]
    | Annotated[StatTest, Tag("<test>")]
    | Annotated[OneOf, Tag("<one_of>")]
    | Annotated[Kill, Tag("<kill>")]
    | Annotated[Opening, Tag("<opening>")]
    | Annotated[LandSpecial, Tag("<special>")],
    Discriminator(
        _verb,
        custom_error_type="effect",
        custom_error_message=f"An effect is a line such as `damage: 2`, with one of: {', '.join(VERBS)}.",
    ),
]
# One effect may stand without a list around it.
Effects = Annotated[
    tuple[_TaggedEffect, ...],
    BeforeValidator(lambda typed: [typed] if isinstance(typed, dict) else [] if is_none(typed) else typed),
]

Path = tuple[str | int, ...]


def each_effect(effects: Effects, path: Path = ()) -> Iterator[tuple[Effect, Path]]:
    """Every effect, those inside tests and lists included, with the keys that lead to it."""
    for index, effect in enumerate(effects):
        yield effect, (*path, index)
        if isinstance(effect, StatTest):
            yield from each_effect(effect.success, (*path, index, "success"))
            yield from each_effect(effect.failure, (*path, index, "failure"))
        elif isinstance(effect, OneOf):
            for face, entry in enumerate(effect.one_of):
                yield from each_effect(entry, (*path, index, "one_of", face))
