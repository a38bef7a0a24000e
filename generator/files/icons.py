"""The icon libraries that come with mkdocs-material."""

import re
from functools import cache
from pathlib import Path

from generator.files.bundle import package_folder

ICON_NAME = re.compile(r"(?:material|fontawesome/(?:solid|regular))/[a-z0-9-]+")
ICON_CREDITS = {
    "material": "Material Design Icons (Apache 2.0)",
    "fontawesome": "Font Awesome Free, fontawesome.com (CC BY 4.0), recoloured",
}


@cache
def icon_file(name: str) -> Path | None:
    if not ICON_NAME.fullmatch(name):
        return None
    path = package_folder("material") / "templates" / ".icons" / f"{name}.svg"
    return path if path.is_file() else None
