"""How many typical heroes an encounter is a fair fight for."""

from functools import cache
from itertools import cycle, islice

from generator.systems.feud.files.encounters import Encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.danger import SEED
from generator.systems.feud.odds.trials import runs_of, simulate
from generator.systems.feud.rules.fray import Setup

FAIR, FRAYS = 0.65, 100
# Beyond this many on a side it is too slow, and nobody has so large a table.
LARGEST = 6


def fair_party(feud: Feud, encounter: Encounter) -> tuple[int, dict[int, float]]:
    """The fewest who are likely to win, and the chances of parties near that size. Failing that, one for each foe."""
    band = encounter.band(feud)
    if not feud.typical_heroes or len(band) > LARGEST:
        return len(band), {}

    @cache
    def chance(size: int) -> float:
        party = list(islice(cycle(feud.typical_heroes), size))
        setup = Setup(party, band, encounter.distance, encounter.surprise)
        return simulate(runs_of([setup], FRAYS, SEED)).victory.value

    size = len(band)
    while size > 1 and chance(size - 1) >= FAIR:
        size -= 1
    while size < LARGEST and chance(size) < FAIR:
        size += 1
    return size, {each: chance(each) for each in (size - 1, size, size + 1) if 1 <= each <= LARGEST}
