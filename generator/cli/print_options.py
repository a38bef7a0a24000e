"""The flags that stand in for `theme` and the `print:` group of game.yaml, in every system."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from typer import Option

from generator.cli.shared_flags import Flag, with_flags
from generator.files.bundle import theme_files
from generator.files.faults import unknown
from generator.files.names import fold
from generator.game.print_flags import BookSize, CardLayout, CardSize, Flip, print_flags, read_offset
from generator.systems.options import wrong_call


def _choice(kind: Any, summary: str, *names: str) -> Flag:
    return Flag(Annotated[kind | None, Option(*names, case_sensitive=False, help=summary)])


_LOOK = {
    "theme": _choice(str, "saga, modern or low-ink."),
    "large_print": _choice(bool, "Larger type, on more pages.", "--large-print/--no-large-print"),
}
_SIZE = {"card_size": _choice(CardSize, "Default: poker.")}
_BACKS = {
    "flip": _choice(Flip, "The edge that your printer turns the paper on."),
    "back_offset": Flag(
        Annotated[
            str | None, Option(metavar="RIGHT,DOWN", help="Move the backs by so many mm, such as 2,-1.")
        ]
    ),
}
_CARDS = {
    **_SIZE,
    "layout": _choice(CardLayout, "Fronts only, two-sided, fold-over, or one card a page with bleed."),
    **_BACKS,
    "cut_marks": _choice(bool, "Mark where to cut.", "--cut-marks/--no-cut-marks"),
}
_BOOK = {"book_size": _choice(BookSize, "The rulebook's pages. Default: the paper.")}
_FORM = {"fillable": _choice(bool, "With fields to type in and boxes to tick.", "--fillable")}
_BY_COMMAND = {
    "build": _CARDS | _BOOK,
    "export": _SIZE,
    "print calibration": _BACKS,
    "print cards": _CARDS,
    "print kit": _CARDS,
    "print rulebook": _BOOK
    | {"booklet": _choice(bool, "Two pages a side, to fold and staple.", "--booklet")},
    "print sheet": _FORM,
    "print heroes": _FORM,
    "print journal": _FORM,
}


def with_print_options(name: str, command: Callable[..., None]) -> Callable[..., None]:
    if name not in _BY_COMMAND and not name.startswith("print "):
        return command
    return with_flags(command, _BY_COMMAND.get(name, {}) | _LOOK, print_flags, _checked)


def _checked(flags: dict[str, Any]) -> Mapping[str, object]:
    given = {name: value for name, value in flags.items() if value is not None}
    with wrong_call("--back-offset"):
        if "back_offset" in given:
            given["back_offset"] = read_offset(given["back_offset"])
    with wrong_call("--theme"):
        if "theme" in given and fold(given["theme"]) not in theme_files():
            raise ValueError(unknown("theme", given["theme"], theme_files()))
    return given
