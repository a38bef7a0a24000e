"""hero bleed and hero bind."""

from typing import Annotated

from typer import Argument, Option

from generator.cli.feud.hero.changes import editing, report
from generator.cli.feud.options import SavedHero, open_game
from generator.cli.options import AsJson, GameName, Seed, any_seed
from generator.engine.chance import Seeded
from generator.systems.feud.rules import bleeding
from generator.systems.feud.rules.fame import Change, RefusedError
from generator.systems.feud.show.facts import save_fact


def bleed(
    hero: SavedHero,
    minutes: Annotated[int, Argument(min=1, max=60, help="How long they go without a bandage.")] = 1,
    awe: Annotated[bool, Option("--awe", help="Spend 1 AWE on each Save against death that fails.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    feud, seed, changes = open_game(game), any_seed(seed), []
    chance = Seeded(seed, "bleed")
    with editing(feud, hero) as person:
        if person.bleeding is None:
            raise RefusedError("not_bleeding")
        for _ in range(minutes):
            minute = bleeding.lose_minute(person, chance, lambda _: awe)
            stage, marks = bleeding.clock(person)
            changes.append(Change(stage, number=marks))
            if save := minute.save:
                kind = "bled" if person.dead else "reprieved" if minute.reprieved else "clings"
                changes.append(Change(kind, save_fact(feud.words, "dying", save)))
            if person.dead:
                break
    report(feud, person, changes, as_json, seed)


def bind(
    hero: SavedHero,
    lent: Annotated[bool, Option("--lent", help="The bandage is someone else's.")] = False,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    feud = open_game(game)
    with editing(feud, hero) as person:
        change = bleeding.bind(person, None if lent else person)
    report(feud, person, [change], as_json)
