"""What a game's rules, specials and traits have in them, taken all together."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.engine.dice import DIGIT_DICE, Dice
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.rules.checks import table_cells
from generator.systems.hwaet.rules.effects import Effects, OneOf, Opening, Side, each_effect
from generator.systems.hwaet.rules.specials import Condition, Special
from generator.systems.hwaet.rules.traits import Trait
from generator.systems.hwaet.show.trait_text import table_die
from generator.systems.once import once


@dataclass(frozen=True)
class Inventory:
    hwaet: Hwaet

    def opens(self, side: Side) -> bool:
        """Whether anything gives this side an opening."""
        lists = (*(effects for effects, _ in table_cells(self.hwaet.rules)), *self._other_effects())
        return any(
            isinstance(effect, Opening) and effect.opening == side
            for effects in lists
            for effect, _ in each_effect(effects)
        )

    def _conditions(self) -> list[Condition]:
        return [
            each for owner in (self.hwaet.rules, *_owners(self.hwaet)) for each in owner.conditions.values()
        ]

    def _other_effects(self) -> Iterator[Effects]:
        """All but those of the outcome table."""
        for each in (*_owners(self.hwaet), *self._conditions()):
            yield from (
                [each.effects]
                if isinstance(each, Special)
                else (trigger.effects for trigger in each.triggers)
            )

    def dice_needed(self) -> list[int]:
        rules, conditions = self.hwaet.rules, self._conditions()
        effect_lists = [*self._other_effects(), *(effects for effects, _ in table_cells(rules))]
        effects = [effect for effects in effect_lists for effect, _ in each_effect(effects)]
        tables = self.hwaet.game.tables
        dice = [rules.die, rules.creation.stat_dice, rules.creation.hp_dice, *rules.repeat_dice]
        dice += [each for table in map(tables.by_id.__getitem__, tables.printed) for each in table.real_dice]
        dice += [value for model in (*effects, *conditions) for _, value in model if isinstance(value, Dice)]
        sides = {
            6 if pool.sides in DIGIT_DICE else pool.sides
            for each in dice
            for pool in each.pools
            if not pool.fate
        }
        sides |= {table_die(len(self.hwaet.traits_for_heroes(kind))) for kind in rules.trait_kinds}
        return sorted(sides | {len(effect.one_of) for effect in effects if isinstance(effect, OneOf)})


@once
def _owners(hwaet: Hwaet) -> list[Special | Trait]:
    used = dict.fromkeys(key for each in hwaet.monsters.values() for key in each.special_ids)
    return [*map(hwaet.specials.__getitem__, used), *hwaet.traits.values()]
