"""Other forms of a system's printables: fillable, as a booklet, or for a print shop."""

from collections.abc import Mapping
from dataclasses import replace

from generator.document.printable import Printable, Section
from generator.game.game import Game

FORMS = ("sheet", "heroes", "journal")


def with_editions(game: Game, printables: Mapping[str, Printable]) -> dict[str, Printable]:
    """Each printable, followed by those forms of it that game.yaml asks for."""
    wanted, every = game.settings.print, {}
    for name, printable in printables.items():
        every[name] = printable
        suits = {"fillable": name in FORMS, "booklet": name == "rulebook", "shop": printable.is_deck}
        for extra in filter(suits.get, wanted.extras):
            every[edition_name(name, extra)] = edition(game, printable, extra)
    return every | ({"calibration": calibration(game)} if wanted.layout == "duplex" else {})


def edition_name(name: str, extra: str) -> str:
    return f"{name}-{extra}"


def edition(game: Game, printable: Printable, extra: str) -> Printable:
    changed = printable.using(layout="shop") if extra == "shop" else printable.using(**{extra: True})
    title = game.words("editions.title", title=printable.title, edition=game.words(f"editions.{extra}"))
    return replace(changed, title=title, about=game.words(f"downloads.{extra}"))


def calibration(game: Game) -> Printable:
    title, about = game.words("labels.calibration"), game.words("downloads.calibration")
    section = Section("print/calibration.typ", title, {"how": about})
    return Printable(title, (section,), about, {"calibration": True})


def advice(printable: Printable, options: Mapping[str, object]) -> str:
    """What to choose in the print dialog, where a wrong choice would waste the paper."""
    options = {**options, **printable.options}
    two_sided = f"Print on both sides at actual size, flipping on the {options['flip']} edge."
    if options.get("booklet"):
        return "Print on both sides, flipping on the short edge. Fold the stack in half and staple it."
    if options.get("calibration"):
        return f"{two_sided} Then read the cross against the grid, and add that to --back-offset."
    if printable.is_deck and options["layout"] == "fold":
        return "Print at actual size. Fold on the dashed line, glue, and then cut."
    return (
        two_sided
        if options["layout"] == "duplex" and any(each.is_deck for each in printable.sections)
        else ""
    )
