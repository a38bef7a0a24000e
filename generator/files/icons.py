"""The icon libraries that come with mkdocs-material, and our own few monsters."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from generator.files.bundle import TEMPLATES, package_folder
from generator.files.names import fold

OURS = "meadhall/"
LIBRARIES = (OURS, "material/", "fontawesome/solid/", "fontawesome/regular/")
ICON_NAME = re.compile(f"(?:{'|'.join(LIBRARIES)})[a-z0-9-]+")
ICON_CREDITS = {
    "material": "Material Design Icons (Apache 2.0, apache.org/licenses/LICENSE-2.0)",
    "fontawesome": "Font Awesome Free, fontawesome.com (CC BY 4.0, creativecommons.org/licenses/by/4.0), recoloured",
}


def is_own_icon(name: str) -> bool:
    """Whether it names a file of the game's, and not an icon of these libraries."""
    return name.lower().endswith(".svg")


def library_credits(names: Iterable[str]) -> list[str]:
    """For the libraries of these icons, which may be among any other text. Every game shows some of Material's."""
    libraries = {"material", *(name.partition("/")[0] for name in names if ICON_NAME.fullmatch(name))}
    return [credit for library, credit in ICON_CREDITS.items() if library in libraries]


@cache
def icon_file(name: str) -> Path | None:
    if not ICON_NAME.fullmatch(name):
        return None
    library, _, own = name.rpartition("/")
    return path if (path := _folder(f"{library}/") / f"{own}.svg").is_file() else None


def icons_called(words: str) -> list[str]:
    """Those with a word in their name that starts as any of these does. The shortest names come first."""
    starts = tuple(fold(words).split("-"))
    found = (each for each in _names() if any(x.startswith(starts) for x in _words(each)))
    return sorted(found, key=lambda name: (len(_words(name)), len(_words(name)[0]), name))


def _words(name: str) -> list[str]:
    return name.rpartition("/")[2].split("-")


@cache
def _names() -> list[str]:
    return [library + file.stem for library in LIBRARIES for file in _folder(library).glob("*.svg")]


def _folder(library: str) -> Path:
    if library == OURS:
        return TEMPLATES / "icons"
    return package_folder("material") / "templates" / ".icons" / library
