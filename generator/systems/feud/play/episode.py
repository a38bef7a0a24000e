"""One fray, with all that its report and its log are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.engine.chance import Chance
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.forecast import Course, Forecast, Moment, forecasts
from generator.systems.feud.play.recording import Recorder
from generator.systems.feud.play.steps import Step
from generator.systems.feud.rules.events import Token
from generator.systems.feud.rules.fray import FrayRecord, Setup
from generator.systems.feud.rules.plans import Plan, Planned

# A smaller swing than this turns nothing, and nor does one for a side that was already so likely to win.
TURNING, SETTLED = 0.15, 0.72


@dataclass(frozen=True)
class Episode:
    feud: Feud
    record: FrayRecord
    steps: Sequence[Sequence[Step]]
    forecast: Forecast
    prompts: Mapping[str, str]
    # What the report calls each side, if it is not to choose.
    side_names: tuple[str, str] = ("", "")
    # False where a log shows choices that the automatic tactics would not have made.
    automatic: bool = True

    @property
    def turning_point(self) -> int | None:
        """The round, short of the last, that did most to put the winner ahead for good."""
        if self.record.ending not in ("victory", "defeat"):
            return None
        course = self.forecast.chances or [self._lead(number) for number in range(len(self.record.rounds))]
        course = [each if self.record.ending == "victory" else 1 - each for each in course]
        swings = {
            number: round(course[number] - course[number - 1], 3)
            for number in range(1, len(course) - 1)
            if course[number - 1] < SETTLED and min(course[number:]) > 0.5
        }
        if not self.forecast.chances:
            return next((number for number in swings if course[number - 1] <= 0.5), None)
        return max(
            (number for number in swings if swings[number] >= TURNING), key=swings.__getitem__, default=None
        )

    def fighting(self, number: int) -> list[int]:
        """How many of each side are conscious and on the field after this round."""
        return [sum(each.state in ("standing", "prone") for each in side) for side in self._sides(number)]

    def tear(self, number: int) -> list[int]:
        return [sum(each.tear for each in side) for side in self._sides(number)]

    def _sides(self, number: int) -> tuple[Sequence[Token], Sequence[Token]]:
        tokens, party = self.record.rounds[number].tokens, len(self.record.setup.party)
        return tokens[:party], tokens[party:]

    def _lead(self, number: int) -> float:
        """Stands in for the chance where there is no forecast: the party's share of those still fighting."""
        ours, theirs = self.fighting(number)
        return ours / max(1, ours + theirs)


def play(
    feud: Feud, setup: Setup, chance: Chance, prompts: Mapping[str, str], plans: Sequence[Plan] = ()
) -> Episode:
    return with_forecasts([record_play(feud, setup, chance, prompts, plans)])[0]


def record_play(
    feud: Feud, setup: Setup, chance: Chance, prompts: Mapping[str, str], plans: Sequence[Plan] = ()
) -> tuple[Episode, Course]:
    """An episode with no forecast yet, and what to make one from."""
    tactics, moments = Planned(plans), []
    recorder = Recorder(setup, chance, tactics)
    while not recorder.fray.over:
        recorder.play_round()
        moments.append(Moment(recorder.fray.field.fork(chance, tactics), tuple(tactics.pending)))
    record = recorder.close()
    faces = [step.rest for steps in recorder.steps for step in steps if step.rest.isdigit()]
    return Episode(feud, record, recorder.steps, Forecast(), prompts), Course(setup, moments, faces)


def with_forecasts(played: Sequence[tuple[Episode, Course]]) -> list[Episode]:
    made = forecasts([course for _, course in played])
    return [replace(episode, forecast=each) for (episode, _), each in zip(played, made, strict=True)]
