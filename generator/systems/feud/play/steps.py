"""The words in which a log gives a choice, such as "defend block off-hand"."""

from typing import NamedTuple

from generator.systems.feud.rules.hexes import Hex, column_of
from generator.systems.feud.rules.orders import Stunt
from generator.systems.feud.rules.targets import Guard

MOVES_WITH_AN_ITEM = ("pick_up", "draw")
ACTIONS_ON_NOBODY = ("wait", "charge", "reload", "break_free")


class Step(NamedTuple):
    """One die or one choice. Initiative and the aftermath are in nobody's turn."""

    turn: int | None
    verb: str
    rest: str


def hex_text(at: Hex) -> str:
    """Its column and row, counted from 1."""
    return f"{column_of(at) + 1}/{at[1] + 1}"


def guard_text(guard: Guard) -> str:
    if guard.stunt:
        return f"improvised {stunt_text(guard.stunt)}"
    if guard.defence not in ("block", "counter") or guard.hand == "weapon":
        return guard.defence
    return f"{guard.defence} {'off-hand' if guard.hand else 'bare'}"


def stunt_text(stunt: Stunt) -> str:
    return f"{stunt.stat.upper()} {stunt.modifier:+} {stunt.effect} {stunt.words}".rstrip()
