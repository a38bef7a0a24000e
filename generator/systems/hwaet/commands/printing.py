"""The print commands."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from generator.systems.hwaet.commands.choosing import (
    HERO_HELP,
    HeroName,
    MonsterName,
    chosen_hero,
    chosen_monster,
    open_game,
)
from generator.systems.hwaet.saves import read_encounter
from generator.systems.hwaet.show import printables
from generator.systems.hwaet.show.cards import KINDS, cards, opponent_deck
from generator.systems.hwaet.show.chapters import chapters
from generator.systems.options import GameName, PaperSize, PdfFile, Seed, picked_cards
from generator.systems.results import write_pdf

HeroCount = Annotated[int, Option("--count", min=1, max=100, help="How many heroes to roll.")]
WithOdds = Annotated[bool, Option("--odds", help="Show the hero's chance against each monster.")]


def kit(
    count: HeroCount = printables.READY_MADE_HEROES,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    hwaet = open_game(game)
    seed = hwaet.game.seed(seed)
    rolled = printables.ready_made_heroes(hwaet, seed, count)
    printable = printables.kit(hwaet, chapters(hwaet)[:1], rolled, seed)
    write_pdf(hwaet.game, "kit", printable, out, paper)


def sheet(
    hero: HeroName = None,
    odds: WithOdds = False,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    if odds and not hero:
        raise BadParameter("A blank sheet has no odds. Give a --hero too.", param_hint="--odds")
    hwaet = open_game(game)
    if hero:
        write_pdf(
            hwaet.game, "hero", printables.hero_sheets(hwaet, [chosen_hero(hwaet, hero)], odds), out, paper
        )
    else:
        write_pdf(hwaet.game, "sheet", printables.blank_sheet(hwaet), out, paper)


def heroes(
    hero: Annotated[list[str] | None, Option(help=f"{HERO_HELP} Give it once for each hero.")] = None,
    count: HeroCount = printables.READY_MADE_HEROES,
    odds: WithOdds = False,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    hwaet = open_game(game)
    chosen = [chosen_hero(hwaet, each) for each in hero or ()]
    chosen = chosen or printables.ready_made_heroes(hwaet, hwaet.game.seed(seed), count)
    write_pdf(hwaet.game, "heroes", printables.hero_sheets(hwaet, chosen, odds), out, paper)


def deck(
    names: Annotated[list[str] | None, Argument(help="Only these monsters. fen-wolf:3 gives three.")] = None,
    only: Annotated[
        Literal["monsters", "actions", "conditions", "opponent"] | None,
        Option(case_sensitive=False, help="Leave out the other cards. opponent is the 52-card deck."),
    ] = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    hwaet = open_game(game)
    picked = picked_cards(names or [], hwaet.find_monster)
    if only == "opponent":
        if names:
            raise BadParameter("The opponent deck is printed by itself.", param_hint="NAMES")
        write_pdf(hwaet.game, "opponent-deck", opponent_deck(hwaet), out, paper)
    else:
        kinds = (only,) if only else () if names else KINDS
        write_pdf(hwaet.game, "cards", cards(hwaet, kinds, picked, licence=kinds == KINDS), out, paper)


def journal(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    hwaet = open_game(game)
    write_pdf(hwaet.game, "journal", printables.journal(hwaet), out, paper)


def encounter(
    file: Annotated[Path | None, Argument(help="A saved encounter. Rolled if left out.")] = None,
    monster: MonsterName = None,
    out: PdfFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    if file and monster:
        raise BadParameter("A saved encounter has its monster already.", param_hint="--monster")
    hwaet = open_game(game)
    if file:
        chosen = read_encounter(hwaet, file)
    else:
        chosen = printables.ready_made_encounter(hwaet, hwaet.game.seed(seed), chosen_monster(hwaet, monster))
    write_pdf(hwaet.game, "encounter", printables.encounter_page(hwaet, chosen), out, paper)


def reference(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    hwaet = open_game(game)
    write_pdf(hwaet.game, "reference", printables.reference(hwaet), out, paper)


def rulebook(out: PdfFile = None, paper: PaperSize = None, seed: Seed = None, game: GameName = None) -> None:
    hwaet = open_game(game)
    write_pdf(hwaet.game, "rulebook", hwaet.game.rulebook(chapters(hwaet)), out, paper)
