"""A game's folder, laid over the folders that it extends."""

from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from generator.files.bundle import CONTENT
from generator.files.faults import Faults, Place, fault, unknown
from generator.files.names import fold
from generator.files.node import UNREADABLE, Node
from generator.files.yaml_file import read_yaml

GAME_FILE = "game.yaml"
DEFAULT_GAME = "hwaet"
YAML = (".yaml", ".yml")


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


@dataclass(frozen=True)
class Folders:
    # The game that is extended comes first, and the game itself last.
    paths: tuple[Path, ...]
    settings: tuple[Node, ...]

    @staticmethod
    def open(path: Path) -> "Folders":
        settings = read_yaml(_inside(path, path / GAME_FILE))
        extends = settings.child("extends")
        if extends is None:
            return Folders((path,), (settings,))
        name, _, edition = str(extends.value).partition("@")
        bundled = bundled_games()
        if fold(name) not in bundled:
            raise fault(extends.place, unknown("bundled game", name, bundled))
        parent = Folders.open(bundled[fold(name)])
        offered = parent.settings[-1].at("edition").value
        if edition.strip() not in ("", offered):
            raise fault(extends.place, f'This Meadhall has no edition "{edition}". Write {name}@{offered}.')
        return Folders((*parent.paths, path), (*parent.settings, settings))

    @property
    def own(self) -> Path:
        return self.paths[-1]

    def system(self) -> Node:
        named = [node for settings in self.settings if (node := settings.child("system"))]
        if not named:
            raise fault(self.settings[-1].place, f"Say which rules this game uses: extends: {DEFAULT_GAME}@1")
        if len({fold(str(node.value)) for node in named}) > 1:
            raise fault(
                named[-1].place, f'The game that this one extends is of the system "{named[0].value}".'
            )
        return named[-1]

    def layers(self, name: str) -> list[Node]:
        """Each folder's copy of NAME.yaml."""
        files = ((folder, folder / f"{name}{suffix}") for folder in self.paths for suffix in YAML)
        return [read_yaml(_inside(folder, file)) for folder, file in files if file.exists()]

    def merged(self, name: str) -> Node:
        """NAME.yaml, where each game gives only what differs from the one it extends."""
        layers = self.layers(name)
        if not layers:
            raise fault(Place(self.own / f"{name}.yaml"), "This file is missing.")
        return reduce(Node.under, layers)

    def items(self, kind: str, faults: Faults) -> dict[str, Node]:
        """The YAML files of a subfolder by id, one thing to a file."""
        nodes = {}
        for item, path in self.files(kind, YAML, faults).items():
            # One that cannot be read still counts as present, so that nothing reports it missing too.
            nodes[item] = Node(UNREADABLE, Place(path))
            with faults.gathering():
                nodes[item] = read_yaml(path)
        return nodes

    def files(self, kind: str, suffixes: tuple[str, ...], faults: Faults) -> dict[str, Path]:
        """The files of a subfolder by id. A game's own file replaces an inherited one of the same id."""
        found: dict[str, Path] = {}
        for folder in self.paths:
            own: dict[str, Path] = {}
            for file in sorted((folder / kind).rglob("*"), key=Path.as_posix):
                hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
                if hidden or file.suffix.lower() not in suffixes or file.is_dir():
                    continue
                with faults.gathering():
                    if not (item := fold(file.stem)):
                        raise fault(Place(file), "This file's name needs a letter or a digit in it.")
                    if item in own:
                        raise fault(
                            Place(file), f'This and {own[item].name} both have the id "{item}". Rename one.'
                        )
                    own[item] = _inside(folder, file)
            found |= own
        return found


def _inside(folder: Path, file: Path) -> Path:
    # A bundled game may be installed as links into a package cache.
    if not folder.is_relative_to(CONTENT) and not file.resolve().is_relative_to(folder.resolve()):
        raise fault(Place(file), "This is a link to something outside the game's folder. Copy the file in.")
    return file
