"""Automatic play, but for improvised actions that the table has ordered ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.systems.feud.rules.actions import in_reach
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.orders import Action, Stunt
from generator.systems.feud.rules.tactics import Automatic
from generator.systems.feud.rules.targets import Guard, improvised_guard


class Plan(NamedTuple):
    """It is tried once, at the first chance in or after its round."""

    who: int
    stunt: Stunt
    defending: bool = False
    round: int = 1


def tactics_for(plans: Sequence[Plan]) -> Automatic:
    return Planned(plans) if plans else Automatic()


class Planned(Automatic):
    def __init__(self, plans: Sequence[Plan] = ()) -> None:
        self.pending = list(plans)

    def act(self, field: Field, me: Fighter) -> Action:
        if self.pending and (targets := in_reach(field, me)) and (stunt := self._due(field, me, False)):
            return Action("improvise", self.victim(field, me, targets).number, stunt)
        return super().act(field, me)

    def guard(self, field: Field, me: Fighter, guards: Sequence[Guard]) -> Guard:
        if stunt := self._due(field, me, True):
            return improvised_guard(me.person, stunt)
        return super().guard(field, me, guards)

    def _due(self, field: Field, me: Fighter, defending: bool) -> Stunt | None:
        for plan in self.pending:
            if (plan.who, plan.defending) == (me.number, defending) and plan.round <= field.round:
                self.pending.remove(plan)
                return plan.stunt
        return None
