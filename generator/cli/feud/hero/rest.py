"""hero show and hero rest."""

from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from generator.cli.feud.hero.changes import editing, report
from generator.cli.feud.options import SavedHero, open_game
from generator.cli.options import AsJson, GameName, Seed, any_seed
from generator.cli.results import show
from generator.document.blocks import Document
from generator.engine.chance import Seeded
from generator.systems.feud.arguments import chosen_hero
from generator.systems.feud.files.hero_data import derived_data, hero_data
from generator.systems.feud.rules.rest import repair, rest
from generator.systems.feud.show.profiles import person_panel


def show_hero(hero: SavedHero, as_json: AsJson = False, game: GameName = None) -> None:
    feud = open_game(game)
    person = chosen_hero(feud, hero)
    totals = {"awe": person.awe, "xp": person.xp, "wear": person.wear, "tear": person.tear}
    tag = " · ".join(
        feud.words("names.pair", name=feud.words.term(key), value=value) for key, value in totals.items()
    )
    shown = person_panel(feud, person, tag=feud.words("names.dead") if person.dead else tag)
    show(Document("hero", "", (shown,)), hero_data(person) | derived_data(person), as_json)


def take_rest(
    hero: SavedHero,
    length: Annotated[Literal["hour", "night", "day"], Argument(case_sensitive=False)],
    heal: Annotated[
        str, Option(metavar="INJURY", help="The injury to heal. Default: the worst that is treated.")
    ] = "",
    bandage: Annotated[bool, Option(help="Treat each injury, while bandages last.")] = True,
    mend: Annotated[bool, Option("--repair", help="Pay to repair weapons. It takes a day.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    if (mend and length != "day") or (heal and length == "hour"):
        raise BadParameter("--repair takes a day's rest, and --heal a night or a day.")
    feud, seed = open_game(game), any_seed(seed)
    with editing(feud, hero) as person:
        changes = rest(person, length, Seeded(seed, "rest"), heal, bandage) + (repair(person) if mend else [])
    report(feud, person, changes, as_json, seed)
