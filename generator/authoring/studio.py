"""What the studio asks of a game's folder, as plain data. It has no rules of its own."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from generator.authoring.copying import copyable
from generator.authoring.excerpts import cards_called, chapter_pages, table_page
from generator.authoring.standing import standing
from generator.document.blocks import Document, Heading, plain
from generator.document.printable import Imprint, Printable
from generator.engine.progress import Progress
from generator.files.faults import Fault, FaultError, Faults
from generator.files.icons import icon_file, icons_called
from generator.files.names import fold
from generator.files.output import Files
from generator.files.text import read_text
from generator.game.folder.layers import Folders
from generator.game.options import Options
from generator.pipeline.build import check_game
from generator.pipeline.check import checked_plan
from generator.pipeline.kept_back import advice, kept_back
from generator.pipeline.plan import Plan
from generator.pipeline.public import public_part
from generator.publish.lazy_files import LazyFiles
from generator.publish.pdf.typesetter import Typesetter
from generator.systems.registry import system_id

Data = dict[str, Any]
MOST_ICONS = 160


@dataclass
class _View:
    """The whole game, or what the public gets."""

    plan: Plan
    imprint: Imprint
    cleanup: ExitStack

    @cached_property
    def typesetter(self) -> Typesetter:
        return self.cleanup.enter_context(Typesetter(self.imprint))

    @cached_property
    def site(self) -> Files:
        from generator.pipeline.website import site_of
        from generator.publish.site.frames import site_on_demand

        pdfs = LazyFiles({name: partial(self.pdf, each) for name, each in self.plan.pdfs.items()})
        return site_on_demand(site_of(self.plan, self.imprint, pdfs).tried())

    def pdf(self, printable: Printable | None) -> bytes:
        with self.plan.game.folders.report.collecting():
            return self.typesetter.pdf(printable) if printable else b""


class Studio:
    """A game as its files stand. When any changes, close this and make another."""

    def __init__(self, folder: Path, trusts_templates: bool, working_on: Progress) -> None:
        self._folder, self._working_on, self._cleanup = folder, working_on, ExitStack()
        self._options = Options(trust_templates=trusts_templates)
        self._notes: list[Fault] = []

    def close(self) -> None:
        self._cleanup.close()

    def read(self) -> Data:
        """The faults that need no typesetting to be found, and what the game has if there are none."""
        faults, outline = Faults(), None
        with faults.gathering():
            outline = self._outline(self._hurried.plan)
        return self.told(faults.found, self._notes) | {"outline": outline}

    def check(self) -> Data:
        """Just what the command says."""
        faults, notes = Faults(), list[Fault]()
        with faults.gathering():
            notes = (folders := Folders.open(self._folder)).report.notes
            check_game(folders, self._options, self._working_on)
        return self.told(faults.found, notes)

    def fit(self, name: str) -> None:
        """Does one PDF's share of `check` ahead of it, so that nothing waits long."""
        with Faults().gathering():
            self._hurried.typesetter.check(self._hurried.plan.pdfs[name])

    def privacy(self) -> Data:
        whole, public = self._hurried, self._public
        kept = kept_back(whole.plan, whole.imprint, public.plan, public.imprint)
        folders, shown = whole.plan.game.folders, {each.id for each in public.plan.chapters}
        named = (x for x in folders.report.used if fold(x.stem) in kept.get(x.parent.name, ()))
        private, open_to_all = standing(whole.plan, public.plan)
        return {
            "private": private,
            "public": open_to_all,
            "kept": kept,
            "advice": advice(whole.plan, kept),
            "chapters": [each.id for each in whole.plan.chapters if each.id not in shown],
            "files": [self._name(each) for each in {*folders.sieve.ledger.private_files, *named}],
            "rows": [(self._name(each.file), each.line) for each in folders.sieve.ledger.private_rows],
        }

    def inherited(self) -> dict[str, Data]:
        """By the name that `copy` takes. It works while the rest of the game is at fault."""
        folders = Folders.open(self._folder)
        removed = {each for entries in folders.removals.entries for each in entries}
        return {
            name: {"path": "/".join((*name.split("/")[:-1], file.name)), "text": read_text(file)}
            for name, file in copyable(folders).items()
            if not {name, name.partition("/")[0]} & removed and not name.startswith("templates/")
        }

    def editable(self, name: str) -> dict[str, bytes]:
        from generator.authoring.editable import editable

        return editable(self._folder, name)

    def editable_copy(self, kept: str, name: str) -> dict[str, bytes]:
        from generator.authoring.editable import editable_copy

        return editable_copy(self._folder, kept, name)

    def sheet_rows(self, name: str) -> list[list[dict[str, str]]]:
        """Of the sheet that a generator has until its author writes one."""
        sheet = self._hurried.plan.game.sheets.get(fold(name))
        return [
            [{x.kind: x.key} | ({"count": str(x.count)} if x.count > 1 else {}) for x in row]
            for row in (sheet.rows if sheet and not sheet.is_authors else ())
        ]

    def dangers(self) -> list[Data]:
        plan = self._hurried.plan
        return [each._asdict() for each in plan.system.dangers(plan.rules)]

    def icons(self, words: str) -> dict[str, bytes]:
        found = icons_called(words)[:MOST_ICONS]
        return {name: file.read_bytes() for name in found if (file := icon_file(name))}

    def chapter(self, name: str, has_cover: bool, is_public: bool) -> bytes:
        """With no name, the first. Like each of these PDFs, it is empty if that view has no such thing."""
        name = name or next(
            (each.id for each in (self._public if is_public else self._hurried).plan.chapters), ""
        )
        # Only a collection has ratings to wait for.
        written = (each for each in self._hurried.plan.chapters if each.id == name and each.file)
        is_prose = any(not any(x.startswith("collections/") for x in each.uses) for each in written)
        view = self._hurried if is_prose and not is_public else self._view(is_public)
        book = view.plan.printables.get("rulebook")
        is_there = has_cover or any(each.id == name for each in view.plan.chapters)
        return view.pdf(chapter_pages(book, view.imprint, name, has_cover) if book and is_there else None)

    def card(self, names: Sequence[str], deck: str, is_public: bool) -> bytes:
        return (view := self._view(is_public)).pdf(cards_called(view.plan, names, deck))

    def table(self, name: str, is_public: bool) -> bytes:
        return (view := self._view(is_public)).pdf(table_page(view.plan, fold(name)))

    def pdf(self, name: str, is_public: bool) -> bytes:
        self._working_on(f"Typesetting {name}.pdf")
        return (view := self._view(is_public)).pdf(view.plan.pdfs.get(name))

    def site_files(self, paths: Sequence[str], is_public: bool) -> dict[str, bytes]:
        site = self._view(is_public).site
        return {each: site[each] for each in paths if each in site}

    def page(self, document: Document) -> str:
        """What a command would show in a terminal, in the game's own look."""
        from generator.publish.site.standalone_pages import standalone_page

        return standalone_page(document, self._hurried.imprint).decode()

    def told(self, faults: Iterable[Fault], notes: Iterable[Fault] = ()) -> Data:
        return {"faults": self._data(faults), "notes": self._data(notes)}

    def _view(self, is_public: bool) -> _View:
        return self._public if is_public else self._whole

    @cached_property
    def _reading(self) -> _View | FaultError:
        try:
            return self._read()
        except FaultError as error:
            return error

    @property
    def _hurried(self) -> _View:
        if isinstance(self._reading, FaultError):
            raise self._reading
        return self._reading

    @cached_property
    def _whole(self) -> _View:
        plan = self._hurried.plan
        jobs: Sequence[Callable[[], object]] = plan.system.put_off(plan.rules)
        for done, job in enumerate(jobs):
            self._working_on("Working out the danger", done, len(jobs))
            job()
        return self._read() if jobs else self._hurried

    @cached_property
    def _public(self) -> _View:
        with self._whole.plan.game.folders.report.collecting():
            return _View(*public_part(self._whole.plan, self._whole.imprint), self._cleanup)

    def _read(self) -> _View:
        folders = Folders.open(self._folder)
        self._notes = folders.report.notes
        with folders.report.collecting():
            options = replace(self._options, is_hurried=True, draft_if_needed=True)
            return _View(*checked_plan(folders, options), self._cleanup)

    def _outline(self, plan: Plan) -> Data:
        game, inserts = plan.game, plan.system.inserts(plan.rules)
        return {
            "system": system_id(game.folders),
            "chapters": [
                {
                    "id": each.id,
                    "title": each.title,
                    "file": each.file,
                    "uses": each.uses,
                    "headings": [plain(x.text) for x in each.blocks if isinstance(x, Heading)],
                }
                for each in plan.chapters
            ],
            "pdfs": [{"name": name, "title": x.title, "isDeck": x.is_deck} for name, x in plan.pdfs.items()],
            "entries": {key: [x.name for x in each.entries] for key, each in game.collections.by_id.items()},
            "tables": [*game.tables.printed],
            "generators": {key: each.title for key, each in game.generators.items()},
            "sheets": [*game.sheets],
            "parts": [*inserts.parts],
            "rules": [*inserts.rules],
            "terms": [*game.words.terms.by_id],
            "fonts": sorted({each.family for each in game.fonts}),
        }

    def _data(self, found: Iterable[Fault]) -> list[Data]:
        return [
            {
                "file": place and self._name(place.file),
                "line": place and place.line,
                "column": place and place.column,
                "where": place and str(each.place).removeprefix(f"{self._folder}/"),
                "message": each.message.replace(f"{self._folder}/", ""),
            }
            for each in dict.fromkeys(found)
            for place in [each.place and each.place.as_typed]
        ]

    def _name(self, file: Path) -> str:
        return file.as_posix().removeprefix(f"{self._folder}/")
