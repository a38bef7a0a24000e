"""The data behind the cards of monsters, actions and conditions, and the opponent deck."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import chain

from generator.document.printable import Pile, Printable
from generator.engine.cards import Suit, signed_with
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds, odds_of
from generator.systems.hwaet.rules.specials import Condition
from generator.systems.hwaet.rules.traits import ANY_KIND
from generator.systems.hwaet.show.effect_text import EffectText
from generator.systems.hwaet.show.foe_text import FoeText, RuleProfile, condition_name, phase_title
from generator.systems.hwaet.show.profiles import monster_data
from generator.systems.hwaet.show.rule_text import RuleText
from generator.systems.hwaet.show.trait_text import TraitText

KINDS = ("monsters", "actions", "conditions", "traits")
TRAITS_ICON = "material/star-four-points"
# In letters. Past this, a boss's specials have cards of their own.
MOST_RULES = 520
ACTIONS_ICON, CONDITIONS_ICON, DECK_ICON = "material/hand-back-right", "material/timer-sand", "material/cards"

Card = dict[str, object]


def cards(
    hwaet: Hwaet, kinds: Sequence[str] = KINDS, picked: Sequence[str] = (), licence: bool = False
) -> Printable:
    """All the cards of these kinds, except that any monsters that are `picked` stand in for the rest."""
    words, odds = hwaet.words, odds_of(hwaet)
    if not picked and "monsters" in kinds:
        picked = [key for key, monster in hwaet.monsters.items() for _ in range(monster.copies)]
    monsters = {key: _monster_cards(hwaet, key, odds) for key in dict.fromkeys(picked)}
    actions = [_action_card(hwaet, action) for action in hwaet.rules.actions] if "actions" in kinds else []
    conditions = _condition_cards(hwaet) if "conditions" in kinds else []
    piles = {
        "monsters": Pile(words.term("monster"), "", [card for key in picked for card in monsters[key]]),
        "actions": Pile(words.term("action"), ACTIONS_ICON, actions),
        "conditions": Pile(words.term("condition"), CONDITIONS_ICON, conditions),
    }
    if "traits" in kinds and (traits := _trait_cards(hwaet)):
        piles["traits"] = Pile(words("trait.one"), TRAITS_ICON, traits)
    return _deck(hwaet, "cards", piles, licence)


def opponent_deck(hwaet: Hwaet) -> Printable:
    pile = Pile(hwaet.words("titles.opponent_deck"), DECK_ICON, _opponent_faces(hwaet))
    return _deck(hwaet, "opponent_deck", {"deck": pile}, licence=True)


def _opponent_faces(hwaet: Hwaet) -> list[Card]:
    words, rules = hwaet.words, hwaet.rules
    rows = {
        suit: [(words.term(action), *_outcomes(hwaet, action, suit)) for action in rules.outcomes]
        for suit in rules.signs
    }
    return [
        {
            "kind": "opponent",
            "name": card.code,
            "rank": card.rank,
            "suit": signed_with("-", card.sign)[1:] if card.rank else card.sign,
            "action": RuleText(hwaet).move(card.suit),
            "target": str(card.value),
            "rows": rows[card.suit],
        }
        for card in rules.cards
    ]


def _deck(hwaet: Hwaet, name: str, piles: Mapping[str, Pile], licence: bool) -> Printable:
    words = hwaet.words
    labels = {
        **{key: words(f"names.{key}") for key in ("success", "failure")},
        **{key: words(f"sheet.{key}") for key in ("rounds_left", "marks")},
        "target": words.term("target"),
    }
    title, about = words(f"titles.{name}"), words(f"downloads.{name}")
    return Printable.deck("hwaet/cards.typ", title, about, piles, labels, licence)


def _outcomes(hwaet: Hwaet, action: str, suit: Suit) -> tuple[str, str]:
    brief = RuleText(hwaet).effects.brief
    return brief(hwaet.rules.outcome(action, suit, True)), brief(hwaet.rules.outcome(action, suit, False))


def _monster_cards(hwaet: Hwaet, monster_id: str, odds: Odds) -> list[Card]:
    """A boss has one for each phase. Rules that would crowd a card go on cards of their own."""
    words, monster, whole = hwaet.words, hwaet.monsters[monster_id], monster_data(hwaet, monster_id, odds)
    if monster.is_ordinary or not monster.special_ids:
        return [{"kind": "monster", **whole}]
    text, faces, apart = FoeText(hwaet, hwaet.matchup(monster_id)), list[Card](), dict[str, Card]()
    for at, phase in enumerate(monster.stages):
        specials = {key: text.special(key, cards) for key, cards in text.brought(at).items()}
        is_last = at + 1 == len(monster.stages)
        closing = [
            *text.traits(),
            *([] if is_last else [RuleProfile(words("names.hp", amount=0), text.phase_rule(True))]),
        ]
        description = phase.description or ("" if at else monster.description)
        for key in reversed(specials):
            if (
                len(description) + sum(len(each.text) for each in chain(closing, *specials.values()))
                > MOST_RULES
            ):
                first, *others = own = text.special(key)
                rule = " ".join(
                    [
                        first.text,
                        *(words("fight.labelled", label=each.name, text=each.text) for each in others),
                    ]
                )
                counts = max(each.timer for each in own), max(each.counter for each in own)
                apart[key] = _plain_card(first.name, monster.name, str(whole["icon"]), rule, *counts)
                specials[key] = [RuleProfile(specials[key][0].name, words("boss.own_card"))]
        faces.append(
            {
                **whole,
                "kind": "monster",
                "phase": phase_title(words, monster.phases, at) if monster.phases else "",
                "hp": phase.hp,
                "hp_label": words("names.hp", amount=phase.hp),
                "description": description,
                "danger": 0 if at else whole["danger"],
                "rules": [*map(asdict, chain(*specials.values(), closing))],
            }
        )
    return [*faces, *apart.values()]


def _trait_cards(hwaet: Hwaet) -> list[Card]:
    """A monster's traits are on its own card."""
    text, found = TraitText(hwaet), list[Card]()
    for key, trait in hwaet.traits_for_heroes(ANY_KIND).items():
        card = _plain_card(trait.name, trait.kind, trait.icon or TRAITS_ICON, text.in_full(key))
        found += [card | {"description": trait.description}] * trait.copies
    return found


def _plain_card(name: str, source: str, icon: str, rule: str, timer: int = 0, counter: int = 0) -> Card:
    return {
        "kind": "condition",
        "name": name,
        "source": source,
        "icon": icon,
        "text": rule,
        "timer": timer,
        "counter": counter,
    }


def _action_card(hwaet: Hwaet, action: str) -> Card:
    words, rules = hwaet.words, RuleText(hwaet)
    if action == hwaet.rules.gambit_action:
        rows = [("", *rules.gambit())]
    else:
        rows = [(rules.suit_heading(suit), *_outcomes(hwaet, action, suit)) for suit in hwaet.rules.signs]
    return {
        "kind": "action",
        "name": words.term(action),
        "roll": rules.action_roll(action),
        "about": words.about(action),
        "icon": hwaet.rules.icons.get(action, hwaet.game.settings.icon),
        "rows": rows,
    }


def _condition_cards(hwaet: Hwaet) -> list[Card]:
    found: dict[tuple[str, str], Card] = {}
    for condition, rule, source, icon in _conditions(hwaet):
        name = condition_name(hwaet.words, condition)
        timer = condition.timer.highest if condition.timer else 0
        found.setdefault(
            (name, rule),
            _plain_card(name, source, icon or CONDITIONS_ICON, rule, timer, condition.counter or 0),
        )
    return list(found.values())


def _conditions(hwaet: Hwaet) -> Iterator[tuple[Condition, str, str, str | None]]:
    """Each condition that can arise, with its rules, the special or trait that brings it, and an icon."""
    rules, general = hwaet.rules, RuleText(hwaet).effects
    for key, condition in rules.conditions.items():
        yield condition, general.condition(key), "", None
    seen: set[str] = set()
    for monster_id in hwaet.playable:
        monster, text = hwaet.monsters[monster_id], FoeText(hwaet, hwaet.matchup(monster_id))
        for special_id, special in zip(monster.special_ids, text.matchup.foe.specials.values(), strict=True):
            for key, condition in special.conditions.items() if special_id not in seen else ():
                yield condition, text.condition(key), special.name, monster.icon
            seen.add(special_id)
    for trait in hwaet.traits.values():
        writer = EffectText(hwaet.words, rules, rules.conditions | trait.conditions, trait.name)
        for key, condition in trait.conditions.items():
            yield condition, condition.text or trait.text or writer.condition(key), trait.name, trait.icon
