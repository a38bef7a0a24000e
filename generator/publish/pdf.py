"""Typesetting. A game's text reaches Typst only as JSON, so it is never read as markup."""

import json
import re
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import typst

from generator.document.printable import Imprint, Printable
from generator.files.bundle import TEMPLATES
from generator.files.cache import cached, fingerprint
from generator.files.faults import Fault, Faults, Place
from generator.files.fonts import FONT_PACKAGES, font_folder
from generator.files.icons import ICON_CREDITS
from generator.files.output import read_folder
from generator.publish.assets import icon_svg, icons_in
from generator.publish.templating import render

# Icons that the shared Typst library draws whatever the data holds.
LIBRARY_ICONS = tuple(f"material/dice-d{sides}-outline" for sides in (4, 6, 8, 10, 12, 20))
_OVERFLOW = re.compile(r"overflow:(\[.*\])", re.DOTALL)
TOO_LONG = 'The text of "{}" does not fit, even in small type. Shorten it.'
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
        self._key = fingerprint(version("typst"), *(each for pair in self._files.items() for each in pair))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def pdf(self, printable: Printable) -> bytes:
        source = render("print/main.typ.j2", self._imprint.templates, sections=printable.sections)
        job = self._job(printable)
        return cached(fingerprint(self._key, source, job), lambda: self._compile(source, job, None)[0])

    def pngs(self, printable: Printable, ppi: float) -> list[bytes]:
        """A picture of each page."""
        source = render("print/main.typ.j2", self._imprint.templates, sections=printable.sections)
        return self._compile(source, self._job(printable), ppi)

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

    def _compile(self, source: str, job: str, ppi: float | None) -> list[bytes]:
        main = self._root / "main.typ"
        main.write_text(source, encoding="utf-8")
        faults = Faults(
            Fault(None, NO_LETTER.format(letter, ord(letter)), letter) for letter in self._unprintable(job)
        )
        try:
            made = self._compiler.compile(
                main, format="png" if ppi else "pdf", ppi=ppi, sys_inputs={"job": job}, timestamp=0
            )
        except typst.TypstError as error:
            faults.found += self._faults(error)
        faults.stop_if_any()
        assert made
        return made if isinstance(made, list) else [made]

    def _job(self, printable: Printable) -> str:
        imprint = {
            key: value
            for key, value in vars(self._imprint).items()
            if key not in ("art", "fonts", "templates")
        }
        sections = [{"title": section.title, "data": section.data} for section in printable.sections]
        job = {"imprint": imprint, "title": printable.title, "sections": sections}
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
