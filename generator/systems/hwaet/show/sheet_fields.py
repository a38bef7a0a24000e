"""A hero as the fields of a blank sheet, by the labels that templates/hwaet/sheet.typ gives them."""

from generator.document.web import FieldRows
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.rules.hero import Hero


def hero_fields(hwaet: Hwaet, hero: Hero) -> FieldRows:
    words, bonus = hwaet.words, hero.bonus and hwaet.rules.bonus_of(hero.bonus)
    parts: dict[str, FieldRows] = {
        "name": [[(words("sheet.name"), hero.name)]],
        "details": [[each] for each in hwaet.game.tables.titled(hero.details)],
        "stats": [[(words.terms.resolve(f"{stat}.long"), str(value))] for stat, value in hero.stats.items()],
        "hp": [[(words("sheet.hp"), str(hero.hp))]],
        "bonus": [[(words.term(bonus), True)]] if bonus else [],
    }
    return [row for part in hwaet.rules.sheet if isinstance(part, str) for row in parts.get(part, ())]
