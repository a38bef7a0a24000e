"""A new hero as the fields of a blank sheet, by the labels that templates/feud/sheet.typ gives them."""

from collections.abc import Sequence
from typing import Any

from generator.document.web import FieldRows
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.kinds import STATS
from generator.systems.feud.rules.person import Person
from generator.systems.feud.show.rule_text import RuleText
from generator.systems.feud.show.sheets import sheet_values

ARM_KEYS = ("attack", "block", "counter", "damage", "notes")


def hero_fields(feud: Feud, people: Sequence[Person]) -> list[FieldRows]:
    """One who has just been rolled has no wounds to write."""
    test_hint = feud.words("sheet.test_hint", **RuleText(feud).figures)
    return [_fields(feud, each, test_hint) for each in people]


def _fields(feud: Feud, person: Person, test_hint: str) -> FieldRows:
    hero: dict[str, Any] = sheet_values(feud, person)

    def row(*values: tuple[str, object]) -> list[tuple[str, str]]:
        return [(feud.words(key if "." in key else f"heads.{key}"), str(value)) for key, value in values]

    stats = dict(zip(map(feud.words.term, STATS), hero["stats"], strict=True))
    worn = zip(("head_armour", "body_armour"), hero["armour"], strict=True)
    return [
        *(row((key, hero[key])) for key in ("name", "past", "spd", "dodge", "awe", "xp", "silver")),
        *([(name, score), (f"{name} {test_hint}", target)] for name, (score, target) in stats.items()),
        *(row(("weapon", arm["name"]), *((key, arm[key]) for key in ARM_KEYS)) for arm in hero["arms"]),
        *(row((key, name), ("ac", ac)) for key, (name, ac) in worn),
        row(("weary", hero["weary"] or ""), *(("weary", each) for each in hero["weary_at"])),
        *(
            row(("reputation", each["in_words"]), ("marks", each["marks"] or ""))
            for each in hero["reputations"]
        ),
        *([row(("risk", oath["risk"])), row(("oath", oath["text"]))] if (oath := hero["oath"]) else []),
        *(row(("sheet.gear", name), ("load", load)) for name, load in hero["gear"]),
        row(("sheet.total", hero["load"])),
    ]
