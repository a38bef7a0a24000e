"""Working a thing out once for a game, however many of its pages show it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar, TypeVarTuple, cast


class Keeper(Protocol):
    @property
    def made(self) -> dict[object, Any]: ...


K = TypeVar("K", bound=Keeper)
T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def once(make: Callable[[K, *Ts], T]) -> Callable[[K, *Ts], T]:
    """The result is kept with the game and shared, so nobody may change it."""

    @wraps(make)
    def kept(game: K, *given: *Ts) -> T:
        if (key := (make, *given)) not in game.made:
            game.made[key] = make(game, *given)
        return cast(T, game.made[key])

    return kept
