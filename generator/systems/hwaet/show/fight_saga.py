"""What the fight page needs between battles, and to write a log."""

from collections import Counter
from typing import get_args

from generator.battle.log import envelope
from generator.document.blocks import unmarked
from generator.engine.chance import Seeded
from generator.game.finding import bundled_games
from generator.game.tables import pieces
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.play.log_schema import MOST_BATTLES
from generator.systems.hwaet.play.log_writing import logged_rules, logged_terms
from generator.systems.hwaet.play.saga import scene_tables
from generator.systems.hwaet.rules.aftermath import aftermath
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.ledger import Outcome

ROLLS_PER_TABLE = 200


def saga_data(hwaet: Hwaet) -> dict[str, object]:
    rules, game = hwaet.rules, hwaet.game
    endings = {outcome: aftermath(rules, outcome) for outcome in get_args(Outcome)}
    rolled_on = {each for then in endings.values() for each in (then.interlude, then.last_words, then.kin)}
    tables = [each for each in game.tables.by_id if each in {*rolled_on, *hwaet.scene_tables}]
    bundled = [name for name, folder in bundled_games().items() if folder == game.folders.own.resolve()]
    # No battle needs the rules for making a hero, which an excerpt may keep private.
    mechanics = {
        key: each for key, each in logged_rules(rules).items() if key != "creation" or not game.is_excerpt
    }
    return {
        "aftermath": {outcome: then._asdict() for outcome, then in endings.items()},
        "scenes": {"first": scene_tables(hwaet, False), "again": scene_tables(hwaet, True)},
        "rest": None if rules.interlude_hp == "all" else rules.interlude_hp.as_data(),
        "mostBattles": MOST_BATTLES,
        "titles": {each: game.tables.by_id[each].title for each in (*tables, *hwaet.hero_tables)},
        "prompts": {each: _prompts(hwaet, each) for each in tables},
        "log": envelope(game, "story") | {"terms": logged_terms(game.words, [rules]), "mechanics": mechanics},
        "author": game.settings.author,
        "replayOptions": "".join(f" -g {name}" for name in bundled),
    }


def pooled_hero(hero: Hero) -> dict[str, object]:
    details = {key: unmarked(each) for key, each in hero.details.items()}
    return {"name": hero.name, "stats": hero.stats, "hp": hero.hp, "bonus": hero.bonus, "details": details}


def _prompts(hwaet: Hwaet, table_id: str) -> list[tuple[str, int, int]]:
    """Results rolled in advance, each with how often it came up and its row, so that a saga need repeat none."""
    rolled = Counter(
        hwaet.prompt(table_id, Seeded(hwaet.game.seed, "page", number)) for number in range(ROLLS_PER_TABLE)
    )
    rows = [
        [piece for piece in pieces(row.text, hwaet.words.terms) if isinstance(piece, str) and piece]
        for row in hwaet.game.tables.by_id[table_id].rows
    ]

    def row_of(result: str, otherwise: int) -> int:
        fits = (at for at, fixed in enumerate(rows) if fixed and all(piece in result for piece in fixed))
        return next(fits, otherwise)

    return [
        (unmarked(result), count, row_of(result, -1 - at))
        for at, (result, count) in enumerate(rolled.items())
    ]
