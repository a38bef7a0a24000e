"""battle and replay."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.engine.chance import Seeded
from generator.files.faults import fault
from generator.publish.console import tell
from generator.publish.progress import progress
from generator.systems.feud.commands.choosing import FoeNames, open_game
from generator.systems.feud.commands.sides import (
    Allies,
    Distance,
    EncounterFile,
    Heroes,
    Improvised,
    IsDuel,
    Readiness,
    Rivals,
    Sides,
    chosen_plans,
)
from generator.systems.feud.play.episode import Episode, play
from generator.systems.feud.play.log_reading import read_log
from generator.systems.feud.play.log_writing import HEADING, log_data
from generator.systems.feud.rules.fray import Ending, fight
from generator.systems.feud.rules.plans import Planned
from generator.systems.feud.show.as_json import fray_json
from generator.systems.feud.show.lonelog import lonelog
from generator.systems.feud.show.report import Report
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

# A search gives up at whichever comes first.
MOST_SEEDS, MOST_TURNS = 5_000, 60_000


def battle(
    file: EncounterFile = None,
    hero: Heroes = None,
    ally: Allies = None,
    foe: FoeNames = None,
    rival: Rivals = None,
    duel: IsDuel = False,
    distance: Distance = None,
    surprise: Readiness = None,
    improvise: Improvised = None,
    party_name: Annotated[str, Option(help="What the report calls the first side.")] = "",
    foes_name: Annotated[str, Option(help="What the report calls the second side.")] = "",
    outcome: Annotated[
        Ending | None, Option(case_sensitive=False, help="Search the seeds for this ending.")
    ] = None,
    rounds: RoundRange = None,
    style: ReportStyle = None,
    save: LogFile = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    as_lonelog: AsLonelog = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    lengths, feud, first = round_range(rounds), open_game(game), any_seed(seed)
    sides = Sides(feud, file, hero, ally, foe, rival, duel, distance, surprise)
    with progress(log=False) as working_on:
        found, turns = first, 0
        while True:
            working_on(f"Seed {found}")
            setup, met = sides.rolled(found)
            plans = chosen_plans(feud, setup, improvise)
            tried = fight(setup, Seeded(found, "battle"), Planned(plans))
            if outcome in (None, tried.ending) and (not lengths or len(tried.rounds) - 1 in lengths):
                break
            found, turns = found + 1, turns + len(tried.rounds) * len(setup.roster)
            if found - first >= MOST_SEEDS or turns >= MOST_TURNS:
                raise fault(
                    None, f"None of {found - first:,} seeds from {first} gave such a battle. Ask for less."
                )
        episode = play(feud, setup, Seeded(found, "battle"), met.prompts, plans)
    telling = _telling(replace(episode, side_names=(party_name.strip(), foes_name.strip())), style or "story")
    hand_over(feud.game, telling, save, out, paper, as_json, as_lonelog, found)


def replay(
    file: Annotated[Path, Argument(help="A log that `battle --save` wrote, or one typed in the same form.")],
    style: ReportStyle = None,
    save: LogFile = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    as_lonelog: AsLonelog = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    log, episode = read_log(feud, file)
    if log.game not in ("", feud.game.settings.title):
        tell(f"This was played in {log.game}. Name that game with --game to have it told in its words.")
    hand_over(feud.game, _telling(episode, style or log.style), save, out, paper, as_json, as_lonelog)


def _telling(episode: Episode, style: Style) -> Telling:
    report = Report(episode, style)
    data = fray_json(episode, report.cast.names)
    return Telling(
        report.document("battle"), data, lonelog(episode), log_data(episode, style), HEADING, style == "plain"
    )
