"""Working a thing out once for a game, however many of its pages show it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple, cast

from generator.systems.hwaet.game import Hwaet

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def once(make: Callable[[Hwaet, *Ts], T]) -> Callable[[Hwaet, *Ts], T]:
    """The result is kept with the game and shared, so nobody may change it."""

    @wraps(make)
    def kept(hwaet: Hwaet, *given: *Ts) -> T:
        if (key := (make, *given)) not in hwaet.made:
            hwaet.made[key] = make(hwaet, *given)
        return cast(T, hwaet.made[key])

    return kept
