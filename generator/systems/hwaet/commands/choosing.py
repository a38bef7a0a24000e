"""From what was typed to the game, hero and monster that it means."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from generator.files.faults import FaultError, Place
from generator.files.yaml_file import read_yaml
from generator.game.folders import YAML
from generator.systems.hwaet.game import Hwaet, load
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.saves import hero_from, inline_hero
from generator.systems.options import wrong_call
from generator.systems.registry import open_folders

HERO_HELP = "A saved hero's file, or STR=3,DEX=2,CUN=2,LCK=2,HP=7,bonus=STR."
HeroName = Annotated[str | None, Option("--hero", help=HERO_HELP)]
MonsterName = Annotated[str | None, Option("--monster", help="An id or a name. Rolled if left out.")]


class TacticName(StrEnum):
    best = "best"
    sensible = "sensible"
    attack = "attack"
    cautious = "cautious"
    random = "random"


def open_game(name: str | None) -> Hwaet:
    return load(open_folders(name, "hwaet"))


def chosen_hero(hwaet: Hwaet, typed: str) -> Hero:
    if "=" not in typed or typed.lower().endswith(YAML):
        return hero_from(hwaet, read_yaml(Path(typed)))
    try:
        return inline_hero(hwaet, typed, Place(Path("--hero")))
    except FaultError as error:
        raise BadParameter(" ".join(each.message for each in error.faults), param_hint="--hero") from None


def chosen_monster(hwaet: Hwaet, typed: str | None) -> str | None:
    with wrong_call("--monster"):
        return None if typed is None else hwaet.find_monster(typed)
