"""A bounded field of hexes in axial coordinates. Rows run across, each odd one set half a hex right."""

from collections.abc import Collection, Container, Mapping, Sequence
from functools import cache

Hex = tuple[int, int]

# Clockwise from east. A heavy blow takes the first that will do, so stored logs depend on the order.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def hex_at(column: int, row: int) -> Hex:
    return column - row // 2, row


def column_of(at: Hex) -> int:
    return at[0] + at[1] // 2


def distance(first: Hex, second: Hex) -> int:
    q, r = first[0] - second[0], first[1] - second[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def nearest_distances(hexes: Collection[Hex], others: Sequence[Hex]) -> dict[Hex, int]:
    """From each hex to the nearest of the others. Simulations spend most of their time here."""
    columns = [map(_distances_from(other).__getitem__, hexes) for other in others]
    return dict(zip(hexes, map(min, zip(*columns, strict=True)), strict=True))


class _Distances(dict[Hex, int]):
    def __init__(self, origin: Hex) -> None:
        self.origin = origin

    def __missing__(self, at: Hex) -> int:
        return self.setdefault(at, distance(self.origin, at))


_distances_from = cache(_Distances)


@cache
def within(at: Hex, reach: int) -> frozenset[Hex]:
    return frozenset({at}).union(*(within(each, reach - 1) for each in around(at) if reach))


def crow_flight(first: Hex, second: Hex) -> int:
    """The straight distance, squared. It breaks ties in favour of the direct line."""
    q, r = first[0] - second[0], first[1] - second[1]
    return q * q + q * r + r * r


def around(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in DIRECTIONS]


@cache
def grid(width: int, height: int) -> Mapping[Hex, tuple[Hex, ...]]:
    """Each hex of the field, with its neighbours."""
    hexes = dict.fromkeys(hex_at(column, row) for row in range(height) for column in range(width))
    return {at: tuple(each for each in around(at) if each in hexes) for at in hexes}


def routes(
    ground: Mapping[Hex, tuple[Hex, ...]],
    start: Hex,
    steps: int,
    walls: Container[Hex],
    stops: Container[Hex],
) -> dict[Hex, tuple[Hex, ...]]:
    """A shortest path to each hex within so many steps. A path may end on a stop but not go through it."""
    paths: dict[Hex, tuple[Hex, ...]] = {start: ()}
    edge = [start]
    for _ in range(steps):
        reached = []
        for at in edge:
            for step in ground[at]:
                if step not in paths and step not in walls:
                    paths[step] = (*paths[at], step)
                    if step not in stops:
                        reached.append(step)
        edge = reached
    return paths
