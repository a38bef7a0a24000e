"""What the command line says about printing, for the whole of one command. It wins over game.yaml."""

from collections.abc import Mapping
from contextvars import ContextVar
from types import MappingProxyType
from typing import Literal

CardSize = Literal["poker", "tarot", "a6", "index"]
CardLayout = Literal["single", "duplex", "fold", "shop"]
Flip = Literal["long", "short"]
BookSize = Literal["a4", "letter", "a5", "half-letter"]
Export = Literal["game-crafter", "make-playing-cards", "tabletop-simulator", "foundry"]
Extra = Literal["fillable", "booklet", "shop", Export]
LARGEST_OFFSET = 10

_NONE: Mapping[str, object] = MappingProxyType({})
print_flags = ContextVar("print_flags", default=_NONE)


def read_offset(typed: object) -> tuple[float, float]:
    """Millimetres to the right and down, from "2, -1" or a list of two."""
    parts = typed if isinstance(typed, list | tuple) else str(typed).split(",")
    try:
        right, down = (float(str(part).replace("−", "-").strip().removesuffix("mm")) for part in parts)
    except ValueError:
        raise ValueError("Give two numbers, the millimetres to the right and down, such as 2,-1.") from None
    if not (abs(right) <= LARGEST_OFFSET and abs(down) <= LARGEST_OFFSET):
        raise ValueError(f"The backs can be moved by at most {LARGEST_OFFSET} mm each way.")
    return right, down
