"""Running Typst in a staged copy of the templates, and turning what it refuses into faults."""

import json
import re
from contextlib import ExitStack, suppress
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import typst

from generator.document.printable import Imprint
from generator.files.bundle import TEMPLATES
from generator.files.faults import Fault, FaultError, Faults, Place
from generator.files.fonts import FONT_PACKAGES, font_folder, under_own_name
from generator.files.output import read_folder
from generator.publish.run_on import Trial
from generator.publish.signs import SIGN

KEPT_FOR = 10
_OVERFLOW = re.compile(r"overflow:(\[.*\])", re.DOTALL)
_NAMED_LETTER = re.compile(r'the text `"(.)"`')
TOO_LONG = 'The text of "{}" does not fit, even in small type. Shorten it, or for a card try a larger size.'
NO_LETTER = 'No font has the letter "{}" (U+{:04X}). Take it out, or put a font that has it in fonts/.'


class TrialError(Exception):
    """How a trial of cards that run on reports how many each takes."""

    def __init__(self, results: list[Trial]) -> None:
        self.results = results


@cache
def _stock_fonts() -> typst.Fonts:
    return _fonts()


def _fonts(*folders: Path) -> typst.Fonts:
    paths = [str(folder) for folder in (*folders, *map(font_folder, FONT_PACKAGES))]
    return typst.Fonts(include_system_fonts=False, font_paths=paths)


class Press:
    def __init__(self, imprint: Imprint) -> None:
        self._imprint = imprint
        self._printable: set[str] = set()
        self._cleanup = ExitStack()
        self.files = read_folder(TEMPLATES) | {
            name: text.encode() for name, text in imprint.templates.items()
        }
        self.files |= dict(imprint.art) | {
            f"fonts/{file}": under_own_name(content, family) if family in imprint.theme.values() else content
            for family, file, _, _, content in imprint.fonts
        }

    def close(self) -> None:
        self._cleanup.close()

    def stage(self, name: str, content: bytes) -> Path:
        """Puts a file where templates can read it."""
        (self._root / name).write_bytes(content)
        return self._root / name

    def run(
        self,
        source: str,
        job: str,
        ppi: float | None,
        tagged: bool,
        accessible: bool,
        kind: Literal["pdf", "svg"] = "pdf",
    ) -> list[bytes]:
        """One PDF or an SVG of each page, or with `ppi` a PNG of each page."""
        faults = Faults(
            Fault(None, NO_LETTER.format(letter, ord(letter)), letter)
            for letter in self.unprintable(SIGN.sub("", job))
        )
        attempt = partial(
            self._compiler.compile,
            self.stage("main.typ", source.encode()),
            format="png" if ppi else kind,
            ppi=ppi,
            sys_inputs={"job": job},
            timestamp=0,
            pdf_tags=tagged,
        )
        self._forget()
        made = None
        if accessible and not ppi:
            # A book that PDF/UA refuses, say for a link with no words, is still tagged.
            with suppress(typst.TypstError):
                made = attempt(pdf_standards=["ua-1"])
        try:
            made = made or attempt()
        except typst.TypstError as error:
            faults.found += self._faults(error)
        faults.stop_if_any()
        assert made
        return made if isinstance(made, list) else [made]

    def ask(self, source: str, job: str, label: str) -> list[str]:
        """The values that a document leaves under a label. No pages are made."""
        self._forget()
        main = self.stage("main.typ", source.encode())
        compiler = typst.Compiler(
            main, root=self._root, font_paths=self._fonts, ignore_system_fonts=True, sys_inputs={"job": job}
        )
        try:
            return list(json.loads(compiler.eval(f"query(<{label}>).map(each => each.value)")))
        except typst.TypstError as error:
            raise FaultError(*self._faults(error)) from None

    @cached_property
    def _root(self) -> Path:
        """Typst follows links out of its root, so it works in a plain copy."""
        root = (
            Path(self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-"))).resolve() / "templates"
        )
        for name, content in self.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return root

    @cached_property
    def _fonts(self) -> typst.Fonts:
        return _fonts(self._root / "fonts") if self._imprint.fonts else _stock_fonts()

    @cached_property
    def _compiler(self) -> typst.Compiler:
        return typst.Compiler(root=self._root, font_paths=self._fonts, ignore_system_fonts=True)

    def _forget(self) -> None:
        """Typst keeps all that it has laid out for ten more compilations, which would add up to gigabytes."""
        for _ in range(KEPT_FOR + 1):
            self._compiler.compile(b"", format="svg")

    def unprintable(self, text: str) -> list[str]:
        """Typst prints a missing letter as an empty box in silence, except under PDF/A, where it refuses."""

        def missing(letters: list[str]) -> list[str]:
            if not letters:
                return []
            try:
                source = b"#sys.inputs.letters"
                self._compiler.compile(
                    source,
                    format="pdf",
                    sys_inputs={"letters": " ".join(letters)},
                    pdf_standards=["a-2b"],
                    timestamp=0,
                )
            except typst.TypstError as error:
                if named := set(_NAMED_LETTER.findall(error.diagnostic)).intersection(letters):
                    return sorted([*named, *missing([each for each in letters if each not in named])])
                half = len(letters) // 2
                return (missing(letters[:half]) + missing(letters[half:])) if half else letters
            return []

        letters = sorted(letter for letter in set(text) - self._printable if not letter.isascii())
        found = missing(letters)
        self._printable |= set(letters) - set(found)
        return found

    def _faults(self, error: typst.TypstError) -> list[Fault]:
        if overflow := _OVERFLOW.search(error.message):
            found = json.loads(overflow[1])
            if results := [Trial(**each) for each in found if isinstance(each, dict)]:
                raise TrialError(results)
            return [Fault(None, TOO_LONG.format(name), name) for name in dict.fromkeys(found)]
        if not self._imprint.templates:
            raise error
        where = re.search(r"templates[/\\](\S+\.typ):(\d+)", error.diagnostic)
        place = Place(Path("templates", where[1]), int(where[2])) if where else Place(Path("templates"))
        return [Fault(place, f"This template fails: {error.message}.")]
