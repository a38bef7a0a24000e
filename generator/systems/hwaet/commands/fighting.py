"""battle, saga and replay."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, cast

from typer import Argument, Option

from generator.files.faults import fault
from generator.publish.console import tell
from generator.publish.progress import progress
from generator.systems.hwaet.commands.choosing import (
    HeroName,
    MonsterName,
    TacticName,
    chosen_hero,
    chosen_monster,
    open_game,
)
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds, Tactic
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.play.log_reading import read_log
from generator.systems.hwaet.play.log_schema import MOST_BATTLES
from generator.systems.hwaet.play.log_writing import HEADING, log_data
from generator.systems.hwaet.play.saga import Saga
from generator.systems.hwaet.play.samples import Wanted
from generator.systems.hwaet.show.chronicle import chronicle
from generator.systems.hwaet.show.exports import episodes_json, lonelog
from generator.systems.options import (
    AsJson,
    AsLonelog,
    GameName,
    LogFile,
    PaperSize,
    ReportFile,
    ReportStyle,
    RoundRange,
    Seed,
    any_seed,
    round_range,
)
from generator.systems.results import Telling, hand_over
from generator.systems.styles import Style

# A new hero or monster has to be solved, which takes far longer than a battle.
MOST_SEEDS, MOST_SEEDS_WITH_SOLVING = 20_000, 300


class Ending(StrEnum):
    victory = "victory"
    death = "death"
    mutual = "mutual"


HeroTactic = Annotated[TacticName, Option(case_sensitive=False, help="How the hero plays.")]
Review = Annotated[bool, Option("--review", help="Mark each departure from best play, and what it cost.")]


def battle(
    hero: HeroName = None,
    monster: MonsterName = None,
    tactic: HeroTactic = TacticName.best,
    outcome: Annotated[
        Ending | None, Option(case_sensitive=False, help="Search the seeds for this ending.")
    ] = None,
    rounds: RoundRange = None,
    special: Annotated[
        bool, Option("--special", help="Search the seeds for a battle in which the special lands.")
    ] = False,
    style: ReportStyle = None,
    review: Review = False,
    save: LogFile = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    as_lonelog: AsLonelog = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    hwaet, first = open_game(game), any_seed(seed)
    odds, wanted = Odds(hwaet), Wanted(outcome, round_range(rounds), special)
    fighter, monster_id = chosen_hero(hwaet, hero) if hero else None, chosen_monster(hwaet, monster)
    tries = MOST_SEEDS if hero and monster else MOST_SEEDS_WITH_SOLVING
    with progress(log=False) as working_on:
        for found in range(first, first + tries):
            working_on(f"Seed {found}")
            episodes = Saga(odds, found, fighter, monster_id).simulate(cast(Tactic, str(tactic)), 1)
            if all(wanted.merits(episodes[0].battle)):
                break
        else:
            raise fault(
                None,
                f"None of {tries:,} seeds from {first} gave such a battle. Ask for less, or try another --tactic.",
            )
    if tactic == "best" and not episodes[0].adviser:
        tell("These rules are too large to solve, so the hero played by rules of thumb.")
    hand_over(
        hwaet.game, _telling(episodes, style or "story", review), save, out, paper, as_json, as_lonelog, found
    )


def saga(
    hero: HeroName = None,
    monster: Annotated[
        str | None, Option(help="The first monster, by id or name. Rolled if left out.")
    ] = None,
    generations: Annotated[
        int, Option(min=1, max=100, help="It ends with this many heroes dead, or every monster.")
    ] = 8,
    tactic: HeroTactic = TacticName.best,
    style: ReportStyle = None,
    save: LogFile = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    as_lonelog: AsLonelog = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    hwaet, seed = open_game(game), any_seed(seed)
    with progress(log=False) as working_on:
        working_on("Playing the saga")
        episodes = chosen_saga(hwaet, seed, hero, monster, generations).simulate(
            cast(Tactic, str(tactic)), MOST_BATTLES
        )
    hand_over(
        hwaet.game, _telling(episodes, style or "brief", False), save, out, paper, as_json, as_lonelog, seed
    )


def replay(
    file: Annotated[Path, Argument(help="A saved log, or an evening typed up as YAML, CSV or XLSX.")],
    hero: Annotated[str | None, Option(help="The first hero, if the file names none.")] = None,
    monster: Annotated[str | None, Option(help="The first monster, if the file names none.")] = None,
    style: ReportStyle = None,
    review: Review = False,
    save: LogFile = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    as_lonelog: AsLonelog = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    hwaet = open_game(game)
    log, episodes = read_log(
        hwaet, file, chosen_hero(hwaet, hero) if hero else None, chosen_monster(hwaet, monster)
    )
    if log.game not in ("", hwaet.game.settings.title):
        tell(f"This was played in {log.game}. Name that game with --game to have it told in its words.")
    hand_over(
        hwaet.game,
        _telling(episodes, style or log.style, review, log.title),
        save,
        out,
        paper,
        as_json,
        as_lonelog,
    )


def chosen_saga(hwaet: Hwaet, seed: int, hero: str | None, monster: str | None, generations: int) -> Saga:
    return Saga(
        Odds(hwaet),
        seed,
        chosen_hero(hwaet, hero) if hero else None,
        chosen_monster(hwaet, monster),
        generations,
    )


def _telling(episodes: Sequence[Episode], style: Style, review: bool, title: str = "") -> Telling:
    report = chronicle(episodes, "report", style, review, title)
    return Telling(
        report,
        episodes_json(episodes),
        lonelog(episodes),
        log_data(episodes, style),
        HEADING,
        style == "plain",
    )
