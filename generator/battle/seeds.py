"""Trying seeds upwards until one gives the battle that was asked for."""

from collections.abc import Callable
from typing import TypeVar

from generator.engine.progress import Progress, silent
from generator.files.faults import fault

T = TypeVar("T")
MOST_TURNS = 60_000


def search_seeds(
    seeds: range,
    play: Callable[[int], T],
    wanted: Callable[[T], bool],
    turns: Callable[[T], int] = lambda _: 0,
    working_on: Progress = silent,
) -> tuple[int, T]:
    """Where battles differ much in cost, `turns` counts each one's, and too many end the search early."""
    tried = played = 0
    for seed in seeds:
        working_on("Trying seeds", max(tried, played * len(seeds) // MOST_TURNS), len(seeds))
        if wanted(battle := play(seed)):
            return seed, battle
        tried, played = tried + 1, played + turns(battle)
        if played >= MOST_TURNS:
            break
    raise fault(None, f"None of {tried:,} seeds from {seeds.start} gave such a battle. Ask for less.")
