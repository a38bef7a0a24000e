"""Finding a game's folder, and the files in it that are meant to be read."""

from collections.abc import Iterator
from pathlib import Path

from generator.files.bundle import CONTENT
from generator.files.faults import Fault, Faults, Place, fault, unknown
from generator.files.grid import SHEETS
from generator.files.names import fold

GAME_FILE = "game.yaml"
DEFAULT_GAME = "hwaet"
UNREAD_SHEETS = (".xls", ".xlsm", ".ods", ".numbers")


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(CONTENT.glob(f"*/{GAME_FILE}"))}


def find_game(name: str | None) -> Path:
    """The folder meant by --game: a path, a bundled game's name, or by default the current folder."""
    path = Path(name or ".")
    if (path / GAME_FILE).is_file():
        return path
    if path.name == GAME_FILE and path.is_file():
        return path.parent
    bundled = bundled_games()
    if (wanted := fold(name or DEFAULT_GAME)) in bundled and path.name == (name or ""):
        return bundled[wanted]
    if path.is_dir():
        raise fault(Place(path), f"This folder has no {GAME_FILE}, so it is not a game.")
    raise fault(None, unknown("game folder or bundled game", str(name), bundled))


def inside(folder: Path, file: Path) -> Path:
    # A bundled game may be installed as links into a package cache.
    if not folder.is_relative_to(CONTENT) and not file.resolve().is_relative_to(folder.resolve()):
        raise fault(Place(file), "This is a link to something outside the game's folder. Copy the file in.")
    return file


def files_under(folder: Path, kind: str, suffixes: tuple[str, ...], faults: Faults) -> Iterator[Path]:
    for subfolder in sorted(folder.iterdir()):
        if subfolder.name.lower() == kind and subfolder.is_dir():
            for file in sorted(subfolder.rglob("*"), key=Path.as_posix):
                if "/." not in "/" + file.relative_to(folder).as_posix() and is_wanted(
                    file, suffixes, faults
                ):
                    yield file


def is_wanted(file: Path, suffixes: tuple[str, ...], faults: Faults) -> bool:
    if file.name.startswith((".", "~$")) or not file.is_file():
        return False
    if ".csv" in suffixes and file.suffix.lower() in UNREAD_SHEETS:
        if not any(file.with_suffix(suffix).exists() for suffix in SHEETS):
            faults.add(
                Place(file), "Meadhall cannot read this kind of spreadsheet. Save it as .xlsx or .csv."
            )
    elif file.suffix.lower() in suffixes and not fold(file.stem):
        faults.add(Place(file), "This file's name needs a letter or a digit in it.")
        return False
    return file.suffix.lower() in suffixes


def clash(other: Place, item: str) -> str:
    return f'This and {Place(Path(other.file.name), other.line)} both have the id "{item}". Rename one.'


def misnamed(folder: Path, name: str) -> Iterator[Fault]:
    """Files that were plainly meant to be NAME, or to be in it, and that would be passed over in silence."""
    for path in sorted(folder.iterdir()):
        stem = path.name.lower().partition(".")[0]
        if (
            f"{stem}s" == name
            and (path.is_dir() or path.suffix)
            and path.suffix.lower()
            in ("", ".csv", ".xlsx", *([".yaml"] if name in ("rules", "words") else []))
        ):
            yield Fault(Place(path), f'Meadhall looks for "{name}", and would not read this. Rename it.')
        for file in (
            sorted(path.rglob("*.txt")) if stem == name and path.is_dir() else [path] if stem == name else []
        ):
            if file.suffix.lower() == ".txt" and Path(file.stem).suffix.lower() in (
                ".yaml",
                ".yml",
                ".csv",
                ".md",
            ):
                yield Fault(
                    Place(file),
                    'Take ".txt" off the end of this name, or it is not read. Notepad adds it unasked.',
                )
            elif name == "text" and file.suffix == ".txt" and file.stem.lower() != "readme":
                yield Fault(
                    Place(file), 'A chapter\'s name ends in ".md". Rename this, or move it out of the folder.'
                )
