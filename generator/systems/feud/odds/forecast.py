"""The party's chance after each round of one fray, found by playing on from there with other dice."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.engine.cores import map_on_cores
from generator.files.cache import recall, remember
from generator.systems.feud.odds.keys import Keys
from generator.systems.feud.odds.trials import SECONDS_A_FIGHTER
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fray import Setup
from generator.systems.feud.rules.plans import Plan, tactics_for
from generator.systems.feud.rules.rounds import is_over, play_out

# Roughly how many turns one forecast may simulate. A long or crowded fray gets fewer trials, or no forecast.
TURNS = 12_000
FEWEST_TRIALS, MOST_TRIALS = 50, 200


class Forecast(NamedTuple):
    # From after initiative to the end.
    chances: tuple[float, ...] = ()
    trials: int = 0


class Moment(NamedTuple):
    field: Field
    plans: Sequence[Plan]


class Course(NamedTuple):
    setup: Setup
    # From after initiative to the end.
    moments: Sequence[Moment]
    # Whatever tells this fray from others with the same start.
    history: object

    @property
    def trials(self) -> int:
        rounds = len(self.moments) - 1
        trials = min(MOST_TRIALS, TURNS // (len(self.setup.roster) * rounds * max(2, rounds // 2)))
        return trials if trials >= FEWEST_TRIALS else 0


def forecasts(courses: Sequence[Course]) -> list[Forecast]:
    keyed = [(Keys().of(each.setup, each.moments[0].plans, each.history), each) for each in courses]
    chances = {key: json.loads(stored) for key, each in keyed if each.trials and (stored := recall(key))}
    unknown = {key: each for key, each in keyed if each.trials and key not in chances}
    asked = [(moment, each.trials) for each in unknown.values() for moment in each.moments]
    seconds = SECONDS_A_FIGHTER * sum(trials * len(moment.field.fighters) for moment, trials in asked)
    found = iter(map_on_cores(_chance, asked, seconds))
    for key, course in unknown.items():
        chances[key] = [next(found) for _ in course.moments]
        remember(key, json.dumps(chances[key]).encode())
    return [Forecast(tuple(chances.get(key, ())), each.trials) for key, each in keyed]


def _chance(asked: tuple[Moment, int]) -> float:
    (field, plans), trials = asked
    dice, trials = Seeded("forecast", field.round), 1 if is_over(field) else trials
    wins = sum(play_out(field.fork(dice, tactics_for(plans))) == "victory" for _ in range(trials))
    return round(wins / trials, 3)
