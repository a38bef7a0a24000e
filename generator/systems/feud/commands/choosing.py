"""From what was typed to the game, the people and the numbers that it means."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from typer import Argument, BadParameter, Option

from generator.files.faults import FaultError, Faults, Place, fault, unknown
from generator.files.inline import inline_node
from generator.files.names import fold
from generator.files.yaml_file import read_yaml
from generator.game.folders import YAML
from generator.systems.feud.files.hero_data import hero_data
from generator.systems.feud.files.rewrite import rewrite
from generator.systems.feud.game import Feud, load
from generator.systems.feud.rules.fame import Change, RefusedError
from generator.systems.feud.rules.kinds import MOST_ON_A_SIDE, STATS, Stat
from generator.systems.feud.rules.person import Person
from generator.systems.options import wrong_call
from generator.systems.registry import open_folders

HERO_HELP = "A saved hero's file, a name in heroes/, or BODY=12,MOVE=11,GRIT=13,weapon=spear."
HeroName = Annotated[str | None, Option("--hero", help=HERO_HELP)]
SavedHero = Annotated[str, Argument(metavar="HERO", help="A saved hero's file, or a name in heroes/.")]
FoeNames = Annotated[
    list[str] | None, Option("--foe", "--monster", help="An id or a name; outlaw:3 gives three. Repeatable.")
]
FlipName = Annotated[Literal["advantage", "disadvantage"] | None, Option("--flip", case_sensitive=False)]
AimName = Annotated[Literal["none", "high", "low"], Option("--aim", case_sensitive=False)]
Modifier = Annotated[int, Option("--mod", min=-1000, max=1000, help="In your favour if above 0.")]
Tags = Annotated[
    list[str] | None, Option("--tag", help="What the roll is about, for reputations. Repeatable.")
]


class Against(NamedTuple):
    """What a roll is made against: a stat, or else a difficulty's value."""

    stat: Stat | None
    value: int = 0


def open_game(name: str | None) -> Feud:
    return load(open_folders(name, "feud"))


def hero_file(feud: Feud, typed: str) -> Path:
    path = Path(typed)
    if path.is_file() or path.suffix.lower() in YAML:
        return path
    party = feud.game.folders.files("heroes", YAML, Faults())
    if fold(typed) in party:
        return party[fold(typed)]
    for file in party.values():
        if fold(str(read_yaml(file).at("name").value)) == fold(typed):
            return file
    raise BadParameter(unknown("hero's file, or hero in heroes/, called", typed, party))


def chosen_hero(feud: Feud, typed: str) -> Person:
    if "=" not in typed or typed.lower().endswith(YAML):
        path = hero_file(feud, typed)
        hero = feud.hero_from(read_yaml(path))
        return replace(hero, name=hero.name or path.stem.title())
    try:
        return feud.hero_from(inline_node(typed, Place(Path("--hero")), example="GRIT=12"))
    except FaultError as error:
        raise BadParameter(" ".join(each.message for each in error.faults), param_hint="--hero") from None


def chosen_foes(feud: Feud, typed: Sequence[str] | None, option: str = "--foe") -> list[str]:
    with wrong_call(option):
        foes = [key for each in typed or () for key in feud.find_foes(each)]
        if len(foes) > MOST_ON_A_SIDE:
            raise ValueError(f"A side can have at most {MOST_ON_A_SIDE} fighters.")
    return foes


def chosen_number(typed: str) -> int | None:
    return int(typed) if re.fullmatch(r"[+-]?\d{1,4}", typed) else None


def chosen_against(feud: Feud, typed: str) -> Against:
    choices = {key: Against(None, value) for key, value in feud.rules.difficulties.items()}
    choices |= {stat: Against(stat) for stat in STATS}
    by_name = {fold(feud.words.term(key)): each for key, each in choices.items()}
    if found := by_name.get(fold(typed)) or choices.get(fold(typed)):
        return found
    raise BadParameter(unknown("stat or difficulty", typed, map(feud.words.term, choices)))


def tags_of(typed: Sequence[str] | None) -> tuple[str, ...]:
    return tuple(fold(tag) for each in typed or () for tag in each.split(",") if fold(tag))


def change_text(feud: Feud, hero: Person, change: Change, group: str = "change") -> str:
    words = feud.words
    return words(
        f"{group}.{change.kind}",
        name=hero.name or words("names.nameless"),
        thing=change.thing,
        number=change.number,
        marks=words.count(change.number, "mark"),
    )


@contextmanager
def editing(feud: Feud, typed: str) -> Iterator[Person]:
    """A saved hero, whose file takes up whatever is done to them, unless the rules refuse any of it."""
    path = hero_file(feud, typed)
    hero = feud.hero_from(read_yaml(path))
    before = hero_data(hero)
    try:
        if hero.dead:
            raise RefusedError("dead")
        yield hero
    except RefusedError as refusal:
        raise fault(Place(path), change_text(feud, hero, refusal.why, "refused")) from None
    rewrite(path, before, hero_data(hero), lambda draft: hero_data(feud.hero_from(read_yaml(draft))))
