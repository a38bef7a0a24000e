"""The shape of a battle log, whether we saved it or a player typed it up."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from generator.battle.log import Envelope
from generator.files.schema import Id, Model
from generator.systems.hwaet.rules.battle import MOST_ROUNDS
from generator.systems.hwaet.rules.effects import Size

MOST_BATTLES = 200

_Faces = Annotated[
    tuple[int, ...],
    BeforeValidator(lambda typed: re.findall(r"[^\s,;+]+", typed) if isinstance(typed, str) else typed),
]
# Anything but a plain "no" says that the bonus was used: yes, x, or its name.
_Ticked = Annotated[
    bool, PlainValidator(lambda typed: str(typed).lower() not in ("no", "n", "false", "0", "-", "none", ""))
]


class LoggedRound(Model):
    round: int | None = None
    action: str = ""
    d12: int | None = None
    reroll: int | None = None
    card: str | None = None
    discard: str | None = None
    dice: _Faces = ()
    bonus: _Ticked = False
    hero_hp: int | None = None
    monster_hp: int | None = None
    note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _any_die(cls, data: object) -> object:
        """The action's die is `d12` in the stock rules, and whatever a game has changed it to."""
        if not isinstance(data, dict):
            return data
        return {
            "d12" if re.fullmatch(r"(?i)\d*d[\df%].*|die|roll", key) else key: value
            for key, value in data.items()
        }


class LoggedBattle(Model):
    # These five are read by their own rules.
    hero: Any = None
    monster: Any = None
    rules: Any = None
    mechanics: Any = None
    traits: Any = None
    new_trait: str = ""
    start_hp: Annotated[Size, Field(ge=1)] | None = None
    vengeance: Size | None = None
    kin: str = ""
    scene: dict[Id, str] = Field(default_factory=dict)
    note: str = ""
    rounds: Annotated[tuple[LoggedRound, ...], Field(max_length=MOST_ROUNDS)] = ()
    interlude: str = ""
    answer: str = ""
    last_words: str = ""
    afterword: str = ""
    # The site's own record of the battle, which only its fight page reads.
    told: Any = None


class Sitting(Model):
    """What `play` needs to carry on."""

    seed: int
    saga: bool = False
    own_dice: bool = False
    # Whether the first hero was given, and so has no traits to pick.
    own_hero: bool = False
    # What was typed in the round that was interrupted.
    pending: tuple[str, ...] = ()


class Log(Envelope, LoggedBattle):
    title: str = ""
    play: Sitting | None = None
    # What the site's fight page needs to carry on.
    page: Any = None
    battles: Annotated[tuple[LoggedBattle, ...], Field(max_length=MOST_BATTLES)] = ()
