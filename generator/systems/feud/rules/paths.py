"""The hexes in which a move can end, and a shortest way to each."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from generator.systems.feud.rules.hexes import Hex, Size, grid, within

# Frays from one start come to the same few positions again and again.
REMEMBERED = 2048
# Where someone is, whether they bar the way, and how far they threaten. A friend's reach is 0.
Body = tuple[Hex, bool, int]


class Paths:
    """It never changes, so what was worked out from one holds for as long as it is kept."""

    def __init__(self, start: Hex, came_from: dict[Hex, Hex], taken: Container[Hex] = ()) -> None:
        self._start, self._came_from, self._taken = start, came_from, taken

    def __iter__(self) -> Iterator[Hex]:
        """The nearest first."""
        return iter([at for at in self._came_from if at not in self._taken])

    def __contains__(self, at: Hex) -> bool:
        return at in self._came_from and at not in self._taken

    def __getitem__(self, at: Hex) -> tuple[Hex, ...]:
        path = []
        while at != self._start:
            path.append(at)
            at = self._came_from[at]
        return tuple(path[::-1])


def one_step(start: Hex, ends: Iterable[Hex]) -> Paths | None:
    came_from = dict.fromkeys(ends, start)
    return Paths(start, came_from) if came_from else None


@lru_cache(REMEMBERED)
def routes(size: Size, start: Hex, steps: int, others: tuple[Body, ...], running: bool = False) -> Paths:
    """A move stops on entering an enemy's reach, and a run stays out of it."""
    threatened = {each for at, _, reach in others if reach for each in within(at, reach)}
    walls = {at for at, bars, _ in others if bars} | (threatened if running else set())
    ground, came_from, edge = grid(*size), {start: start}, [start]
    for _ in range(steps):
        reached = []
        for at in edge:
            for step in ground[at]:
                if step not in came_from and step not in walls:
                    came_from[step] = at
                    if step not in threatened:
                        reached.append(step)
        edge = reached
    return Paths(start, came_from, {at for at, _, _ in others})
