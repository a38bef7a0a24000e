"""Finding the dice with which a fray is most worth showing."""

from collections.abc import Callable

from generator.engine.chance import Seeded
from generator.files.cache import cached
from generator.systems.feud.odds.keys import Keys
from generator.systems.feud.rules.fray import FrayRecord, Setup, fight
from generator.systems.feud.rules.tactics import Automatic

# What is good about a fray, the weightiest first.
Merits = tuple[bool, ...]


def best_dice(setup: Setup, chance: Seeded, tries: int, merits: Callable[[FrayRecord], Merits]) -> Seeded:
    """The first of the best among so many streams. It is filed under the id of `chance`, which so names `merits`."""

    def search() -> bytes:
        found: list[Merits] = []
        while len(found) < tries and not (found and all(found[-1])):
            found.append(merits(fight(setup, chance.stream(len(found)), Automatic())))
        return str(found.index(max(found))).encode()

    return chance.stream(int(cached(Keys().of(setup, (), "search", chance.id, tries), search)))
