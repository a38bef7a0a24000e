"""Typesetting. A game's text reaches Typst only as JSON, so it is never read as markup."""

import json
import re
import shutil
from dataclasses import asdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import typst

from generator.document.printable import Imprint, Printable
from generator.files.bundle import TEMPLATES
from generator.files.faults import Fault, FaultError
from generator.publish.assets import FONT_PACKAGES, font_folder, icon_svg, icons_in
from generator.publish.templating import render

# Icons that the shared Typst library draws whatever the data holds.
LIBRARY_ICONS = tuple(f"material/dice-d{sides}-outline" for sides in (4, 6, 8, 10, 12, 20))
_OVERFLOW = re.compile(r"overflow:(\[.*\])", re.DOTALL)
_NO_GLYPH = re.compile(r'the text `?"(.+?)"`? could not be displayed', re.DOTALL)


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False, font_paths=[str(font_folder(each)) for each in FONT_PACKAGES]
    )


class Typesetter:
    def __init__(self, imprint: Imprint, paper: str | None = None) -> None:
        self._imprint = asdict(imprint) | {"paper": paper or imprint.paper}

    def __enter__(self) -> Self:
        # Typst follows links out of its root, so it works in a plain copy.
        self._staging = TemporaryDirectory(prefix="meadhall-")
        self._root = Path(self._staging.name).resolve() / "templates"
        shutil.copytree(TEMPLATES, self._root, copy_function=shutil.copyfile)
        self._compiler = typst.Compiler(root=self._root, font_paths=_fonts(), ignore_system_fonts=True)
        return self

    def __exit__(self, *exception: object) -> None:
        self._staging.cleanup()

    def pdf(self, printable: Printable) -> bytes:
        main = self._root / "main.typ"
        main.write_text(render("print/main.typ.j2", sections=printable.sections), encoding="utf-8")
        try:
            # PDF/A makes a missing letter an error, where it would otherwise print as an empty box.
            pdf = self._compiler.compile(
                main,
                format="pdf",
                sys_inputs={"job": self._job(printable)},
                pdf_standards=["a-2b"],
                timestamp=0,
            )
        except typst.TypstError as error:
            if faults := _faults(error):
                raise FaultError(*faults) from None
            raise
        assert isinstance(pdf, bytes)
        return pdf

    def _job(self, printable: Printable) -> str:
        sections = [{"title": section.title, "data": section.data} for section in printable.sections]
        job = {"imprint": self._imprint, "title": printable.title, "sections": sections}
        icons = {name: icon_svg(name) for name in sorted({*icons_in(job), *LIBRARY_ICONS})}
        return json.dumps(job | {"icons": icons})


def _faults(error: typst.TypstError) -> list[Fault]:
    if overflow := _OVERFLOW.search(error.message):
        names = dict.fromkeys(json.loads(overflow[1]))
        return [
            Fault(None, f'The text of "{name}" does not fit, even in small type. Shorten it.')
            for name in names
        ]
    letters = dict.fromkeys(_NO_GLYPH.findall(error.diagnostic))
    return [Fault(None, f'No font has the letter "{letter}". Take it out.') for letter in letters]
