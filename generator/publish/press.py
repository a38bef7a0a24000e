"""Running Typst in a staged copy of the templates, and turning what it refuses into faults."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Literal, NamedTuple

import typst

from generator.document.printable import Imprint
from generator.files.bundle import TEMPLATES
from generator.files.cache import fingerprint
from generator.files.faults import Fault, FaultError, Place
from generator.files.fonts import FONT_PACKAGES, font_folder, under_own_name
from generator.files.output import Files, read_folder
from generator.publish.run_on import Trial
from generator.publish.turns import TURNS

# Typst forgets what it has not used in so many compilations.
KEPT_FOR = 10
BYTES_A_SHARE = 400_000
_BLANK = "blank.typ"
_OVERFLOW = re.compile(r"overflow:(\[.*\])", re.DOTALL)
_NAMED_LETTER = re.compile(r'the text `"(.)"`')
TOO_LONG = 'The text of "{}" does not fit, even in small type. Shorten it, or for a card try a larger size.'


class TrialError(Exception):
    """How a trial of cards that run on reports how many each takes."""

    def __init__(self, results: list[Trial]) -> None:
        self.results = results


class Run(NamedTuple):
    """A main file, and the JSON that it is given."""

    source: str
    job: str
    sections: int = 1


@cache
def _stock_fonts() -> typst.Fonts:
    return _fonts()


def _fonts(*folders: Path) -> typst.Fonts:
    paths = [str(folder) for folder in (*folders, *map(font_folder, FONT_PACKAGES))]
    return typst.Fonts(include_system_fonts=False, font_paths=paths)


class Press:
    """Any number of threads may use it."""

    def __init__(self, imprint: Imprint) -> None:
        self._imprint = imprint
        self._cleanup, self._lock = ExitStack(), RLock()
        self._ready: tuple[Path, typst.Fonts] | None = None
        self._idle: list[typst.Compiler] = []
        self._is_stopped = False
        self.templates = read_folder(TEMPLATES) | {
            name: text.encode() for name, text in imprint.templates.items()
        }

    def stop(self) -> None:
        """What has not begun is cancelled."""
        self._is_stopped = True

    def close(self) -> None:
        self._cleanup.close()

    def files(self) -> Files:
        """All that templates can read."""
        in_theme = self._imprint.theme.values()
        fonts = {
            f"fonts/{file}": under_own_name(content, family) if family in in_theme else content
            for family, file, _, _, content in self._imprint.fonts
        }
        return {**self.templates, **self._imprint.art, **fonts, _BLANK: b""}

    def stage(self, content: bytes, suffix: str) -> Path:
        """Puts a file where templates can read it."""
        with self._lock:
            if not (path := self._staged()[0] / f"{fingerprint(content)}{suffix}").exists():
                path.write_bytes(content)
        return path

    def run(
        self, run: Run, kind: Literal["pdf", "svg", "png"], ppi: float | None, tagged: bool, accessible: bool
    ) -> list[bytes]:
        """One PDF, or a picture of each page."""
        main, made = self.stage(run.source.encode(), ".typ"), None
        with self._turn(run), self._compiler() as compiler:
            given = {"job": run.job}
            attempt = partial(
                compiler.compile, main, format=kind, ppi=ppi, sys_inputs=given, timestamp=0, pdf_tags=tagged
            )
            if accessible and kind == "pdf":
                # A book that PDF/UA refuses, say for a link with no words, is still tagged.
                with suppress(typst.TypstError):
                    made = attempt(pdf_standards=["ua-1"])
            made = made or attempt()
        assert made
        return made if isinstance(made, list) else [made]

    def ask(self, run: Run, label: str) -> list[str]:
        """The values that a document leaves under a label. No pages are made."""
        main, (root, fonts) = self.stage(run.source.encode(), ".typ"), self._staged()
        with self._turn(run):
            compiler = typst.Compiler(
                main, root, fonts, ignore_system_fonts=True, sys_inputs={"job": run.job}
            )
            return list(json.loads(compiler.eval(f"query(<{label}>).map(each => each.value)")))

    def unprintable(self, letters: str) -> str:
        """Typst prints a missing letter as an empty box in silence, except under PDF/A, where it refuses."""
        if not letters:
            return ""
        main, given = self.stage(b"#sys.inputs.letters", ".typ"), {"letters": " ".join(letters)}
        try:
            with self._compiler() as compiler:
                compiler.compile(main, format="pdf", sys_inputs=given, pdf_standards=["a-2b"], timestamp=0)
        except typst.TypstError as error:
            if named := set(_NAMED_LETTER.findall(error.diagnostic)).intersection(letters):
                others = "".join(each for each in letters if each not in named)
                return "".join(sorted((*named, *self.unprintable(others))))
            half = len(letters) // 2
            return self.unprintable(letters[:half]) + self.unprintable(letters[half:]) if half else letters
        return ""

    def _staged(self) -> tuple[Path, typst.Fonts]:
        """Typst follows links out of its root, so it works in a plain copy."""
        with self._lock:
            if not self._ready:
                folder = self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-"))
                root = Path(folder).resolve() / "templates"
                for name, content in self.files().items():
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    (root / name).write_bytes(content)
                self._ready = root, _fonts(root / "fonts") if self._imprint.fonts else _stock_fonts()
            return self._ready

    @contextmanager
    def _compiler(self) -> Iterator[typst.Compiler]:
        """One that no other thread is using. Each keeps the templates that it has parsed."""
        with self._lock:
            root, fonts = self._staged()
            own = (
                self._idle.pop()
                if self._idle
                else typst.Compiler(None, root, fonts, ignore_system_fonts=True)
            )
        try:
            yield own
        finally:
            self._idle.append(own)

    @contextmanager
    def _turn(self, run: Run) -> Iterator[None]:
        with TURNS.taking(run.sections + len(run.job) // BYTES_A_SHARE, self._forget):
            if self._is_stopped:
                raise CancelledError
            try:
                yield
            except typst.TypstError as error:
                raise self._explained(error) from None

    def _forget(self) -> None:
        with self._compiler() as compiler:
            for _ in range(KEPT_FOR + 1):
                compiler.compile(self._staged()[0] / _BLANK, format="svg")

    def _explained(self, error: typst.TypstError) -> Exception:
        if overflow := _OVERFLOW.search(error.message):
            found = json.loads(overflow[1])
            if results := [Trial(**each) for each in found if isinstance(each, dict)]:
                return TrialError(results)
            return FaultError(*(Fault(None, TOO_LONG.format(name), name) for name in dict.fromkeys(found)))
        if not self._imprint.templates:
            return error
        where = re.search(r"templates[/\\](\S+[/\\]\S+\.typ):(\d+)", error.diagnostic)
        place = Place(Path("templates", where[1]), int(where[2])) if where else Place(Path("templates"))
        return FaultError(Fault(place, f"This template fails: {error.message}."))
