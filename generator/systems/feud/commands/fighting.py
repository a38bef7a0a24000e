"""battle."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from generator.engine.chance import Seeded
from generator.files.faults import fault
from generator.systems.feud.commands.choosing import HERO_HELP, FoeNames, chosen_foes, chosen_hero, open_game
from generator.systems.feud.files.encounters import read_encounter, roll_encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.fray import Setup, check_setup, fight
from generator.systems.feud.rules.kinds import Surprise
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.tactics import Automatic
from generator.systems.feud.show.as_json import fray_json
from generator.systems.feud.show.report import Report
from generator.systems.options import AsJson, GameName, PaperSize, ReportFile, Seed, any_seed, wrong_call
from generator.systems.results import show, write_report

ROLLED_PARTY = 3


def battle(
    file: Annotated[Path | None, Argument(help="A saved encounter. Rolled if left out.")] = None,
    hero: Annotated[
        list[str] | None, Option(help=f"{HERO_HELP} Repeatable. Default: all of heroes/.")
    ] = None,
    ally: Annotated[list[str] | None, Option(help="A foe who fights for the party. Repeatable.")] = None,
    foe: FoeNames = None,
    rival: Annotated[
        list[str] | None, Option(help="A hero who fights against the party. Repeatable.")
    ] = None,
    duel: Annotated[bool, Option("--duel", help="One against one, starting face to face.")] = False,
    distance: Annotated[int | None, Option(min=1, help="Hexes between the sides at the start.")] = None,
    surprise: Annotated[Surprise | None, Option(case_sensitive=False, help="How ready the party is.")] = None,
    party_name: Annotated[str, Option(help="What the report calls the first side.")] = "",
    foes_name: Annotated[str, Option(help="What the report calls the second side.")] = "",
    out: ReportFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    if file and foe:
        raise BadParameter("A saved encounter has its foes already.", param_hint="--foe")
    feud, seed = open_game(game), any_seed(seed)
    party, rivals = _heroes(feud, hero), _heroes(feud, rival)
    if not hero and not ally:
        party = _living_party(feud, rivals) or feud.ready_made(seed, ROLLED_PARTY)
        party = party[:1] if duel else party
    taken = [each.name for each in (*party, *rivals)]
    chance = Seeded(seed, "encounter")
    met = read_encounter(feud, file) if file else roll_encounter(feud, chance, chosen_foes(feud, foe), taken)
    if not (file or foe):
        kept = 0 if rivals else 1 if duel else len(met.foes)
        met = replace(met, foes=met.foes[:kept], names=met.names[:kept])
    if not file and (duel or foe or rival):
        met = replace(met, distance=1 if duel else met.distance, surprise="expected", prompts={})
    met = replace(met, distance=distance or (1 if duel else met.distance), surprise=surprise or met.surprise)
    if allies := chosen_foes(feud, ally, "--ally"):
        party += roll_encounter(feud, chance.stream("allies"), allies, [*taken, *met.names]).band(feud)

    setup = Setup(party, [*met.band(feud), *rivals], met.distance, met.surprise)
    if duel and len(setup.roster) > 2:
        raise BadParameter("A duel has one fighter on each side.", param_hint="--duel")
    with wrong_call("the sides"):
        check_setup(setup)
    fought = fight(setup, Seeded(seed, "battle"), Automatic())
    report = Report(feud, fought, Seeded(seed, "report"), (party_name, foes_name))
    document = report.document("battle", met)
    write_report(feud.game, document, out, paper)
    show(document, fray_json(fought, report.names), as_json, seed)


def _heroes(feud: Feud, typed: list[str] | None) -> list[Person]:
    heroes = [chosen_hero(feud, each) for each in typed or ()]
    for each in heroes:
        if each.dead:
            raise fault(None, feud.words("refused.dead", name=each.name))
    return heroes


def _living_party(feud: Feud, rivals: list[Person]) -> list[Person]:
    party = feud.party()
    living = [each for each in party if not each.dead and all(each.name != other.name for other in rivals)]
    if party and not living:
        raise fault(None, "Nobody in heroes/ is left to fight. Name someone with --hero.")
    return living
