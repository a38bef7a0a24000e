"""A kit, made of PDFs that are mostly wanted by themselves too, so that none is typeset twice.

Typst sets its front page, and after that a frame for each page of each part, with only the page's number on it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from generator.document.printable import Printable, Section
from generator.publish.pdf_joining import filled, has_foot
from generator.publish.pdf_objects import PdfObjects
from generator.publish.pdf_outline import opening_pages


def outside_a_kit(printable: Printable) -> dict[str, object]:
    """The options that its sections have when they are printed by themselves."""
    return {key: each for key, each in printable.options.items() if key != "kit"}


def parts_of(kit: Printable) -> list[Printable]:
    starts = accumulate((count for _, count in kit.parts), initial=1)
    parts = (
        Printable(title, kit.sections[start : start + count], options=outside_a_kit(kit))
        for (title, count), start in zip(kit.parts, starts, strict=False)
    )
    return [part.using(kit=True, tagged=True) if part.is_deck else part for part in parts]


def assembled(kit: Printable, pdfs: Sequence[bytes], typeset: Callable[[Printable], bytes]) -> bytes:
    """`pdfs` are those of its parts."""
    made = zip(parts_of(kit), map(PdfObjects, pdfs), strict=True)
    # One that had nothing to show is a blank page.
    parts = [(part, pdf) for part, pdf in made if opening_pages(pdf)]
    data = {"parts": [_frames(part, pdf) for part, pdf in parts]}
    frame = PdfObjects(
        typeset(replace(kit, sections=(kit.sections[0], Section("print/frames.typ", "", data)), parts=()))
    )
    bookmarks, starts = opening_pages(frame), {}
    for part, pdf in reversed(parts):
        starts[bookmarks[-len(part.sections)]] = pdf
        del bookmarks[-len(part.sections) :]
    return filled(frame, dict(sorted(starts.items())))


def _frames(part: Printable, pdf: PdfObjects) -> dict[str, object]:
    titles = dict(zip(opening_pages(pdf), (section.title for section in part.sections), strict=True))
    pages = [
        {"title": titles.get(at), "is_numbered": has_foot(pdf, page)} for at, page in enumerate(pdf.pages)
    ]
    return {"is_deck": part.is_deck, "pages": pages}
