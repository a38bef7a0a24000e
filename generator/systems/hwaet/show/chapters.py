"""The generated parts that HWÆT chapters can place."""

from collections.abc import Callable

from generator.document.blocks import (
    Blocks,
    Document,
    Gallery,
    Paragraph,
    Table,
    cells,
    listing,
    paragraph,
    strong,
    text,
)
from generator.engine.cards import SYMBOLS
from generator.game.chapters import Inserts, load_chapters
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.show.profiles import monster_panel
from generator.systems.hwaet.show.rule_text import RuleText


def chapters(hwaet: Hwaet) -> tuple[Document, ...]:
    words, rules = hwaet.words, RuleText(hwaet)

    def gambit() -> Blocks:
        results = zip((words("names.success"), words("names.failure")), rules.gambit(), strict=True)
        return (listing(text(strong(f"{result}:"), " ", rule) for result, rule in results),)

    def suits() -> Blocks:
        head = cells((words("names.suit"), *SYMBOLS.values()))
        row = cells(
            (strong(words("names.monster_does")), *(words.term(hwaet.rules.suits[suit]) for suit in SYMBOLS))
        )
        return (Table(head, (row,), ("text", "number", "number", "number", "number")),)

    def outcomes() -> Blocks:
        general = hwaet.rules.conditions
        return (
            rules.outcomes(),
            *(
                paragraph(strong(f"{each.name}:"), " ", rules.effects.condition(key))
                for key, each in general.items()
            ),
        )

    parts: dict[str, Callable[[], Blocks]] = {
        "creation": lambda: (listing(map(text, rules.creation()), start=1),),
        "actions": lambda: (rules.actions(),),
        "bonuses": lambda: (rules.bonuses(),) if hwaet.rules.bonuses else (),
        "round": lambda: (listing(map(text, rules.round_steps()), start=1),),
        "suits": suits,
        "card-values": lambda: (rules.card_values(),),
        "outcomes": outcomes,
        "repeat-dice": lambda: (rules.repeat_dice(),) if hwaet.rules.repeat_dice else (),
        "gambit": gambit,
        "bestiary": lambda: (Gallery(tuple(monster_panel(hwaet, each) for each in hwaet.monsters)),),
        "tables": lambda: prompt_tables(hwaet),
    }
    return load_chapters(hwaet.game.folders, hwaet.game.tables, Inserts(parts, rules.sentences()))


def prompt_tables(hwaet: Hwaet) -> Blocks:
    """Every table, in the order that an evening needs them."""
    rules, tables = hwaet.rules, hwaet.game.tables
    first = (
        *rules.encounter_tables,
        rules.interlude_table,
        rules.last_words_table,
        *rules.hero_details,
        rules.hero_name,
        rules.heir_table,
    )
    return (
        Paragraph(text(hwaet.words("tables.how_to_read")), "note"),
        Gallery(tuple(map(tables.block, dict.fromkeys((*first, *tables.by_id))))),
    )
