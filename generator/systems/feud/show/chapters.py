"""The generated parts that FEUD chapters can place."""

from collections.abc import Callable
from functools import partial

from generator.document.blocks import Blocks, Document, Gallery, Paragraph, paragraph, text
from generator.files.names import fold
from generator.game.chapters import Inserts, load_chapters
from generator.systems.feud.game import Feud
from generator.systems.feud.show.odds_text import danger_text
from generator.systems.feud.show.prices import Prices
from generator.systems.feud.show.profiles import panel
from generator.systems.feud.show.rule_text import RuleText


def parts(feud: Feud) -> dict[str, Blocks]:
    """What the chapters and the referee's screen are both made of."""
    rules = RuleText(feud)
    topics = dict.fromkeys(key.split(".")[1] for key in feud.words.phrases if key.startswith("rule."))
    return {
        **{topic: rules.topic(topic) for topic in topics},
        **Prices(feud).parts(),
        "stats": (rules.stats(),),
        "difficulties": (rules.difficulties(),),
        "duel": (rules.duel(),),
        "modifiers": (rules.modifiers(),),
        "locations": (rules.locations(),),
        "damage": (rules.damage(),),
        "injuries": (rules.injuries(),),
        "reputations": (rules.reputations(),),
        "questions": rules.questions(),
    }


def chapters(feud: Feud) -> tuple[Document, ...]:
    made = parts(feud)
    placed: dict[str, Callable[[], Blocks]] = {key: partial(made.__getitem__, key) for key in made}
    placed["foes"] = lambda: (
        *([paragraph(feud.words("odds.panel"))] if feud.panel else []),
        Gallery(
            tuple(
                panel(feud, foe.person, foe_id=key, note=danger_text(feud, key))
                for key, foe in feud.foes.items()
            )
        ),
    )
    placed["tables"] = lambda: prompt_tables(feud)
    figures = {fold(key): value for key, value in RuleText(feud).figures.items()}
    return load_chapters(feud.game, Inserts(placed, figures))


def prompt_tables(feud: Feud) -> Blocks:
    creation, tables = feud.rules.creation, feud.game.tables
    order = (creation.past_table, creation.oath_table, *feud.rules.encounter_tables, creation.name_table)
    return (
        Paragraph(text(feud.words("tables.how_to_read")), "note"),
        Gallery(tuple(map(tables.block, tables.in_use(order, ())))),
    )
