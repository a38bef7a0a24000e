"""What stays the same for a whole battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple, get_args

from generator.engine.cards import Card, Suit
from generator.systems.hwaet.rules.effects import Damage, Effects, LandSpecial, Side, each_effect
from generator.systems.hwaet.rules.foe import Foe
from generator.systems.hwaet.rules.schema import Bonus, BonusKind, Rules
from generator.systems.hwaet.rules.specials import MODIFIERS, Condition, Special, When
from generator.systems.hwaet.rules.state import FORFEIT, HELPLESS, Held, State
from generator.systems.hwaet.rules.traits import TRAIT, Trait

# Each number that is added, with its reason: the key of a condition or a trait, or one of the arena's.
Modifiers = tuple[tuple[str, int], ...]


class Face(NamedTuple):
    """All that a round can tell of a card."""

    suit: Suit
    # The key of the special that it brings in each phase, or "".
    specials: tuple[str, ...]
    # The values that such a card may have, as a place among the matchup's `spreads`.
    spread: int


@dataclass(frozen=True)
class Matchup:
    rules: Rules
    foe: Foe
    # The ids of the bonuses that the hero may have.
    bonus_ids: tuple[str, ...] = ()
    hero_traits: Mapping[str, Trait] = field(default_factory=dict)
    # Whether the hero only may have each of those, so that the round has to ask. One such matchup serves any hero.
    is_open: bool = False

    @cached_property
    def traits(self) -> Mapping[str, Trait]:
        """Both sides', in the order that they act, by their keys among the `conditions`."""
        both = (*sorted(self.hero_traits.items()), *self.foe.traits.items())
        return {TRAIT + key: trait for key, trait in both}

    @cached_property
    def conditions(self) -> Mapping[str, Condition]:
        """With the traits, which a round plays as conditions that are always there."""
        owners: list[Special | Trait] = [*self.foe.specials.values(), *self.traits.values()]
        gained = {key: condition for each in owners for key, condition in each.conditions.items()}
        return (
            self.rules.conditions | gained | {key: each.as_condition() for key, each in self.traits.items()}
        )

    @cached_property
    def start(self) -> State:
        return State(starting=bool(self.traits_on["battle-start"]))

    @cached_property
    def traits_on(self) -> Mapping[When, list[str]]:
        return {
            when: [key for key in self.traits if self.conditions[key].on(when)] for when in get_args(When)
        }

    def is_unsure(self, key: str) -> bool:
        return self.is_open and key in self.traits and self.traits[key].of == "hero"

    @cached_property
    def sure_traits(self) -> list[str]:
        return [key for key in self.traits if not self.is_unsure(key)]

    @cached_property
    def unsure_damage(self) -> Mapping[tuple[Side, str], tuple[int, ...]]:
        """By side and action, every total that the hero's traits may add to that side's damage."""
        found: dict[tuple[Side, str], tuple[int, ...]] = {}
        for side, action in (
            product(get_args(Side), (*self.rules.actions, FORFEIT, HELPLESS)) if self.is_open else ()
        ):
            amounts = {
                key: (each.damage_taken if side == "hero" else each.damage_dealt) * each.counts_with(action)
                for key, each in self.hero_traits.items()
            }
            if (totals := self._totals(amounts)) != {0}:
                found[side, action] = tuple(sorted(totals))
        return found

    @cached_property
    def spreads(self) -> list[tuple[int, ...]]:
        return [*dict.fromkeys(self._values.values())]

    @cached_property
    def face_of(self) -> Mapping[Card, Face]:
        faces = {look: Face(*look, self.spreads.index(values)) for look, values in self._values.items()}
        return {card: faces[self._look(card)] for card in self.rules.cards}

    @cached_property
    def faces(self) -> tuple[Face, ...]:
        return tuple(dict.fromkeys(self.face_of.values()))

    @cached_property
    def bonuses(self) -> Mapping[BonusKind, list[tuple[str, Bonus]]]:
        mine = [(key, self.rules.bonuses[key]) for key in self.bonus_ids]
        return {kind: [each for each in mine if each[1].kind == kind] for kind in get_args(BonusKind)}

    @cached_property
    def harmful_cells(self) -> set[tuple[str, str, bool]]:
        """Each action, suit and success in which the hero might be dealt damage."""

        def harms(effects: Effects) -> bool:
            return any(
                (isinstance(effect, Damage) and effect.to == "hero")
                or (
                    isinstance(effect, LandSpecial)
                    and any(harms(each.effects) for each in self.foe.specials.values())
                )
                for effect, _ in each_effect(effects)
            )

        triggers = [trigger for condition in self.conditions.values() for trigger in condition.triggers]
        always = any(
            harms(each.effects)
            for each in triggers
            if each.when not in ("battle-start", "round-start", "before-action", "timer-out")
        )
        cells = product(self.rules.steady_actions, self.rules.signs, (True, False))
        return {cell for cell in cells if always or harms(self.rules.outcome(*cell))}

    def source_of(self, condition: str) -> Special | Trait | None:
        """What brings a condition, unless it is one of the general rules."""
        owners: list[Special | Trait] = [*self.foe.specials.values(), *self.traits.values()]
        return self.traits.get(condition) or next(
            (each for each in owners if condition in each.conditions), None
        )

    def name_of(self, cause: str) -> str:
        """Of a special, a condition or a trait."""
        return (self.foe.specials.get(cause) or self.conditions[cause]).name

    def uses_opening(self, state: State, action: str) -> bool:
        return state.opening and self.rules.opening is not None and action == self.rules.opening.action

    def repeat_die(self, state: State, action: str) -> int:
        """Its sides, or 0 where the action needs none."""
        repeats = state.repeats(action)
        return self.rules.repeat_dice[repeats - 1].highest if repeats else 0

    def options(self, held: tuple[Held, ...]) -> tuple[str, ...]:
        """What the hero may choose, in the order of the actions. Empty for a hero who cannot act."""
        if held not in self._options:
            self._options[held] = self._allowed(held)
        return self._options[held]

    def modifiers(self, held: tuple[Held, ...], action: str) -> tuple[Modifiers, ...]:
        """What traits and conditions add to the roll, the target, the damage dealt and the damage taken."""
        if (held, action) not in self._modifiers:
            keys = (*self.sure_traits, *(each.condition for each in held))
            counted = {key: self.conditions[key] for key in keys if self.conditions[key].counts_with(action)}
            self._modifiers[held, action] = tuple(
                tuple((key, amount) for key, each in counted.items() if (amount := getattr(each, what)))
                for what in MODIFIERS
            )
        return self._modifiers[held, action]

    @cached_property
    def _modifiers(self) -> dict[tuple[tuple[Held, ...], str], tuple[Modifiers, ...]]:
        return {}

    @cached_property
    def _options(self) -> dict[tuple[Held, ...], tuple[str, ...]]:
        return {}

    def _allowed(self, held: tuple[Held, ...]) -> tuple[str, ...]:
        conditions = [self.conditions[each.condition] for each in held]
        allowed = tuple(
            action
            for action in self.rules.actions
            if all(condition.allows is None or action in condition.allows for condition in conditions)
        )
        can_forfeit = allowed and any(condition.on("forfeit") for condition in conditions)
        return (*allowed, FORFEIT) if can_forfeit else allowed

    @cached_property
    def _values(self) -> dict[tuple[Suit, tuple[str, ...]], tuple[int, ...]]:
        values: dict[tuple[Suit, tuple[str, ...]], tuple[int, ...]] = {}
        for card in self.rules.cards:
            values[self._look(card)] = (*values.get(self._look(card), ()), card.value)
        return values

    def _look(self, card: Card) -> tuple[Suit, tuple[str, ...]]:
        return card.suit, tuple(stage.brings.get(card, "") for stage in self.foe.stages)

    def _totals(self, amounts: Mapping[str, int]) -> set[int]:
        """A hero has so many of each starting kind, and any number of those that victories bring."""
        rules, totals, of_any_set = self.rules, {0}, {0}
        for key, amount in amounts.items():
            of_any_set |= {total + amount for total in of_any_set}
            if self.hero_traits[key].is_for_heroes(*rules.victory_traits):
                totals |= {total + amount for total in totals}
        for kind, count in rules.starting_traits.items():
            offered = {amounts[key] for key, each in self.hero_traits.items() if each.is_for_heroes(kind)}
            for _ in range(count):
                totals |= {total + amount for total in totals for amount in offered}
        return totals & of_any_set
