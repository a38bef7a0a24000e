"""All that a build makes of a FEUD-family game."""

from functools import cache, partial

from generator.document.blocks import Document, Gallery, paragraph
from generator.engine.chance import Seeded
from generator.game.folders import Folders
from generator.systems.editions import with_editions
from generator.systems.feud.files.encounters import roll_encounter
from generator.systems.feud.game import load
from generator.systems.feud.samples import sample_reports
from generator.systems.feud.show import printables
from generator.systems.feud.show.cards import cards
from generator.systems.feud.show.chapters import chapters
from generator.systems.feud.show.profiles import panel
from generator.systems.feud.show.sheets import encounter_page, hero_sheets
from generator.systems.feud.web import web
from generator.systems.kit import Kit


def assemble(folders: Folders, seed: int | None) -> Kit:
    feud = load(folders)
    words, text, seed = feud.words, chapters(feud), feud.game.seed(seed)
    heroes = feud.ready_made(seed, printables.READY_MADE_HEROES if feud.rolls_people else 0)
    taken = [each.name for each in heroes]
    encounter = roll_encounter(feud, Seeded(seed, "encounter"), taken=taken) if heroes and feud.foes else None
    gallery = (paragraph(words("downloads.heroes")), Gallery(tuple(panel(feud, hero) for hero in heroes)))
    return Kit(
        game=feud.game,
        web=cache(partial(web, feud, seed)),
        chapters=text,
        printables=with_editions(
            feud.game,
            {
                "kit": printables.kit(feud, text[:1], heroes, encounter),
                "rulebook": feud.game.rulebook(text),
                "reference": printables.screen(feud),
                "sheet": hero_sheets(feud, [None], "sheet"),
                **({"heroes": hero_sheets(feud, heroes)} if heroes else {}),
                "cards": cards(feud),
                **({"encounter": encounter_page(feud, encounter)} if encounter else {}),
                "prices": printables.price_lists(feud),
                "journal": printables.journal(feud),
            },
        ),
        samples=(Document("heroes", words("titles.heroes"), gallery),) if heroes else (),
        reports=tuple(sample_reports(feud, heroes, seed)) if encounter else (),
    )
