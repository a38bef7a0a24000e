"""All that a build makes of a HWÆT-family game."""

from functools import cache, partial

from generator.document.blocks import Document, Gallery, paragraph
from generator.game.folders import Folders
from generator.systems.editions import with_editions
from generator.systems.hwaet.game import load
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.play.samples import sample_episodes
from generator.systems.hwaet.show import printables
from generator.systems.hwaet.show.cards import cards, opponent_deck
from generator.systems.hwaet.show.chapters import chapters
from generator.systems.hwaet.show.profiles import hero_panel
from generator.systems.hwaet.show.report import battle_report
from generator.systems.hwaet.web import web
from generator.systems.kit import Kit


def assemble(folders: Folders, seed: int | None) -> Kit:
    hwaet = load(folders)
    words, text = hwaet.words, chapters(hwaet)
    seed = hwaet.game.seed(seed)
    heroes = printables.ready_made_heroes(hwaet, seed)
    encounter = printables.ready_made_encounter(hwaet, seed) if hwaet.monsters else None
    gallery = (
        paragraph(words("downloads.heroes")),
        Gallery(tuple(hero_panel(hwaet, hero) for hero in heroes)),
    )
    return Kit(
        game=hwaet.game,
        web=cache(partial(web, hwaet, seed)),
        chapters=text,
        printables=with_editions(
            hwaet.game,
            {
                "kit": printables.kit(hwaet, text[:1], heroes, seed),
                "rulebook": hwaet.game.rulebook(text),
                "reference": printables.reference(hwaet),
                "sheet": printables.blank_sheet(hwaet),
                "heroes": printables.hero_sheets(hwaet, heroes),
                "cards": cards(hwaet, licence=True),
                "opponent-deck": opponent_deck(hwaet),
                "journal": printables.journal(hwaet),
                **({"encounter": printables.encounter_page(hwaet, encounter)} if encounter else {}),
            },
        ),
        samples=(Document("heroes", words("titles.heroes"), gallery),),
        # The first is an example of play, where the game has the wording for one.
        reports=tuple(
            battle_report(
                episode, f"battle-{number}", "teaching" if number == 1 and words("teach.suit") else "story"
            )
            for number, episode in enumerate(sample_episodes(Odds(hwaet), heroes, seed), 1)
        ),
    )
