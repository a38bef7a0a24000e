"""Finding a game's rule system, and loading only as much of it as is needed.

A system is a package with four modules:

- `commands`, whose `COMMANDS` lists its own commands;
- `game`, whose `load(folders)` gives an object with a `game`;
- `kit`, whose `assemble(folders, seed)` gives a `Kit`;
- `authoring`, with its `LICENCES`, the `SCHEMAS` of its files, and the kinds of thing that are its `PROSE`,
  and the kind that is its `OPPONENTS`.
"""

from importlib import import_module
from types import ModuleType

from generator.files.faults import fault, unknown
from generator.files.names import fold
from generator.game.folders import Folders, find_game

SYSTEMS = {"feud": "generator.systems.feud", "hwaet": "generator.systems.hwaet"}


def system_module(folders: Folders, module: str) -> ModuleType:
    named = folders.system()
    if (system := fold(str(named.value))) not in SYSTEMS:
        raise fault(named.place, unknown("system", str(named.value), SYSTEMS))
    return import_module(f"{SYSTEMS[system]}.{module}")


def open_folders(name: str | None, system: str) -> Folders:
    """For a command that belongs to one system."""
    folders = Folders.open(find_game(name))
    if fold(str((named := folders.system()).value)) != system:
        raise fault(
            named.place, f'This game is of the system "{named.value}", and one of "{system}" is needed here.'
        )
    return folders
