"""Faults in what a monster names: its specials, the cards that bring them, and its traits."""

from collections.abc import Iterable, Iterator, Mapping

from generator.engine.cards import Card
from generator.files.faults import Fault, Faults, unknown
from generator.files.node import Node
from generator.systems.hwaet.rules.deck import cards_label, cards_meant
from generator.systems.hwaet.rules.monsters import MOST_SPECIALS, Monster, Phase
from generator.systems.hwaet.rules.schema import Rules
from generator.systems.hwaet.rules.specials import Special
from generator.systems.hwaet.rules.traits import Trait


def check_monster(
    monster: Monster,
    node: Node,
    rules: Rules | None,
    specials: Mapping[str, Special | None],
    traits: Mapping[str, Trait | None],
) -> None:
    """Anything that is None is at fault itself, and has been reported."""
    faults, used = Faults(), monster.special_ids
    for at, (phase, own) in enumerate(zip(monster.stages, monster.phases or [None], strict=True)):
        here = node.at("phases", at) if own and (own.special or own.specials) else node
        named = [(each, here.at("specials", cards)) for cards, each in phase.specials.items()]
        for key, line in (*([(phase.special, here.at("special"))] if phase.special else []), *named):
            if key not in specials:
                faults.add(line.place, unknown("special", key, specials))
        if used and not (phase.special or phase.specials):
            faults.add(node.at("phases", at).place, 'This phase needs a "special".')
        elif rules and phase.specials:
            _check_cards(phase, here, rules, faults)
    if len(used) > MOST_SPECIALS:
        faults.add(
            node.place, f"A monster can have at most {MOST_SPECIALS} specials, and this has {len(used)}."
        )
    if (
        monster.phases
        and (monster.special or monster.specials)
        and all(each.special or each.specials for each in monster.phases)
    ):
        faults.add(
            node.at("special").place,
            "Every phase has a special of its own, so this one is never used. Take it out.",
        )
    if used and (monster.special_name or monster.special_text) and not monster.special:
        key = "special_name" if monster.special_name else "special_text"
        faults.add(
            node.at(key).place,
            f'"{key}" is for the monster\'s own "special". For any other, copy its file and change that.',
        )
    for key in monster.traits:
        if key not in traits:
            faults.add(
                node.at("traits").place,
                f"{unknown('trait', key, traits)} Traits go in traits/ or traits.csv.",
            )
        elif (trait := traits[key]) and trait.of != "monster":
            faults.add(
                node.at("traits").place,
                f'"{trait.name}" is for heroes. A monster\'s trait needs `of: monster`.',
            )
        elif monster.traits.count(key) > 1:
            faults.add(node.at("traits").place, f'"{key}" is listed twice.')
    faults.found += (Fault(node.place, each) for each in clashes(filter(None, map(specials.get, used))))
    faults.stop_if_any()


def clashes(owners: Iterable[Special | Trait]) -> Iterator[str]:
    """Things that can be in one battle cannot mean different conditions by one id."""
    first: dict[str, Special | Trait] = {}
    for owner in owners:
        for key, condition in owner.conditions.items():
            if (other := first.setdefault(key, owner)).conditions[key] != condition:
                yield f'{other.name} and {owner.name} each have a condition "{key}", and they differ. Rename one.'


def _check_cards(phase: Phase, node: Node, rules: Rules, faults: Faults) -> None:
    cards, suits = rules.cards, rules.special_suits
    landing = {card for card in cards if card.suit in suits}
    taken: set[Card] = set()
    for typed in phase.specials:
        with faults.gathering(), node.at("specials", typed).blamed():
            if not (meant := cards_meant(typed, cards) & landing):
                where = f"only on {cards_label(landing, cards)}" if landing else "on no card"
                raise ValueError(f'"{typed}" brings no special: by the outcome table, one lands {where}.')
            twice, taken = meant & taken, taken | meant
            if twice:
                raise ValueError(
                    f"{cards_label(twice, cards)} is named above already. Give each card one special."
                )
    if not (phase.special or faults.found) and (left := landing - taken):
        said = f'No special is given for {cards_label(left, cards)}. Add a "special" for all the rest.'
        faults.add(node.at("specials").place, said)
