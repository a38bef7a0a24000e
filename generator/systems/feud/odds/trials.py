"""Playing the same frays many times over, and remembering how they went."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from generator.engine.chance import Seeded
from generator.engine.cores import map_on_cores
from generator.engine.progress import Progress, silent
from generator.engine.statistics import Estimate, mean, share
from generator.files.cache import fingerprint, recall, remember
from generator.systems.feud.odds.keys import Keys
from generator.systems.feud.rules.events import Note
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.form import Forms
from generator.systems.feud.rules.fray import Setup, deploy
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.plans import Plan, tactics_for
from generator.systems.feud.rules.rounds import play_out

K = TypeVar("K")
# Roughly what a fray takes for each fighter in it, to judge whether more cores would help.
SECONDS_A_FIGHTER = 0.00015


class Run(NamedTuple):
    """One fray, played so many times with one stream of dice."""

    setup: Setup
    stream: int
    frays: int
    seed: int
    plans: Sequence[Plan] = ()


class Result(NamedTuple):
    ending: str
    rounds: int
    # For each of the party: how the fray left them, or "bleeding" if nobody was able to bind them.
    fates: tuple[str, ...]


class Tally(NamedTuple):
    results: Counter[Result]

    @property
    def frays(self) -> int:
        return self.results.total()

    @property
    def victory(self) -> Estimate:
        return self.ending("victory")

    @property
    def rounds(self) -> Estimate:
        return mean(Counter(each.rounds for each in self.results.elements()))

    def ending(self, ending: str) -> Estimate:
        return self._share(lambda each: each.ending == ending)

    def fate(self, *fates: str, who: int | None = None) -> Estimate:
        """That this hero ends so, or else that any of the party does."""
        return self._share(
            lambda each: any(fate in fates for fate in (each.fates if who is None else [each.fates[who]]))
        )

    def _share(self, holds: Callable[[Result], bool]) -> Estimate:
        return share(sum(count for each, count in self.results.items() if holds(each)), self.frays)


def runs_of(setups: Sequence[Setup], each: int, seed: int, plans: Sequence[Plan] = ()) -> list[Run]:
    """Every setup, so many times."""
    return [Run(setup, stream, each, seed, plans) for stream, setup in enumerate(setups)]


def simulate(runs: Sequence[Run], working_on: Progress = silent) -> Tally:
    return simulate_each({"": runs}, working_on)[""]


def simulate_each(asked: Mapping[K, Sequence[Run]], working_on: Progress = silent) -> dict[K, Tally]:
    """A tally for each list of runs. A run that is in several of them is played once."""
    keys, tallies, unknown = Keys(), {}, {}
    for name, runs in asked.items():
        keyed = {
            keys.of(run.setup, run.plans, "trials", run.stream, run.frays, run.seed): run for run in runs
        }
        if stored := recall(fingerprint(*keyed)):
            tallies[name] = _read(stored)
        else:
            unknown[name] = keyed
    wanted = {key: run for keyed in unknown.values() for key, run in keyed.items()}
    played = dict(zip(wanted, _play_all(list(wanted.values()), working_on), strict=True))
    for name, keyed in unknown.items():
        tallies[name] = tally = Tally(Counter())
        for key in keyed:
            tally.results.update(played[key])
        remember(fingerprint(*keyed), json.dumps(list(tally.results.items())).encode())
    return {name: tallies[name] for name in asked}


def _read(stored: bytes) -> Tally:
    rows = json.loads(stored)
    return Tally(Counter({Result(end, rounds, tuple(fates)): count for (end, rounds, fates), count in rows}))


def _play_all(runs: Sequence[Run], working_on: Progress) -> list[Counter[Result]]:
    def on_done(done: int, of: int) -> None:
        working_on(step, done, of)

    step = f"Playing {sum(run.frays for run in runs):,} frays"
    if len(runs) == 1:
        return [_play({}, runs[0], on_done)]
    seconds = SECONDS_A_FIGHTER * sum(run.frays * len(run.setup.roster) for run in runs)
    return map_on_cores(partial(_play, {}), runs, seconds, on_done)


def _play(
    known: dict[Person, Forms], run: Run, on_done: Callable[[int, int], None] = lambda done, of: None
) -> Counter[Result]:
    dice, results = Seeded(run.seed, "trial", run.stream), Counter[Result]()
    start = deploy(run.setup, dice, tactics_for(run.plans), known)
    for done in range(1, run.frays + 1):
        results[_result(start.fork(dice, tactics_for(run.plans)))] += 1
        on_done(done, run.frays)
    return results


def _result(field: Field) -> Result:
    ending = play_out(field)
    fading = [each.who for each in field.events if type(each) is Note and each.kind == "bleeds_out"]
    fates = ["bleeding" if each.number in fading else each.state for each in field.fighters if not each.side]
    return Result(ending, field.round, tuple(fates))
