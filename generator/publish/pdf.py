"""Typesetting. A game's text reaches Typst only as JSON, so it is never read as markup."""

import json
from dataclasses import replace
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Self

from generator.document.printable import Imprint, Printable, Section
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.faults import Faults
from generator.files.icons import ICON_CREDITS
from generator.publish.assets import icon_svg, icons_in
from generator.publish.press import Press
from generator.publish.templating import render

# Icons that the shared Typst library draws whatever the data holds.
LIBRARY_ICONS = tuple(f"material/dice-d{sides}-outline" for sides in (4, 6, 8, 10, 12, 20))
# Typst needs most of a megabyte for each card. These many fill whole sheets in every layout.
CARDS_A_BATCH, CARDS_BESIDE_PAGES = 216, 72
HALVES = {"a4": "a5", "letter": "half-letter"}


class Typesetter:
    def __init__(self, imprint: Imprint, paper: str | None = None) -> None:
        self._imprint = replace(imprint, paper=paper or imprint.paper)
        self._press = Press(imprint)
        self._key = fingerprint(
            version("typst"),
            code_fingerprint(Path(__file__).parent),
            *(each for pair in self._press.files.items() for each in pair),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._press.close()

    def key(self, printable: Printable) -> str:
        """Changes with anything that the printable's pages depend on."""
        return fingerprint(self._key, self.source(printable), self.job(printable))

    def pdf(self, printable: Printable) -> bytes:
        return cached(self.key(printable), lambda: self._pdf(printable))

    def pngs(self, printable: Printable, ppi: float) -> list[bytes]:
        """A picture of each page."""
        if printable.options.get("booklet"):
            return self._compile(self._imposed(printable), ppi)
        return self._compile(printable.using(fillable=False), ppi)

    def _pdf(self, printable: Printable) -> bytes:
        if printable.options.get("booklet"):
            return self._compile(self._imposed(printable))[0]
        most = CARDS_A_BATCH if printable.is_deck else CARDS_BESIDE_PAGES
        if len(batches := printable.in_batches(most)) > 1:
            return self._joined(batches)
        if not printable.options.get("fillable"):
            return self._compile(printable)[0]
        from generator.publish.forms import with_fields

        def values(fields: object) -> bytes:
            section = Section("print/values.typ", printable.title, {"fields": fields})
            return self._compile(Printable(printable.title, (section,), options={"tagged": False}))[0]

        return with_fields(self._compile(printable)[0], values)

    def _joined(self, batches: list[Printable]) -> bytes:
        from pypdf import PdfReader, PdfWriter

        parts, faults = [], Faults()
        for batch in batches:
            with faults.gathering():
                parts.append(PdfReader(BytesIO(self.pdf(batch))))
        faults.stop_if_any()
        writer = PdfWriter(clone_from=parts[0], keep_initial_header=True)
        for page in (page for part in parts[1:] for page in part.pages):
            writer.add_page(page)
        writer.write(content := BytesIO())
        return content.getvalue()

    def _imposed(self, book: Printable) -> Printable:
        """The book is set at half the paper's size, and then its pages are paired."""
        from pypdf import PdfReader

        size = str(book.options.get("page") or self._imprint.paper)
        paper, half = next(pair for pair in HALVES.items() if size in pair)
        pages = self._compile(book.using(page=half, accessible=False, tagged=False))[0]
        file = f"{fingerprint(pages)}.pdf"
        self._press.stage(file, pages)
        data = {"file": file, "pages": len(PdfReader(BytesIO(pages)).pages)}
        section = Section("print/booklet.typ", book.title, data)
        return Printable(book.title, (section,), options={"page": paper, "tagged": False})

    def source(self, printable: Printable) -> str:
        return render("print/main.typ.j2", self._imprint.templates, sections=printable.sections)

    def _compile(self, printable: Printable, ppi: float | None = None) -> list[bytes]:
        # Sheets of cards are for scissors, and tags would only slow them.
        tagged = bool(printable.options.get("tagged", not printable.is_deck))
        accessible = bool(printable.options.get("accessible"))
        return self._press.run(self.source(printable), self.job(printable), ppi, tagged, accessible)

    def job(self, printable: Printable) -> str:
        imprint = {
            key: value
            for key, value in vars(self._imprint).items()
            if key not in ("art", "fonts", "templates", "options")
        }
        sections = [{"title": section.title, "data": section.data} for section in printable.sections]
        options = {**self._imprint.options, **printable.options}
        job = {"imprint": imprint, "options": options, "title": printable.title, "sections": sections}
        icons = {name: icon_svg(name) for name in sorted({*icons_in(job), *LIBRARY_ICONS})}
        credits = [
            credit
            for library, credit in ICON_CREDITS.items()
            if any(name.startswith(library) for name in icons)
        ]
        return json.dumps(job | {"icons": icons, "icon_credits": credits}, ensure_ascii=False)
