"""The rulebook's covers, and the rulebook as a printer wants it."""

from dataclasses import dataclass, replace

from generator.document.printable import BACK_COVER, Printable, Section
from generator.game.game import Game


@dataclass(frozen=True)
class ForPrinter:
    """In millimetres."""

    bleed: float = 0
    binding_margin: float = 0
    separate_cover: bool = False
    spine: float | None = None


def with_covers(book: Printable, game: Game) -> Printable:
    settings = game.settings
    back = [Section(BACK_COVER, book.title, _back(game))] if settings.back_cover else []
    covered = replace(book, sections=(*book.sections, *back))
    return covered.using(cover_title=settings.cover_title, cover_framed=settings.cover_framed)


def for_printer(book: Printable, game: Game, asked: ForPrinter) -> dict[str, Printable]:
    """By what each adds to the name of its file."""
    book = book.using(book_bleed=asked.bleed, binding_margin=asked.binding_margin)
    if not asked.separate_cover and asked.spine is None:
        return {"": book}
    inside = (each for each in book.sections if each.template != BACK_COVER)
    return {
        "": replace(book, sections=(*inside, Section("print/last-leaf.typ", book.title, {}))).using(
            cover_apart=True
        ),
        "-cover": replace(
            book, sections=(Section("print/wrap.typ", book.title, _back(game) | {"spine": asked.spine}),)
        ),
    }


def _back(game: Game) -> dict[str, object]:
    return {"art": game.covers.back_cover, "blurb": game.settings.blurb or game.settings.pitch}
