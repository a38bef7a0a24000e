"""The print commands."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from generator.engine.chance import Seeded
from generator.systems.feud.commands.choosing import (
    HERO_HELP,
    FoeNames,
    HeroName,
    chosen_foes,
    chosen_hero,
    open_game,
)
from generator.systems.feud.files.encounters import read_encounter, roll_encounter
from generator.systems.feud.show import printables
from generator.systems.feud.show.cards import card_ids, cards, find_card
from generator.systems.feud.show.chapters import chapters
from generator.systems.feud.show.sheets import encounter_page, hero_sheets
from generator.systems.options import GameName, PaperSize, PdfFile, Seed, picked_cards
from generator.systems.results import write_pdf

HeroCount = Annotated[
    int | None, Option("--count", min=1, max=100, help="Roll this many, whoever is in heroes/.")
]


def kit(
    count: HeroCount = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    seed = feud.game.seed(seed)
    rolled = feud.ready_made(seed, count or printables.READY_MADE_HEROES)
    met = roll_encounter(feud, Seeded(seed, "encounter"), taken=[each.name for each in rolled])
    write_pdf(feud.game, "kit", printables.kit(feud, chapters(feud)[:1], rolled, met), out, paper)


def sheet(
    hero: HeroName = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    printable = hero_sheets(feud, [chosen_hero(feud, hero) if hero else None], "sheet")
    write_pdf(feud.game, "hero" if hero else "sheet", printable, out, paper)


def heroes(
    hero: Annotated[
        list[str] | None, Option(help=f"{HERO_HELP} Repeatable. Default: all of heroes/.")
    ] = None,
    count: HeroCount = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    party = [chosen_hero(feud, each) for each in hero] if hero else [] if count else feud.party()
    chosen = party or feud.ready_made(feud.game.seed(seed), count or printables.READY_MADE_HEROES)
    write_pdf(feud.game, "heroes", hero_sheets(feud, chosen, "party" if party else "heroes"), out, paper)


def deck(
    names: Annotated[
        list[str] | None, Argument(help="Only these foes or items. outlaw:3 gives three.")
    ] = None,
    only: Annotated[
        Literal["foes", "monsters", "weapons", "armour", "actions", "conditions"] | None,
        Option(case_sensitive=False, help="Leave out the other cards."),
    ] = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    picked = picked_cards(names or [], lambda typed: find_card(feud, typed))
    picked += card_ids(feud)["foes" if only == "monsters" else only] if only else []
    write_pdf(feud.game, "cards", cards(feud, picked if names or only else None), out, paper)


def encounter(
    file: Annotated[Path | None, Argument(help="A saved encounter. Rolled if left out.")] = None,
    foe: FoeNames = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    if file and foe:
        raise BadParameter("A saved encounter has its foes already.", param_hint="--foe")
    feud = open_game(game)
    chance, taken = Seeded(feud.game.seed(seed), "encounter"), [each.name for each in feud.party()]
    met = read_encounter(feud, file) if file else roll_encounter(feud, chance, chosen_foes(feud, foe), taken)
    write_pdf(feud.game, "encounter", encounter_page(feud, met), out, paper)


def reference(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    feud = open_game(game)
    write_pdf(feud.game, "reference", printables.screen(feud), out, paper)


def journal(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    feud = open_game(game)
    write_pdf(feud.game, "journal", printables.journal(feud), out, paper)


def prices(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    feud = open_game(game)
    write_pdf(feud.game, "prices", printables.price_lists(feud), out, paper)


def rulebook(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    feud = open_game(game)
    write_pdf(feud.game, "rulebook", feud.game.rulebook(chapters(feud)), out, paper)
