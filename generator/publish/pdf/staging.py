"""The folder that Typst works in. It follows links out of its root, so it is given a plain copy of all it may read."""

from collections.abc import Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from generator.document.printable import Imprint
from generator.files.bundle import TEMPLATES
from generator.files.cjk_fonts import cjk_folders
from generator.files.fonts import font_folder, packaged_for, under_own_name
from generator.files.output import Files, read_folder
from generator.publish.pdf.backend import Source
from generator.publish.pdf.older_copies import as_released


class Stage:
    """Nothing is written until it is needed. Any number of threads may use it."""

    def __init__(self, imprint: Imprint) -> None:
        self._imprint, self._cleanup, self._lock = imprint, ExitStack(), Lock()
        self._root: Path | None = None
        self._numbers = count()
        self.templates = _templates(imprint.templates)

    def close(self) -> None:
        self._cleanup.close()

    def source(self, main: str, job: str) -> Source:
        path = self.put(main.encode(), ".typ")
        own_fonts = [path.parent / "fonts"] if self._imprint.fonts else []
        return Source(
            path, job, (*own_fonts, *map(font_folder, packaged_for(self._imprint.theme)), *cjk_folders())
        )

    def put(self, content: bytes, suffix: str) -> Path:
        """Adds a file beside the templates. Each stage gives the same names, which lets Typst reuse its work."""
        with self._lock:
            self._root = self._root or self._filled_folder()
            (path := self._root / f"{next(self._numbers)}{suffix}").write_bytes(content)
            return path

    def _filled_folder(self) -> Path:
        folder = self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-"))
        root, in_theme = Path(folder).resolve() / "templates", self._imprint.theme["families"]
        fonts = {
            f"fonts/{file}": under_own_name(content, family) if family in in_theme else content
            for family, file, _, _, content in self._imprint.fonts
        }
        for name, content in {**self.templates, **self._imprint.art, **fonts}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return root


def _templates(own: Mapping[str, str]) -> Files:
    """Ours, and over them the game's."""
    files = read_folder(TEMPLATES)
    return files | {name: text.encode() for name, text in own.items()} | as_released(own, files)
