"""What tactics can tell a fighter to do. Orders are plain data, so that a log can hold them."""

from typing import Literal, NamedTuple

from generator.systems.feud.rules.kinds import Effect, Stat


class Stunt(NamedTuple):
    """An improvised attack or defence, as the table agreed it."""

    stat: Stat
    modifier: int = 0
    effect: Effect = "none"
    # What they try, as "kicks the table over".
    words: str = ""


class Move(NamedTuple):
    kind: Literal["stay", "walk", "run", "leave", "flee", "quit", "stand", "pick_up", "draw"]
    # A place in the spare weapons, or among the things on the ground.
    item: int = 0


class Action(NamedTuple):
    kind: Literal[
        "wait", "strike", "close", "charge", "throw_and_charge", "shoot", "shoot_and_charge", "reload",
        "bandage", "execute", "break_free", "improvise",
    ]  # fmt: skip
    # A roster number.
    whom: int = 0
    stunt: Stunt | None = None


class IllegalOrderError(ValueError):
    """Tactics asked for something that the rules do not allow."""


def require(allowed: object, rule: str) -> None:
    if not allowed:
        raise IllegalOrderError(rule)
