"""A bounded field of hexes in axial coordinates. Rows run across, each odd one set half a hex right."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

Hex = tuple[int, int]
# A field's width and height.
Size = tuple[int, int]

# Clockwise from east. A heavy blow takes the first that will do, so stored logs depend on the order.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def hex_at(column: int, row: int) -> Hex:
    return column - row // 2, row


def column_of(at: Hex) -> int:
    return at[0] + at[1] // 2


@cache
def distance(first: Hex, second: Hex) -> int:
    q, r = first[0] - second[0], first[1] - second[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def nearest_distances(size: Size, hexes: Iterable[Hex], others: Iterable[Hex]) -> dict[Hex, int]:
    """From each of these hexes of a field to the nearest of the others."""
    hexes = list(hexes)
    columns = [map(_distances_from(size, other).__getitem__, hexes) for other in others]
    return dict(zip(hexes, map(min, *columns) if len(columns) > 1 else columns[0], strict=True))


@lru_cache(256)
def _distances_from(size: Size, origin: Hex) -> dict[Hex, int]:
    return {at: distance.__wrapped__(origin, at) for at in grid(*size)}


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
