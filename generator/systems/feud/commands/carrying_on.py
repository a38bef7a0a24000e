"""hero show, hero rest and hero test."""

from collections.abc import Sequence
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from generator.document.blocks import Document
from generator.engine.chance import Seeded
from generator.systems.feud.commands.choosing import (
    FlipName,
    Modifier,
    SavedHero,
    Tags,
    change_text,
    chosen_against,
    chosen_hero,
    editing,
    open_game,
    tags_of,
)
from generator.systems.feud.commands.refereeing import roll_text, show_lines, target_for
from generator.systems.feud.files.hero_data import derived_data, hero_data
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.fame import Change, held, staked_test
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rest import repair, rest
from generator.systems.feud.rules.rolls import Percentile, roll_test
from generator.systems.feud.show.as_json import plain
from generator.systems.feud.show.profiles import panel
from generator.systems.options import AsJson, GameName, Seed, any_seed
from generator.systems.results import show

Opposite = Annotated[
    bool, Option("--opposite", help="A reputation with no Mark to lose turns into its opposite.")
]


def report(
    feud: Feud,
    hero: Person,
    changes: Sequence[Change],
    as_json: bool,
    seed: int | None = None,
    rolls: Sequence[Percentile] = (),
) -> None:
    lines = [*(roll_text(feud, each) for each in rolls), *(change_text(feud, hero, each) for each in changes)]
    data = {"rolls": plain(rolls), "changes": plain(changes), "hero": hero_data(hero) | derived_data(hero)}
    show_lines(lines, data, as_json, seed)


def show_hero(hero: SavedHero, as_json: AsJson = False, game: GameName = None) -> None:
    feud = open_game(game)
    person = chosen_hero(feud, hero)
    totals = {"awe": person.awe, "xp": person.xp, "wear": person.wear, "tear": person.tear}
    tag = " · ".join(
        feud.words("names.pair", name=feud.words.term(key), value=value) for key, value in totals.items()
    )
    shown = panel(feud, person, tag=feud.words("names.dead") if person.dead else tag)
    show(Document("hero", "", (shown,)), hero_data(person) | derived_data(person), as_json)


def take_rest(
    hero: SavedHero,
    length: Annotated[Literal["hour", "night", "day"], Argument(case_sensitive=False)],
    heal: Annotated[
        str, Option(metavar="INJURY", help="The treated injury to heal. Default: the worst.")
    ] = "",
    bandage: Annotated[bool, Option(help="Treat each injury afterwards, while bandages last.")] = True,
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


def test(
    hero: SavedHero,
    against: Annotated[str, Argument(help="A stat or a difficulty.")],
    tag: Tags = None,
    stake: Annotated[
        list[str] | None, Option(help="A reputation to put on the line, old or new. Repeatable.")
    ] = None,
    cross: Annotated[
        bool, Option("--cross", help="On a failure, cross out the stake and roll again.")
    ] = False,
    awe: Annotated[bool, Option("--awe", help="On a failure, spend 1 AWE to succeed.")] = False,
    opposite: Opposite = False,
    mod: Modifier = 0,
    flip: FlipName = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    feud, seed = open_game(game), any_seed(seed)
    chance, stat = Seeded(seed, "test"), chosen_against(feud, against).stat
    if cross and not stake:
        raise BadParameter("There is nothing to cross out without --stake.", param_hint="--cross")
    with editing(feud, hero) as person:
        # Only a reputation that applies can be staked, so staking one says that it does.
        applying = (each.id for name in stake or () if (each := held(person, name)))
        tags = (*tags_of(tag), *applying)
        target = target_for(feud, against, person, tags) + mod
        rolls, changes = staked_test(
            person,
            lambda: roll_test(feud.rules.test, chance, target, flip),
            stat,
            tags,
            stake or (),
            cross,
            awe,
            opposite,
        )
    report(feud, person, changes, as_json, seed, rolls)
