"""Typesetting. A game's text reaches Typst only as JSON, so it is never read as markup."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import Any, Self, TypeVar

from generator.document.printable import BACK_COVER, Imprint, Printable, Section
from generator.document.strings import strings_in
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.faults import Fault, FaultError, Faults
from generator.files.fonts import own_name
from generator.files.icons import library_credits
from generator.publish.assets import artists_among, credited_terms, icon_svg, icons_among
from generator.publish.book_plans import BOOK, PLANNER, Job, book_plan
from generator.publish.chapter_data import CHAPTER_LISTS, Numbering, stand_in, with_chapters, without_letters
from generator.publish.press import TOO_LONG, Press, TrialError
from generator.publish.run_on import Trial, with_run_ons
from generator.publish.signs import with_signs
from generator.publish.templating import render

# Icons that the shared Typst library draws whatever the data holds.
LIBRARY_ICONS = tuple(f"material/dice-d{sides}-outline" for sides in (4, 6, 8, 10, 12, 20))
# Typst needs most of a megabyte for each card. These many fill whole sheets in every layout.
CARDS_A_BATCH, CARDS_BESIDE_PAGES = 216, 72
# A deck with more bytes of data a card than this needs several megabytes for each.
WORDY_CARD, TRIALS_A_BATCH = 5_000, 12
HALVES = {"a4": "a5", "letter": "half-letter"}
MOST_LETTERS_NAMED = 8
STOOD_IN = (
    'No font has {}, so the PDF shows "{}" instead. To print it as typed, put a font that has it in fonts/.'
)

T = TypeVar("T")


def _is_wordy(deck: Printable) -> bool:
    cards = deck.sections[-1].data["cards"]
    return len(json.dumps(cards)) > WORDY_CARD * len(cards)


class Typesetter:
    def __init__(self, imprint: Imprint) -> None:
        self._imprint = imprint
        self._press = Press(imprint)
        # What the author should know of the pages made so far. Each has a subject, and no place yet.
        self.notes: list[Fault] = []
        self._key = fingerprint(
            version("typst"),
            code_fingerprint(Path(__file__).parent),
            *(each for pair in self._press.files.items() for each in pair),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._press.close()

    def key(self, printable: Printable) -> str:
        """Changes with anything that the printable's pages depend on."""
        return fingerprint(self._key, self.source(printable), self.job(printable))

    def pdf(self, printable: Printable) -> bytes:
        return cached(self.key(printable), lambda: self.fitted(printable, self._pdf))

    def fitted(self, printable: Printable, make: Callable[[Printable], T]) -> T:
        """Where a card's text is too long, it is made again with that going on to further cards."""
        try:
            return make(printable)
        except FaultError as error:
            names = {each.subject for each in error.faults if each.message == TOO_LONG.format(each.subject)}
            if (longer := with_run_ons(printable, names, self._tried)) == printable:
                raise
        return make(longer)

    def _tried(self, trial: Printable) -> list[Trial]:
        results: list[Trial] = []
        for batch in trial.in_batches(TRIALS_A_BATCH):
            try:
                # A copied template may know no way to run on. Its fault is then met again.
                with suppress(FaultError):
                    self._compile(batch)
            except TrialError as report:
                results += report.results
        return results

    def pngs(self, printable: Printable, ppi: float) -> list[bytes]:
        """A picture of each page."""
        if printable.options.get("booklet"):
            return self._compile(self._imposed(printable), ppi)
        return self._compile(printable.using(fillable=False), ppi)

    def svgs(self, printable: Printable) -> list[str]:
        """A drawing of each page, in which a field is still a link."""

        def draw() -> bytes:
            pages = self._press.run(self.source(printable), self.job(printable), None, False, False, "svg")
            return b"\0".join(pages)

        return cached(fingerprint(self.key(printable), "svg"), draw).decode().split("\0")

    def _pdf(self, printable: Printable) -> bytes:
        if printable.options.get("booklet"):
            return self._compile(self._imposed(printable))[0]
        most = CARDS_A_BATCH if printable.is_deck and not _is_wordy(printable) else CARDS_BESIDE_PAGES
        if len(batches := printable.in_batches(most)) > 1:
            return self._joined(batches)
        if not printable.options.get("fillable"):
            return self._compile(printable)[0]
        from generator.publish.forms import with_fields

        def values(fields: object) -> bytes:
            section = Section("print/values.typ", printable.title, {"fields": fields})
            return self._compile(Printable(printable.title, (section,), options={"tagged": False}))[0]

        return with_fields(self._compile(printable)[0], self._imprint, values)

    def _joined(self, batches: list[Printable]) -> bytes:
        from pypdf import PdfReader, PdfWriter

        parts, faults = [], Faults()
        for batch in batches:
            with faults.gathering():
                parts.append(PdfReader(BytesIO(cached(self.key(batch), partial(self._pdf, batch)))))
        faults.stop_if_any()
        writer = PdfWriter(clone_from=parts[0], keep_initial_header=True)
        for page in (page for part in parts[1:] for page in part.pages):
            writer.add_page(page)
        writer.write(content := BytesIO())
        return content.getvalue()

    def _imposed(self, book: Printable) -> Printable:
        """The book is set at half the paper's size, and then its pages are paired."""
        from pypdf import PdfReader

        size = str(book.options.get("page") or self._imprint.paper)
        paper, half = next(pair for pair in HALVES.items() if size in pair)
        pages = self._compile(book.using(page=half, accessible=False, tagged=False))[0]
        file = f"{fingerprint(pages)}.pdf"
        self._press.stage(file, pages)
        data = {
            "file": file,
            "pages": len(PdfReader(BytesIO(pages)).pages),
            "backed": book.sections[-1].template == BACK_COVER,
        }
        section = Section("print/booklet.typ", book.title, data)
        return Printable(book.title, (section,), options={"page": paper, "tagged": False})

    def source(self, printable: Printable) -> str:
        return render("print/main.typ.j2", self._imprint.templates, sections=printable.sections)

    def _compile(self, printable: Printable, ppi: float | None = None) -> list[bytes]:
        # Sheets of cards are for scissors, and tags would only slow them.
        tagged = bool(printable.options.get("tagged", not printable.is_deck))
        accessible = bool(printable.options.get("accessible"))
        return self._press.run(self.source(printable), self._paged(printable), ppi, tagged, accessible)

    def _paged(self, printable: Printable) -> str:
        """Its job, with the pages of any book in it dealt."""
        job, templates = self._job(printable), self._imprint.templates
        for section, own in zip(printable.sections, job["sections"], strict=True):
            if section.template == BOOK:
                plan = book_plan(job | {"sections": [own]}, self._key, self._pages_of)
                # A copied template may set the chapters by itself.
                own["data"] = own["data"] | plan if BOOK in templates else plan
        return json.dumps(job, ensure_ascii=False)

    def _pages_of(self, job: Job) -> list[Any]:
        source = self.source(Printable("", (Section(PLANNER, "", {}),)))
        return [
            json.loads(each) for each in self._press.ask(source, json.dumps(job, ensure_ascii=False), "plan")
        ]

    def _prepared(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        """A letter that no font has stops a card or a sheet, but in a chapter it is only noted."""
        data = with_chapters(data, Numbering())
        used = json.dumps([data.get(key) for key in CHAPTER_LISTS], ensure_ascii=False)
        if not (unusual := "".join(sorted(letter for letter in set(used) if not letter.isascii()))):
            return data
        key = fingerprint(self._key, "letters", unusual)
        missing = set(cached(key, lambda: "".join(self._press.unprintable(unusual)).encode()).decode())
        if missing and "index" in data:
            data["index"] = without_letters(data["index"], missing)
        return with_chapters(data, lambda chapter: self._printable(chapter, missing)) if missing else data

    def _printable(self, chapter: Any, missing: set[str]) -> Any:
        letters = [each for each in dict.fromkeys(json.dumps(chapter, ensure_ascii=False)) if each in missing]
        if not letters:
            return chapter
        first, others = letters[0], " ".join(letters[1:MOST_LETTERS_NAMED])
        message = STOOD_IN.format(f'"{first}" (U+{ord(first):04X})', stand_in(first))
        more = f" The same goes for {others}{' and others' * (len(letters) > MOST_LETTERS_NAMED)}."
        if (note := Fault(None, message + more * bool(others), first)) not in self.notes:
            self.notes.append(note)
        return without_letters(chapter, letters)

    def job(self, printable: Printable) -> str:
        return json.dumps(self._job(printable), ensure_ascii=False)

    def _job(self, printable: Printable) -> dict[str, Any]:
        imprint = {
            key: value
            for key, value in vars(self._imprint).items()
            if key not in ("art", "fonts", "templates", "options", "icons", "artists")
        }
        own = {font[0] for font in self._imprint.fonts}
        imprint |= {key: with_signs(imprint[key]) for key in ("subtitle", "pitch")}
        imprint["theme"] = {
            key: own_name(str(each)) if each in own else each for key, each in self._imprint.theme.items()
        }
        sections = [
            {"title": section.title, "data": self._prepared(with_signs(section.data))}
            for section in printable.sections
        ]
        options = {**self._imprint.options, **printable.options}
        job = {"imprint": imprint, "options": options, "title": printable.title, "sections": sections}
        data = [section.data for section in printable.sections]
        everywhere = {self._imprint.icon, *(() if printable.is_deck else (self._imprint.logo,))}
        shown = strings_in(data) | everywhere
        # A card has the credit for its own picture on its face.
        in_notice = strings_in(data, skipping=("cards", "icons")) | everywhere
        imprint["terms"] = credited_terms(self._imprint, in_notice, "art")
        icons = icons_among({*shown, *LIBRARY_ICONS})
        art = {
            "icons": {name: icon_svg(name, self._imprint) for name in icons},
            "icon_credits": [*artists_among(in_notice, self._imprint, "icons"), *library_credits(icons)],
            "artists": {name: credit for name, credit in self._imprint.artists.items() if name in shown},
        }
        return job | art
