"""All that one round hands to the next, apart from the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.systems.hwaet.rules.effects import Damage, Effects, LandSpecial, each_effect
from generator.systems.hwaet.rules.schema import Bonus, BonusKind, Rules
from generator.systems.hwaet.rules.specials import Condition, Special

# In place of an action: one given up to end a condition, and a round in which none is allowed.
FORFEIT, HELPLESS = "forfeit", "helpless"


class Held(NamedTuple):
    condition: str
    timer: int = 0
    marks: int = 0
    # A timer does not count down in the round that starts it.
    fresh: bool = False


class State(NamedTuple):
    conditions: tuple[Held, ...] = ()
    last_action: str = ""
    # Rounds in a row with that action, counted no further than the repeat dice go.
    run: int = 0
    opening: bool = False
    monster_opening: bool = False

    def repeats(self, action: str) -> int:
        return self.run if action == self.last_action else 0


@dataclass(frozen=True)
class Matchup:
    """What stays the same for a whole battle."""

    rules: Rules
    special: Special
    # The ids of the bonuses that the hero may have.
    bonus_ids: tuple[str, ...] = ()

    @staticmethod
    def of(rules: Rules, special: Special, bonus_stat: str | None) -> "Matchup":
        bonus_id = rules.bonus_of(bonus_stat) if bonus_stat else None
        return Matchup(rules, special, (bonus_id,) if bonus_id else ())

    @cached_property
    def conditions(self) -> Mapping[str, Condition]:
        return self.rules.conditions | self.special.conditions

    @cached_property
    def bonuses(self) -> Mapping[BonusKind, list[tuple[str, Bonus]]]:
        by_kind: dict[BonusKind, list[tuple[str, Bonus]]] = {
            "multiply": [],
            "avoid": [],
            "peek": [],
            "reroll": [],
        }
        for bonus_id in self.bonus_ids:
            by_kind[self.rules.bonuses[bonus_id].kind].append((bonus_id, self.rules.bonuses[bonus_id]))
        return by_kind

    @cached_property
    def harmful_cells(self) -> set[tuple[str, str, bool]]:
        """Each action, suit and success in which the hero might be dealt damage."""

        def harms(effects: Effects) -> bool:
            return any(
                (isinstance(effect, Damage) and effect.to == "hero")
                or (isinstance(effect, LandSpecial) and harms(self.special.effects))
                for effect, _ in each_effect(effects)
            )

        triggers = [trigger for condition in self.conditions.values() for trigger in condition.triggers]
        always = any(
            harms(each.effects)
            for each in triggers
            if each.when not in ("round-start", "before-action", "timer-out")
        )
        return {
            (action, suit, success)
            for action, row in self.rules.outcomes.items()
            for suit, cell in row.items()
            for success, effects in ((True, cell.success), (False, cell.failure))
            if always or harms(effects)
        }

    def uses_opening(self, state: State, action: str) -> bool:
        return state.opening and action == self.rules.opening.action

    def repeat_die(self, state: State, action: str) -> int:
        """Its sides, or 0 where the action needs none."""
        repeats = state.repeats(action)
        return self.rules.repeat_dice[repeats - 1].highest if repeats else 0

    def options(self, held: tuple[Held, ...]) -> tuple[str, ...]:
        """What the hero may choose, in the order of the actions. Empty for a hero who cannot act."""
        conditions = [self.conditions[each.condition] for each in held]
        allowed = tuple(
            action
            for action in self.rules.actions
            if all(condition.allows is None or action in condition.allows for condition in conditions)
        )
        can_forfeit = allowed and any(condition.on("forfeit") for condition in conditions)
        return (*allowed, FORFEIT) if can_forfeit else allowed
