"""All that the studio offers before Python has loaded: games to start from, licences, themes and schemas."""

import json
import re
from contextlib import redirect_stdout, suppress
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from PIL import Image

from generator.authoring.battle_starters import starters
from generator.authoring.starter import BLANK, Starter
from generator.authoring.studio import Studio
from generator.cli.main import main
from generator.engine.progress import silent
from generator.files.bundle import theme_files
from generator.files.cache import fingerprint
from generator.files.fonts import FONT_PACKAGES
from generator.files.json_schema import json_schema
from generator.game.folder.layers import Folders
from generator.game.folder.locating import bundled_games
from generator.game.game import load_game
from generator.game.generators.recipe import FieldFile
from generator.game.options import NO_OPTIONS, Export
from generator.game.parts import PartFile
from generator.game.words.terms import capital
from generator.publish.press.shops import BOOK_SHOPS
from generator.publish.site.files import preview
from studio.making.packs import ROOT

# The studio puts the author's own in their places.
TITLE, AUTHOR = "Zzyzx Title", "Zzyzx Author"
UNNAMED = {"none": "No licence", "custom": "Terms of your own", "hwaet-srd": "The HWÆT SRD’s licence"}
# The cover and the first page in each of the manual's pictures of a theme, as shares of its width and height.
THEME_PAGES = (0.034, 0.063, 0.651, 0.506)


def catalogue(out: Path) -> dict[str, object]:
    # Most files are the same in many starters, so each has a number.
    texts: dict[str, int] = {}

    def numbered(files: dict[str, str]) -> dict[str, int]:
        return {path: texts.setdefault(text, len(texts)) for path, text in files.items()}

    games: dict[str, object] = {}
    for name in (BLANK, *bundled_games()):
        starter, started = Starter.named(name), {}
        for licence in starter.licences:
            with TemporaryDirectory() as folder, redirect_stdout(StringIO()), suppress(SystemExit):
                try:
                    main(
                        [
                            "new",
                            folder,
                            "--from",
                            name,
                            "--title",
                            TITLE,
                            "--author",
                            AUTHOR,
                            "--licence",
                            licence,
                        ]
                    )
                finally:
                    started[licence] = numbered(_texts(Path(folder)))
            assert started[licence], f"`new` wrote nothing for {name} under {licence}"
        games[name] = {
            "system": starter.system,
            "licences": {
                key: {"name": x.name or UNNAMED.get(key, key), "summary": f"{capital(x.summary)}."}
                for key, x in starter.licences.items()
            },
            "schemas": {key: texts.setdefault(each, len(texts)) for key, each in starter.schemas().items()},
            "started": started,
            **({} if name == BLANK else _shown(name, out) | {"whole": numbered(whole_copy(name))}),
        }
    return {
        "title": TITLE,
        "author": AUTHOR,
        "games": games,
        "texts": list(texts),
        # What a file's own schema leaves open.
        "inner": {"rows": json.loads(json_schema(PartFile)), "fields": json.loads(json_schema(FieldFile))},
        "exports": get_args(Export),
        # PDF/X takes Ghostscript, which a browser lacks.
        "printers": {key: each.name for key, each in BOOK_SHOPS.items() if not each.standard},
        "fonts": sorted(FONT_PACKAGES),
        "themes": {
            key: {"about": _about(x), "picture": _theme(key, out)} for key, x in theme_files().items()
        },
        "battles": {
            key: {"about": _about(each / "battle.yaml"), "hero": _texts(each)["generators/hero.yaml"]}
            for key, each in starters().items()
        },
    }


def whole_copy(name: str) -> dict[str, str]:
    """Where a licence asks for an author's own words, ours stay inherited, so that it can tell them apart."""
    files, starter = _texts(bundled_games()[name]), Starter.named(name)
    if name == starter.system and any(each.own_words for each in starter.licences.values()):
        del files["words.yaml"]
        # Its credit to the game that it extends says who wrote the text.
        settings = re.sub(r"(?m)^authorship:.*\n", "", files["game.yaml"])
        files["game.yaml"] = settings.replace(f"system: {name}", f"extends: {name}@1")
    return files


def _texts(folder: Path) -> dict[str, str]:
    files = (each for each in sorted(folder.rglob("*")) if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_text("utf-8") for each in files}


def published(out: Path, stem: str, suffix: str, content: bytes) -> str:
    """Under a name that changes with it, so that a browser never has a stale copy."""
    (out / (name := f"{stem}-{fingerprint(content)[:12]}{suffix}")).write_bytes(content)
    return name


def _about(file: Path) -> str:
    return file.read_text("utf-8").partition("\n")[0].removeprefix("# ")


def _shown(name: str, out: Path) -> dict[str, object]:
    settings = load_game(Folders.open(bundled_games()[name]), NO_OPTIONS).settings
    studio = Studio(bundled_games()[name], False, silent)
    cover = Image.open(BytesIO(preview(studio.chapter("", True, False))))
    studio.close()
    return {
        "title": settings.title,
        "about": settings.subtitle,
        "cover": _picture(cover, f"cover-{name}", out),
    }


def _theme(name: str, out: Path) -> str:
    whole = Image.open(ROOT / "docs" / "images" / f"theme-{name}.png")
    left, top, right, bottom = (share * whole.size[at % 2] for at, share in enumerate(THEME_PAGES))
    return _picture(whole.crop((left, top, right, bottom)), f"theme-{name}", out)


def _picture(picture: Image.Image, stem: str, out: Path) -> str:
    picture.convert("RGB").save(content := BytesIO(), "WEBP", quality=80)
    return published(out, stem, ".webp", content.getvalue())
