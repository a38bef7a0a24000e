"""Typesetting. A game's text reaches Typst only as JSON, so it is never read as markup."""

import json
import re
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import typst

from generator.document.printable import Imprint, Printable, Section
from generator.files.bundle import TEMPLATES
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.faults import Fault, Faults, Place
from generator.files.fonts import FONT_PACKAGES, font_folder
from generator.files.icons import ICON_CREDITS
from generator.files.output import read_folder
from generator.publish.assets import icon_svg, icons_in
from generator.publish.templating import render

# Icons that the shared Typst library draws whatever the data holds.
LIBRARY_ICONS = tuple(f"material/dice-d{sides}-outline" for sides in (4, 6, 8, 10, 12, 20))
# Typst needs most of a megabyte for each card. This many fill whole sheets in every layout.
CARDS_A_BATCH = 216
KEPT_FOR = 10
HALVES = {"a4": "a5", "letter": "half-letter"}
_OVERFLOW = re.compile(r"overflow:(\[.*\])", re.DOTALL)
TOO_LONG = 'The text of "{}" does not fit, even in small type. Shorten it, or for a card try a larger size.'
NO_LETTER = 'No font has the letter "{}" (U+{:04X}). Take it out, or put a font that has it in fonts/.'


@cache
def _stock_fonts() -> typst.Fonts:
    return _fonts()


def _fonts(*folders: Path) -> typst.Fonts:
    paths = [str(folder) for folder in (*folders, *map(font_folder, FONT_PACKAGES))]
    return typst.Fonts(include_system_fonts=False, font_paths=paths)


class Typesetter:
    def __init__(self, imprint: Imprint, paper: str | None = None) -> None:
        self._imprint = replace(imprint, paper=paper or imprint.paper)
        self._printable: set[str] = set()
        self._cleanup = ExitStack()
        self._files = read_folder(TEMPLATES) | {
            name: text.encode() for name, text in imprint.templates.items()
        }
        self._files |= dict(imprint.art) | {
            f"fonts/{file}": content for _, file, _, _, content in imprint.fonts
        }
        self._key = fingerprint(
            version("typst"),
            code_fingerprint(Path(__file__).parent),
            *(each for pair in self._files.items() for each in pair),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def key(self, printable: Printable) -> str:
        """Changes with anything that the printable's pages depend on."""
        return fingerprint(self._key, self._source(printable), self._job(printable))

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
        if len(batches := printable.in_batches(CARDS_A_BATCH)) > 1:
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
        (self._root / file).write_bytes(pages)
        data = {"file": file, "pages": len(PdfReader(BytesIO(pages)).pages)}
        section = Section("print/booklet.typ", book.title, data)
        return Printable(book.title, (section,), options={"page": paper, "tagged": False})

    @cached_property
    def _root(self) -> Path:
        """Typst follows links out of its root, so it works in a plain copy."""
        root = (
            Path(self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-"))).resolve() / "templates"
        )
        for name, content in self._files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return root

    @cached_property
    def _compiler(self) -> typst.Compiler:
        fonts = _fonts(self._root / "fonts") if self._imprint.fonts else _stock_fonts()
        return typst.Compiler(root=self._root, font_paths=fonts, ignore_system_fonts=True)

    def _source(self, printable: Printable) -> str:
        return render("print/main.typ.j2", self._imprint.templates, sections=printable.sections)

    def _compile(self, printable: Printable, ppi: float | None = None) -> list[bytes]:
        main, job = self._root / "main.typ", self._job(printable)
        main.write_text(self._source(printable), encoding="utf-8")
        faults = Faults(
            Fault(None, NO_LETTER.format(letter, ord(letter)), letter) for letter in self._unprintable(job)
        )
        run = partial(
            self._compiler.compile,
            main,
            format="png" if ppi else "pdf",
            ppi=ppi,
            sys_inputs={"job": job},
            timestamp=0,
            # Sheets of cards are for scissors, and tags would only slow them.
            pdf_tags=bool(printable.options.get("tagged", not printable.is_deck)),
        )
        self._forget()
        made = None
        if printable.options.get("accessible") and not ppi:
            # A book that PDF/UA refuses, say for a skipped heading level, is still tagged.
            with suppress(typst.TypstError):
                made = run(pdf_standards=["ua-1"])
        try:
            made = made or run()
        except typst.TypstError as error:
            faults.found += self._faults(error)
        faults.stop_if_any()
        assert made
        return made if isinstance(made, list) else [made]

    def _forget(self) -> None:
        """Typst keeps all that it has laid out for ten more compilations, which would add up to gigabytes."""
        for _ in range(KEPT_FOR + 1):
            self._compiler.compile(b"", format="svg")

    def _job(self, printable: Printable) -> str:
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

    def _unprintable(self, text: str) -> list[str]:
        """Typst prints a missing letter as an empty box in silence, except under PDF/A, where it refuses."""

        def missing(letters: list[str]) -> list[str]:
            try:
                source = b"#sys.inputs.letters"
                self._compiler.compile(
                    source,
                    format="pdf",
                    sys_inputs={"letters": " ".join(letters)},
                    pdf_standards=["a-2b"],
                    timestamp=0,
                )
            except typst.TypstError:
                half = len(letters) // 2
                return (missing(letters[:half]) + missing(letters[half:])) if half else letters
            return []

        letters = sorted(letter for letter in set(text) - self._printable if not letter.isascii())
        found = missing(letters) if letters else []
        self._printable |= set(letters) - set(found)
        return found

    def _faults(self, error: typst.TypstError) -> list[Fault]:
        if overflow := _OVERFLOW.search(error.message):
            return [
                Fault(None, TOO_LONG.format(name), name) for name in dict.fromkeys(json.loads(overflow[1]))
            ]
        if not self._imprint.templates:
            raise error
        where = re.search(r"templates[/\\](\S+\.typ):(\d+)", error.diagnostic)
        place = Place(Path("templates", where[1]), int(where[2])) if where else Place(Path("templates"))
        return [Fault(place, f"This template fails: {error.message}.")]
