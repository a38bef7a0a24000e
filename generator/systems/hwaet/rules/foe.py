"""All that a monster brings to a battle, apart from its HP."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.cards import Card
from generator.systems.hwaet.rules.deck import cards_meant
from generator.systems.hwaet.rules.ledger import SPECIAL
from generator.systems.hwaet.rules.monsters import Monster, Phase
from generator.systems.hwaet.rules.schema import Rules
from generator.systems.hwaet.rules.specials import Special
from generator.systems.hwaet.rules.traits import Trait


class Stage(NamedTuple):
    phase: Phase
    # The key of the special that each card brings. A card on which none can land is left out.
    brings: Mapping[Card, str]


@dataclass(frozen=True)
class Foe:
    # By the cause that the ledger gives for each, which is SPECIAL for the first.
    specials: Mapping[str, Special]
    stages: tuple[Stage, ...]
    traits: Mapping[str, Trait]

    @staticmethod
    def of(
        rules: Rules, monster: Monster, specials: Mapping[str, Special], traits: Mapping[str, Trait]
    ) -> "Foe":
        keys = {
            each: f"{SPECIAL}/{at}" if at > 1 else SPECIAL for at, each in enumerate(monster.special_ids, 1)
        }
        wording = {"name": monster.special_name, "text": monster.special_text}
        own = {key: value for key, value in wording.items() if value}
        cards, suits, stages = rules.cards, rules.special_suits, []
        for phase in monster.stages:
            named = {
                card: each for typed, each in phase.specials.items() for card in cards_meant(typed, cards)
            }
            brings = {card: named.get(card, phase.special) for card in cards if card.suit in suits}
            stages.append(Stage(phase, {card: keys[each] for card, each in brings.items() if each}))
        return Foe(
            {
                key: specials[each].model_copy(update=own if each == monster.special else {})
                for each, key in keys.items()
            },
            tuple(stages),
            {each: traits[each] for each in sorted(monster.traits)},
        )
