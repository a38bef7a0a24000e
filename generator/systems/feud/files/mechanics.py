"""All that decides a fray, as plain data. A log embeds it, and cached odds are filed under it."""

from collections.abc import Sequence
from dataclasses import asdict
from operator import attrgetter
from typing import Any

from generator.systems.feud.files.hero_data import hero_data
from generator.systems.feud.rules.gear import BANDAGES, THROWN_MELEE, UNARMED
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.traits import LOST_ARMS, LOST_LEGS, OATHBREAKER

Data = dict[str, Any]

FRAY_RULES = {
    "options", "test", "death_dice", "most_marks", "coins_per_load", "fray", "duel", "weights", "bonuses",
    "aim", "armour_saves_on", "locations", "face", "injuries",
}  # fmt: skip
_WORDING_AND_PRICES = {"name", "icon", "cost", "role", "past", "oath", "XP"}


def fighter_data(person: Person) -> Data:
    """Gear goes by id, since a helm's name is made from the game's words."""
    data = hero_data(person, attrgetter("id")) | {"role": person.role, "icon": person.icon}
    return {
        key: value
        for key, value in data.items()
        if key in ("name", "bleeding")
        or (key != "format" and value not in ("", "none", 0, []))
        # Among the habits, "none" is a choice.
        or key in type(person.habits).model_fields
    }


def rules_data(rules: Rules, people: Sequence[Person]) -> Data:
    known = {OATHBREAKER, *LOST_ARMS, *LOST_LEGS, *(each.id for one in people for each in one.known_for)}
    reputations = {
        key: row.model_dump(mode="json", exclude_defaults=True, exclude={"opposite"})
        for key, row in rules.reputations.items()
        if key in known
    }
    return rules.model_dump(mode="json", include=FRAY_RULES, exclude_defaults=True) | {
        "reputations": reputations
    }


def gear_data(people: Sequence[Person]) -> Data:
    """Only the rows of the price lists that these people use."""
    lists, used = people[0].gear.lists, {UNARMED, THROWN_MELEE, BANDAGES}
    for person in people:
        used |= {each.weapon.id for each in (*person.in_hand, *person.spare)} | person.pack.keys()
        used |= {each.id for each in (person.armour, person.helm, person.liner, person.mount) if each}
    used |= {row.ammunition for key, row in lists.ranged.items() if key in used}
    made_of = {
        key: [each for each in form.materials if f"{each}-{key}" in used]
        for key, form in lists.helm_forms.items()
    }
    wanted = {
        "helm_forms": {key for key, materials in made_of.items() if materials},
        "helm_materials": {each for materials in made_of.values() for each in materials},
    }
    data = {
        group: {
            key: row.model_dump(mode="json", exclude_defaults=True)
            for key, row in rows.items()
            if key in wanted.get(group, used)
        }
        for group, rows in lists
    }
    for key, form in data["helm_forms"].items():
        form["materials"] = made_of[key]
    return {group: rows for group, rows in data.items() if rows}


def bare_mechanics(person: Person) -> Data:
    """All that one person brings to a fray, with every name and price left out."""
    rules = rules_data(person.rules, [person])
    return {
        "rules": rules | {"reputations": {key: bare(row) for key, row in rules["reputations"].items()}},
        "gear": {
            group: {key: bare(row) for key, row in rows.items()}
            for group, rows in gear_data([person]).items()
        },
        "fighter": bare_fighter(person),
    }


def bare_fighter(person: Person) -> Data:
    named = {
        key: [bare(asdict(each)) for each in getattr(person, key)] for key in ("reputations", "injuries")
    }
    return bare(fighter_data(person)) | named


def bare(row: Data) -> Data:
    return {key: value for key, value in row.items() if key not in _WORDING_AND_PRICES}
