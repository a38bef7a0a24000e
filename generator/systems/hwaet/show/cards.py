"""The data behind the cards of monsters, actions and conditions, and the opponent deck."""

from collections.abc import Iterator, Mapping, Sequence

from generator.document.printable import Pile, Printable
from generator.engine.cards import FULL_DECK, SYMBOLS, Suit
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.rules.specials import Condition
from generator.systems.hwaet.show.effect_text import EffectText
from generator.systems.hwaet.show.profiles import condition_name, monster_data
from generator.systems.hwaet.show.rule_text import RuleText

KINDS = ("monsters", "actions", "conditions")
ACTIONS_ICON, CONDITIONS_ICON, DECK_ICON = "material/hand-back-right", "material/timer-sand", "material/cards"

Card = dict[str, object]


def cards(
    hwaet: Hwaet, kinds: Sequence[str] = KINDS, picked: Sequence[str] = (), licence: bool = False
) -> Printable:
    """All the cards of these kinds, except that any monsters that are `picked` stand in for the rest."""
    words, odds = hwaet.words, Odds(hwaet)
    if not picked and "monsters" in kinds:
        picked = [key for key, monster in hwaet.monsters.items() for _ in range(monster.copies)]
    monsters = {key: {"kind": "monster", **monster_data(hwaet, key, odds)} for key in dict.fromkeys(picked)}
    actions = [_action_card(hwaet, action) for action in hwaet.rules.actions] if "actions" in kinds else []
    conditions = _condition_cards(hwaet) if "conditions" in kinds else []
    piles = {
        "monsters": Pile(words.term("monster"), "", [monsters[key] for key in picked]),
        "actions": Pile(words.term("action"), ACTIONS_ICON, actions),
        "conditions": Pile(words.term("condition"), CONDITIONS_ICON, conditions),
    }
    return _deck(hwaet, "cards", piles, licence)


def opponent_deck(hwaet: Hwaet) -> Printable:
    words, rules = hwaet.words, hwaet.rules
    rows = {
        suit: [(words.term(action), *_outcomes(hwaet, action, suit)) for action in rules.outcomes]
        for suit in SYMBOLS
    }
    faces = [
        {
            "kind": "opponent",
            "name": card.code,
            "rank": card.rank,
            "suit": SYMBOLS[card.suit],
            "action": words.term(rules.suits[card.suit]),
            "target": str(card.value),
            "rows": rows[card.suit],
        }
        for card in FULL_DECK
    ]
    pile = Pile(words("titles.opponent_deck"), DECK_ICON, faces)
    return _deck(hwaet, "opponent_deck", {"deck": pile}, licence=True)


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
    cell, brief = hwaet.rules.outcomes[action][suit], RuleText(hwaet).effects.brief
    return brief(cell.success), brief(cell.failure)


def _action_card(hwaet: Hwaet, action: str) -> Card:
    words, rules = hwaet.words, RuleText(hwaet)
    if action == hwaet.rules.gambit.action:
        rows = [("", *rules.gambit())]
    else:
        rows = [(rules.suit_heading(suit), *_outcomes(hwaet, action, suit)) for suit in SYMBOLS]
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
        card: Card = {
            "kind": "condition",
            "name": name,
            "source": source,
            "icon": icon or CONDITIONS_ICON,
            "text": rule,
            "timer": condition.timer.highest if condition.timer else 0,
            "counter": condition.counter or 0,
        }
        found.setdefault((name, rule), card)
    return list(found.values())


def _conditions(hwaet: Hwaet) -> Iterator[tuple[Condition, str, str, str | None]]:
    """Each condition that can arise, with its rules, the special that brings it, and that monster's icon."""
    rules, general = hwaet.rules, RuleText(hwaet).effects
    for key, condition in rules.conditions.items():
        yield condition, general.condition(key), "", None
    first_with = {monster.special: monster for monster in reversed(list(hwaet.monsters.values()))}
    for special_id in dict.fromkeys(hwaet.monsters[key].special for key in hwaet.playable):
        special = hwaet.special_of(first_with[special_id])
        writer = EffectText(hwaet.words, rules, rules.conditions | special.conditions, special.name)
        for key, condition in special.conditions.items():
            # An author who words the whole special has covered its conditions too.
            rule = (condition.text or special.text) if special.text else writer.condition(key)
            yield condition, rule, special.name, first_with[special_id].icon
