"""Whole builds of a large game and of one ten times its size."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import MEADHALL, Row, empty_cache, large_game, run


def measure(folder: Path) -> Iterator[Row]:
    for what, sizes in (
        ("monsters", ((100, 0), (1_000, 0))),
        ("table rows", ((10, 1_000), (10, 10_000))),
        ("monsters and table rows", ((100, 1_000), (1_000, 10_000))),
    ):
        costs = []
        for size in sizes:
            empty_cache()
            costs.append(run([*MEADHALL, "build"], large_game(folder / f"{size[0]}-{size[1]}", *size)))
        small, large = costs
        measured = f"{small.seconds:.1f} s, then {large.seconds:.1f} s and {large.megabytes:.0f} MB"
        met = large.seconds <= 10 * small.seconds and large.megabytes < 1000
        yield (
            f"`build`, no cache, with ten times the {what}",
            measured,
            "at most 10 times the time; 1 GB",
            met,
        )
