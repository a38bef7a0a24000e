"""The icon libraries that come with mkdocs-material, and our own few monsters."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from generator.files.bundle import TEMPLATES, package_folder

ICON_NAME = re.compile(r"(?:meadhall|material|fontawesome/(?:solid|regular))/[a-z0-9-]+")
OURS = "meadhall/"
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
    ours = TEMPLATES / "icons" / f"{name.removeprefix(OURS)}.svg"
    path = (
        ours if name.startswith(OURS) else package_folder("material") / "templates" / ".icons" / f"{name}.svg"
    )
    return path if path.is_file() else None
