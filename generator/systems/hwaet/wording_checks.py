"""Checking a HWÆT-family game's own wording against the heroes, monsters and tags that it will meet."""

from generator.files.faults import Faults, Place
from generator.files.names import fold
from generator.game.agreement import Fillers, own_wordings, rehearse, unknown_forms, unknown_tags
from generator.game.grammar import SLOT, Noun
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.names import hero_noun, monster_noun
from generator.systems.hwaet.rules.hero import Hero

# The slots that a hero's name can fill.
HERO_SLOTS = ("hero", "parent", "name")
STORY_SLOTS = ("hero", "monster")


def check_wording(hwaet: Hwaet) -> None:
    words, folders = hwaet.words, hwaet.game.folders
    wordings, fillers = [*own_wordings(words), *_own_stories(hwaet)], _fillers(hwaet)
    rehearse(wordings, fillers)
    folders.settle(Faults(unknown_forms(words, wordings, fillers)))
    nouns = (noun for each in fillers.values() for noun in each)
    folders.notes += unknown_tags(words, wordings, (tag for noun in nouns for tag in noun.tags))


def lacking_in(hwaet: Hwaet, hero: Hero) -> list[str]:
    """What the game's wording would ask of a player's own hero in vain."""
    lacking, noun = hwaet.words.grammar.lacking, hero_noun(hwaet.game, hwaet.rules, hero)
    rehearse([*own_wordings(hwaet.words), *_own_stories(hwaet)], dict.fromkeys(HERO_SLOTS, (noun,)))
    return [each.message for each in lacking if each.subject == hero.name]


def _own_stories(hwaet: Hwaet) -> list[tuple[str, Place]]:
    folders = hwaet.game.folders
    return [
        (text, place)
        for node in folders.read
        if node.place.file.is_relative_to(folders.own) and not folders.is_inherited(node.place)
        if fold(node.place.file.relative_to(folders.own).parts[0].partition(".")[0])
        in ("rules", "specials", "tables")
        for text, place in node.texts()
        if any(each[1].lower() in STORY_SLOTS for each in SLOT.finditer(text))
    ]


def _fillers(hwaet: Hwaet) -> Fillers:
    words, rules, tables = hwaet.words, hwaet.rules, hwaet.game.tables
    rows = (row.text for each in tables.rolled_from([rules.hero_name]) for row in tables.by_id[each].rows)
    names = [each for each in dict.fromkeys(rows) if "[[" not in each] or [""]
    heroes = [hero_noun(hwaet.game, rules, Hero({}, 1, None, name)) for name in names]
    monsters: list[Noun] = [monster_noun(words, each) for each in hwaet.monsters.values()]
    stats, actions, bonuses = (
        [*map(words.terms.noun, ids)] for ids in (rules.stats, rules.actions, rules.bonuses)
    )

    def counts(term_id: str) -> list[Noun]:
        return [words.grammar.noun(words.count(each, term_id)) for each in words.grammar.language.counts]

    return {
        **dict.fromkeys(HERO_SLOTS, heroes),
        "name": [*heroes, *monsters],
        "monster": monsters,
        "monsters": [*monsters, *counts("monster")],
        "rounds": counts("round"),
        **dict.fromkeys(("stat", "stats"), stats),
        **dict.fromkeys(("action", "actions", "better"), actions),
        "bonus": bonuses,
        **dict.fromkeys(("best", "worst"), (*stats, *bonuses)),
    }
