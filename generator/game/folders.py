"""A game's folder, laid over the folders that it extends."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.files.bundle import CONTENT
from generator.files.faults import Fault, FaultError, Faults, Place, fault, unknown
from generator.files.grid import SHEETS
from generator.files.names import fold
from generator.files.node import UNREADABLE, Node
from generator.files.sheets import Columns, Sheet, read_sheet
from generator.files.text import read_text
from generator.files.yaml_file import read_yaml
from generator.game.finding import (
    DEFAULT_GAME,
    GAME_FILE,
    bundled_games,
    clash,
    files_under,
    inside,
    is_wanted,
    lies_in,
    misnamed,
    yaml_files,
)
from generator.game.finding import YAML as YAML
from generator.game.finding import find_game as find_game
from generator.game.mishaps import cut_short, namesakes
from generator.game.removals import NARRATION_KEYS, Removals

NO_SYSTEM = "none"

# Reads one sheet into things by id.
SheetReader = Callable[["Folders", Path], dict[str, Node]]


@dataclass
class Folders:
    # The game that is extended comes first, and the game itself last.
    paths: tuple[Path, ...]
    settings: tuple[Node, ...]
    # While this is a list, reading goes on past a fault, and the fault is put here.
    deferred: list[Fault] | None = None
    # What an author should know, though it stops nothing.
    notes: list[Fault] = field(default_factory=list)
    # What a game lacks before it can be published, though a draft can do without.
    unwritten: list[Fault] = field(default_factory=list)
    # Every text that the game is made of.
    read: list[Node] = field(default_factory=list)

    # Every file that has been read or tried, and each name that has been looked for, with its suffixes.
    used: set[Path] = field(default_factory=set)
    sought: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @staticmethod
    def open(path: Path) -> "Folders":
        file, *others = yaml_files(path, "game") or [path / GAME_FILE]
        if others:
            raise fault(Place(others[0]), f"This and {file.name} could each be meant. Keep one.")
        # It names the language that it is itself to be read in.
        settings = read_yaml(file, _language(read_yaml(inside(path, file))))
        alone = Folders((path,), (settings,), notes=[*cut_short(settings)], read=[settings], used={file})
        if (extends := settings.child("extends")) is None:
            return alone
        name, _, edition = str(extends.value).partition("@")
        bundled = bundled_games()
        if fold(name) not in bundled:
            raise fault(extends.place, unknown("bundled game", name, bundled))
        parent = Folders.open(bundled[fold(name)])
        offered = parent.settings[-1].at("edition").value
        if edition.strip() not in ("", offered):
            raise fault(extends.place, f'This Meadhall has no edition "{edition}". Write {name}@{offered}.')
        return replace(alone, paths=(*parent.paths, path), settings=(*parent.settings, settings))

    @property
    def own(self) -> Path:
        return self.paths[-1]

    @cached_property
    def language(self) -> str:
        return _language(self.settings[-1])

    @cached_property
    def removals(self) -> Removals:
        return Removals.read(self.paths, self.settings)

    def is_inherited(self, place: Place) -> bool:
        return place.file.parent == CONTENT or any(lies_in(place.file, each) for each in self.paths[:-1])

    def system(self) -> Node:
        named = [node for settings in self.settings if (node := settings.child("system"))]
        if not named:
            raise fault(
                self.settings[-1].place,
                f"Say which rules this game uses: `extends: {DEFAULT_GAME}@1`, or `system: {NO_SYSTEM}`.",
            )
        if len({fold(str(node.value)) for node in named}) > 1:
            raise fault(
                named[-1].place, f'The game that this one extends is of the system "{named[0].value}".'
            )
        return named[-1]

    @cached_property
    def has_system(self) -> bool:
        return fold(str(self.system().value)) != NO_SYSTEM

    def yaml(self, path: Path) -> Node:
        self.used.add(path)
        self.read.append(node := read_yaml(path, self.language))
        self.notes += cut_short(node)
        return node

    def text(self, path: Path) -> str:
        self.used.add(path)
        self.read.append(Node(text := read_text(path, self.language), Place(path, 1)))
        return text

    def sheet(self, path: Path, columns: Columns) -> Sheet:
        self.used.add(path)
        sheet = read_sheet(path, columns, self.language)
        self.notes += sheet.notes
        return sheet

    def layers(self, *names: str) -> list[Node]:
        """Each folder's copy of NAME.yaml. One that cannot be read is reported and passed over."""
        layers, faults = [], Faults(each for name in names for each in misnamed(self.own, name))
        self.sought |= dict.fromkeys(names, YAML)
        for folder in self.paths:
            for file in (file for name in names for file in yaml_files(folder, name)):
                with faults.gathering():
                    layers.append(self.yaml(inside(folder, file)))
        self.settle(faults)
        return layers

    def required_layers(self, name: str) -> list[Node]:
        """NAME.yaml, where each game gives only what differs from the one it extends."""
        if layers := self.layers(name):
            return layers
        raise fault(Place(self.own / f"{name}.yaml"), "This file is missing.")

    def items(
        self, kind: str, faults: Faults, from_sheet: SheetReader | None = None, also: tuple[str, ...] = ()
    ) -> dict[str, Node]:
        """Things by id: one to a YAML file in a subfolder, or many to a sheet in or beside it.

        `also` are other suffixes that `from_sheet` can read."""
        nodes: dict[str, Node] = {}
        self.sought[kind] = YAML + SHEETS + also
        faults.found += misnamed(self.own, kind)
        for depth, folder in enumerate(self.paths):
            own: dict[str, Node] = {}
            beside = [
                file
                for file in sorted(folder.iterdir())
                if fold(file.stem) == kind and is_wanted(file, SHEETS, faults)
            ]
            for file in (
                *files_under(folder, kind, YAML + SHEETS + also, faults),
                *(beside if from_sheet else ()),
            ):
                # One that cannot be read still counts as present, so that nothing reports it missing too.
                found = {fold(file.stem): Node(UNREADABLE, Place(file))}
                self.used.add(file)
                with faults.gathering():
                    inside(folder, file)
                    is_sheet = file.suffix.lower() in SHEETS + also
                    found = (
                        from_sheet(self, file)
                        if from_sheet and is_sheet
                        else {fold(file.stem): read_yaml(file, self.language)}
                    )
                for item, node in found.items():
                    if item in own:
                        faults.add(node.place, clash(own[item].place, item))
                    own[item] = node
            if self.removals.silences(depth):
                own = {item: node.without(NARRATION_KEYS) for item, node in own.items()}
            nodes = self.removals.kept(kind, depth, nodes) | own
        self.read += nodes.values()
        self.notes += (*(note for node in nodes.values() for note in cut_short(node)), *namesakes(nodes))
        return nodes

    def files(self, kind: str, suffixes: tuple[str, ...], faults: Faults) -> dict[str, Path]:
        """The files of a subfolder by id. A game's own file replaces an inherited one of the same id."""
        found: dict[str, Path] = {}
        self.sought[kind] = suffixes
        faults.found += misnamed(self.own, kind)
        for depth, folder in enumerate(self.paths):
            own: dict[str, Path] = {}
            for file in files_under(folder, kind, suffixes, faults):
                if (item := fold(file.stem)) in own:
                    faults.add(Place(file), clash(Place(own[item]), item))
                with faults.gathering():
                    own[item] = inside(folder, file)
                self.used.add(file)
            found = self.removals.kept(kind, depth, found) | own
        return found

    def settle(self, faults: Faults) -> None:
        """Stop for these faults, unless all of a game's faults are being collected."""
        if self.deferred is None:
            faults.stop_if_any()
        else:
            self.deferred += faults.found
        faults.found = []

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Reads and checks as much as it can, and then reports every fault at once."""
        found: list[Fault] = []
        self.deferred = found
        try:
            yield
        except FaultError as error:
            found += error.faults
        finally:
            self.deferred = None
        if found:
            raise FaultError(*dict.fromkeys(map(self.located, found)))

    def located(self, found: Fault) -> Fault:
        if found.place or not found.subject:
            return found
        texts = [(text, place) for node in self.read for text, place in node.texts() if found.subject in text]
        texts.sort(key=lambda pair: (self.is_inherited(pair[1]), pair[0] != found.subject))
        if not texts:
            return found
        text, place = texts[0]
        lines = 0 if place.column else text.count("\n", 0, text.index(found.subject))
        return replace(found, place=replace(place, line=(place.line or 1) + lines))


def _language(settings: Node) -> str:
    return str(named.value).lower() if (named := settings.child("language")) else "en"
