"""A battle as a document and as JSON."""

from generator.document.blocks import (
    Block,
    Document,
    Gallery,
    Heading,
    Quote,
    Span,
    Table,
    cells,
    paragraph,
    text,
)
from generator.engine.chance import Seeded
from generator.game.terms import capital
from generator.systems.hwaet.game import Encounter, Hwaet
from generator.systems.hwaet.rules.record import Battle, PlayedRound
from generator.systems.hwaet.show.narration import Narrator
from generator.systems.hwaet.show.profiles import encounter_blocks, hero_panel, monster_panel


def battle_report(
    hwaet: Hwaet, report_id: str, battle: Battle, encounter: Encounter, chance: Seeded
) -> Document:
    words, narrator = hwaet.words, Narrator(hwaet, battle, chance.stream("story"))
    rows = tuple(
        cells(
            (
                str(played.number),
                narrator.dice(played),
                text(narrator.story(played), *_below(" · ".join(narrator.facts(played)))),
                f"{played.ledger.hero_hp}\u00a0:\u00a0{played.ledger.monster_hp}",
            )
        )
        for played in battle.rounds
    )
    head = cells((words("report.round"), words("report.dice"), words("report.story"), words.term("HP")))
    note = words("report.key", **narrator.names)
    hp = battle.ledger.hero_hp or battle.ledger.monster_hp
    rounds = words.count(len(battle.rounds), "round")
    blocks: list[Block] = [
        Gallery((hero_panel(hwaet, battle.hero), monster_panel(hwaet, battle.monster_id))),
        *encounter_blocks(hwaet, encounter),
        Heading(2, text(words("report.fight")), "rounds"),
        Table(head, rows, ("number", "text", "wide", "number"), "log", note),
        Heading(2, text(words(f"names.{battle.outcome}")), "ending"),
        paragraph(words(f"report.{battle.outcome}", hp=hp, rounds=rounds, **narrator.names)),
    ]
    if not battle.ledger.hero_hp and (last_words := hwaet.prompt(hwaet.rules.last_words_table, chance)):
        blocks.append(Quote((paragraph(words("report.last_words", words=last_words)),)))
    return Document(report_id, capital(words("report.title", **narrator.names)), tuple(blocks))


def battle_json(hwaet: Hwaet, battle: Battle) -> dict[str, object]:
    return {
        "outcome": battle.outcome,
        "hero_hp": battle.ledger.hero_hp,
        "monster_hp": battle.ledger.monster_hp,
        "monster": battle.monster_id,
        "rounds": [_round_json(hwaet, played) for played in battle.rounds],
    }


def _round_json(hwaet: Hwaet, played: PlayedRound) -> dict[str, object]:
    last = played.rolls[-1] if played.rolls else None
    return {
        "round": played.number,
        "action": played.action,
        "d12": played.rolls[0].face if played.rolls else None,
        "reroll": played.rolls[1].face if len(played.rolls) > 1 else None,
        "card": played.card and played.card.code,
        "discard": played.discarded and played.discarded.code,
        "bonus": played.bonus is not None,
        "dice": played.dice,
        "total": last and last.total,
        "target": last and last.target,
        "success": last and last.success,
        "hero_hp": played.ledger.hero_hp,
        "monster_hp": played.ledger.monster_hp,
        "stats": dict(zip(hwaet.rules.stats, played.ledger.stats, strict=True)),
        "conditions": [held.condition for held in played.state.conditions] if played.state else [],
    }


def _below(facts: str) -> tuple[str | Span, ...]:
    return ("\n", Span(facts, emphasis=True)) if facts else ()
