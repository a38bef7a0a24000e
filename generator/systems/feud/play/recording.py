"""Writing down every die and choice of a fray as it is played."""

from collections.abc import Sequence

from generator.engine.chance import Chance
from generator.systems.feud.play.steps import (
    ACTIONS_ON_NOBODY,
    MOVES_WITH_AN_ITEM,
    Step,
    guard_text,
    hex_text,
    stunt_text,
)
from generator.systems.feud.rules.field import Field, Tactics
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.fray import Fray, FrayRecord, Setup
from generator.systems.feud.rules.hexes import Hex
from generator.systems.feud.rules.kinds import Aim, Trick
from generator.systems.feud.rules.orders import Action, Move
from generator.systems.feud.rules.paths import Paths
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.targets import Guard


class Recorder:
    """Stands between a fray and its dice and tactics. Not moving and not aiming go without saying."""

    def __init__(self, setup: Setup, chance: Chance, tactics: Tactics) -> None:
        self.chance, self.tactics, self.labels = chance, tactics, setup.labels
        self.fray = Fray(setup, self, self)
        # For initiative, then for each round, then for the aftermath.
        self.steps: list[list[Step]] = []

    def play_round(self) -> None:
        self.steps.append([])
        self.fray.play_round()

    def close(self) -> FrayRecord:
        self.steps.append([])
        return self.fray.close()

    def roll(self, sides: int) -> int:
        face = self.chance.roll(sides)
        self._write(f"d{sides}", face)
        return face

    def move(self, field: Field, me: Fighter) -> Move:
        move = self.tactics.move(field, me)
        if move.kind != "stay":
            self._write("move", move.kind, move.item + 1 if move.kind in MOVES_WITH_AN_ITEM else "")
        return move

    def act(self, field: Field, me: Fighter) -> Action:
        action = self.tactics.act(field, me)
        whom = "" if action.kind in ACTIONS_ON_NOBODY else self.labels[action.whom]
        self._write("act", action.kind, whom, stunt_text(action.stunt) if action.stunt else "")
        return action

    def destination(self, field: Field, me: Fighter, how: str, paths: Paths) -> Hex:
        to = self.tactics.destination(field, me, how, paths)
        self._write("to", hex_text(to))
        return to

    def victim(self, field: Field, me: Fighter, among: Sequence[Fighter]) -> Fighter:
        victim = self.tactics.victim(field, me, among)
        self._write("target", self.labels[victim.number])
        return victim

    def guard(self, field: Field, me: Fighter, guards: Sequence[Guard]) -> Guard:
        guard = self.tactics.guard(field, me, guards)
        self._write("defend", guard_text(guard))
        return guard

    def aim(self, me: Fighter) -> Aim:
        if (aim := self.tactics.aim(me)) != "none":
            self._write("aim", aim)
        return aim

    def trick(self, me: Fighter, possible: Sequence[Trick]) -> Trick:
        trick = self.tactics.trick(me, possible)
        self._write("trick", trick)
        return trick

    def reprieve(self, person: Person) -> bool:
        spent = self.tactics.reprieve(person)
        self._write("awe", "yes" if spent else "no")
        return spent

    def _write(self, verb: str, *rest: object) -> None:
        self.steps[-1].append(Step(self.fray.field.turn, verb, " ".join(filter(None, map(str, rest)))))
