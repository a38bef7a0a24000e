"""The party's chance after each round of one fray, found by playing on from there with other dice."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.files.cache import cached
from generator.systems.feud.odds.trials import odds_key
from generator.systems.feud.rules.fray import Fray
from generator.systems.feud.rules.plans import Plan, Planned

# Roughly how many turns one forecast may simulate. A long or crowded fray gets fewer trials, or no forecast.
TURNS = 12_000
FEWEST_TRIALS, MOST_TRIALS = 50, 200


class Forecast(NamedTuple):
    # From after initiative to the end.
    chances: tuple[float, ...] = ()
    trials: int = 0


class Moment(NamedTuple):
    fray: Fray
    plans: Sequence[Plan]


def forecast(moments: Sequence[Moment], history: object) -> Forecast:
    """`history` is whatever tells this fray from others with the same start."""
    setup, rounds = moments[0].fray.setup, len(moments) - 1
    trials = min(MOST_TRIALS, TURNS // (len(setup.roster) * rounds * max(2, rounds // 2)))
    if trials < FEWEST_TRIALS:
        return Forecast()

    def play() -> bytes:
        return json.dumps([_chance(each, trials) for each in moments]).encode()

    return Forecast(tuple(json.loads(cached(odds_key([setup], moments[0].plans, history), play))), trials)


def _chance(moment: Moment, trials: int) -> float:
    dice, trials = Seeded("forecast", moment.fray.field.round), 1 if moment.fray.over else trials
    wins = sum(
        moment.fray.fork(dice, Planned(moment.plans)).play_out().ending == "victory" for _ in range(trials)
    )
    return round(wins / trials, 3)
