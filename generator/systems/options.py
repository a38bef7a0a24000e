"""The options that commands of every system share."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import BadParameter, Option

from generator.systems.styles import Style


class Command(NamedTuple):
    # As "module:function". The module is imported only when the command is called.
    target: str
    summary: str


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


GameName = Annotated[
    str | None,
    Option(
        "--game",
        "-g",
        help="A game's folder or a bundled game. Default: this folder if it is a game, else hwaet.",
    ),
]
Seed = Annotated[int | None, Option(help="The same seed gives the same result.")]
AsJson = Annotated[bool, Option("--json", help="Give the result as JSON.")]
PaperSize = Annotated[Paper | None, Option(case_sensitive=False, help="Default: the paper in game.yaml.")]
PdfFile = Annotated[Path | None, Option("--out", help="The PDF to write. Default: under build/print.")]
SaveFile = Annotated[Path | None, Option("--out", help="Also save it as a YAML file, to edit and print.")]
ReportStyle = Annotated[
    Style | None,
    Option(
        case_sensitive=False,
        help="teaching explains each rule; plain has only the facts; brief is prose alone.",
    ),
]
ReportFile = Annotated[
    Path | None, Option("--out", help="Also write the report, as .md, .pdf or .html, or its chart as .png.")
]
LogFile = Annotated[Path | None, Option("--save", help="Also save a log that `replay` reads.")]
AsLonelog = Annotated[bool, Option("--lonelog", help="Give the result in Lonelog notation.")]
RoundRange = Annotated[
    str | None, Option("--rounds", metavar="N-M", help="Search the seeds for this length, such as 6 or 5-8.")
]
BalanceFolder = Annotated[
    Path | None, Option("--out", help="The folder to write in. Default: build/balance.")
]
OtherGame = Annotated[str | None, Option("--against", help="Another game of this system, to compare with.")]


def any_seed(given: int | None) -> int:
    return secrets.randbelow(1_000_000) if given is None else given


@contextmanager
def wrong_call(option: str) -> Iterator[None]:
    """Turns a ValueError into a complaint about one option."""
    try:
        yield
    except ValueError as error:
        raise BadParameter(str(error), param_hint=option) from None


def picked_cards(typed: list[str], find: Callable[[str], str]) -> list[str]:
    """The ids for names such as "dragon" and "fen-wolf:3", each as often as it is wanted."""
    picked: list[str] = []
    with wrong_call("NAMES"):
        for each in typed:
            counted = re.fullmatch(r"(.+)[:=]\s*([1-9]\d?)", each)
            picked += [find(counted[1])] * int(counted[2]) if counted else [find(each)]
    return picked


def round_range(typed: str | None) -> range | None:
    if typed is None:
        return None
    found = re.fullmatch(r"(\d{1,3})(?:[-–](\d{1,3})|(\+))?", typed.strip())
    if not found or not (
        wanted := range(max(1, int(found[1])), 1000 if found[3] else int(found[2] or found[1]) + 1)
    ):
        raise BadParameter(
            "Give a number of rounds or a range, such as 6, 5-8 or 10+.", param_hint="--rounds"
        )
    return wanted
