"""The part of a game's data that decides how a battle goes, apart from all its wording."""

from collections.abc import Iterator
from typing import Any

from generator.systems.hwaet.rules.checks import table_cells
from generator.systems.hwaet.rules.effects import Effects
from generator.systems.hwaet.rules.schema import Rules
from generator.systems.hwaet.rules.specials import Special
from generator.systems.hwaet.rules.state import Matchup

BATTLE_RULES = (
    *("stats", "highest_stat", "bonuses", "die", "actions", "outcomes", "no_action", "gambit"),
    *("opening", "monster_opening", "monster_feint", "repeat_dice", "reshuffle", "conditions"),
)
_CONDITION_WORDING: dict[str, Any] = {
    "__all__": {
        **dict.fromkeys(("name", "of", "escape", "text", "endless"), True),
        "triggers": {"__all__": {"story", "retold"}},
    }
}


def mechanics(rules: Rules, special: Special) -> dict[str, dict[str, object]]:
    return {
        "rules": rules.model_dump(
            mode="json", include=set(BATTLE_RULES), exclude={"conditions": _CONDITION_WORDING}
        ),
        "special": special.model_dump(
            mode="json", include={"effects", "conditions"}, exclude={"conditions": _CONDITION_WORDING}
        ),
    }


def effect_lists(matchup: Matchup) -> Iterator[Effects]:
    yield matchup.special.effects
    yield from (effects for effects, _ in table_cells(matchup.rules))
    yield from (
        trigger.effects for condition in matchup.conditions.values() for trigger in condition.triggers
    )
