"""Reading one file: its terms, generated parts and pictures. Its links wait until every file is read."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from urllib.parse import unquote

from generator.document.blocks import Blocks, Paragraph, SheetPage, Span, Text, is_outside, text
from generator.files.faults import Fault, FaultError, Faults, Place, fault, nearest, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.files.pictures import PICTURES
from generator.files.text import CONTROL_CODE
from generator.game.chapters.addresses import Addresses, split_address
from generator.game.chapters.anchors import Anchors
from generator.game.chapters.inserts import Inserts
from generator.game.chapters.sources import Source
from generator.game.collections.placing import collection_link, embedded_entry, entry_link, place_for
from generator.game.collections.references import ENTRY, TABLE
from generator.game.folder.file_titles import name_as_words
from generator.game.game import HANDOUTS, Game
from generator.game.odds import Question
from generator.game.privacy.ledger import rolled
from generator.game.words.terms import REFERENCE

UNDESCRIBED_IN_WORD = (
    "A picture here has no description for those who cannot see it, so the book is not marked as accessible. "
    'Right-click it, and give it alt text. For an ornament, give it the word "decoration".'
)
MOST_PLACINGS = 10
KINDS = ("table", "part", "collection", "odds", "sheet", "rule", "dice")
LONGEST_QUOTE = 200
# What a system's own sheet is called, and its download.
HERO, HERO_SHEET = "hero", "sheet"


@dataclass(frozen=True)
class Reference:
    """A link or an embedded note, as it was typed."""

    typed: str
    path: str
    heading: str
    source: Source
    line: int
    embeds: bool = False


@dataclass
class Book:
    """What the readers of all the files share."""

    game: Game
    inserts: Inserts
    addresses: Addresses
    faults: Faults
    placed: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By the token that stands for each in a span's link.
    references: dict[str, Reference] = field(default_factory=dict)

    def note(self, place: Place, message: str) -> None:
        # Inherited text may name what the game has removed, and is not the author's to mend.
        if not self.game.folders.is_inherited(place):
            self.game.folders.report.notes.append(Fault(place, message))


@dataclass
class Reader:
    book: Book
    source: Source
    anchors: Anchors = field(default_factory=Anchors)
    # What is used under each anchor, in the file's order.
    uses: dict[str, list[str]] = field(default_factory=lambda: {"": []})
    _links: Iterator[int] = field(default_factory=count)

    def part(self, source: str, line: int) -> Blocks | None:
        # Several parts on lines that follow each other are one paragraph to Markdown.
        wanted = [_split(reference) for reference in REFERENCE.findall(source)]
        if REFERENCE.sub("", source).strip() or any(kind not in KINDS[:5] for kind, _ in wanted):
            return None
        book, place = self.book, self._at(line)
        blocks: Blocks = ()
        for kind, name in wanted:
            if kind == "odds":
                with book.faults.gathering(), Node(name, place).blamed():
                    blocks += (Question.parse(name).block(book.game.words),)
                continue
            book.placed[kind, name] += 1
            if book.placed[kind, name] > MOST_PLACINGS:
                raise fault(
                    place, f"[[{kind}:{name}]] is placed more than {MOST_PLACINGS} times in this book."
                )
            if kind == "table" and name in book.game.tables.by_id:
                blocks += (book.game.tables.block(name),)
                self._used.extend(rolled([name]))
            elif kind == "sheet":
                blocks += self._sheet(name, line)
            elif kind == "collection":
                self._used.append(f"collections/{name}")
                with book.faults.gathering():
                    blocks += place_for(book.game.collections, name, place)
            elif kind == "part" and name in book.inserts.parts:
                blocks += book.inserts.parts[name]()
                self._used.append(f"{book.inserts.gathers.get(name, name)}/*")
            elif not (kind == "table" and self._may_lack_tables):
                known = book.game.tables.by_id if kind == "table" else book.inserts.parts
                book.faults.add(place, unknown(kind, name, known))
        return blocks

    def words(self, span: Span, line: int) -> Text:
        target, _, label = (each.strip() for each in span.text[2:-2].partition("|"))
        if to_collection := collection_link(
            self.book.game.collections, span, *_split(target), label, self._at(line)
        ):
            return to_collection
        try:
            kind = _split(target)[0]
            is_term = not kind or (kind not in KINDS and self.book.game.words.terms.is_choice(target))
            words = self._term(target, label) if is_term else self._generated(target, line)
        except ValueError as error:
            self.book.faults.add(self._at(line), str(error))
            return ()
        if words is not None:
            # A rule is prose, and may have bold and italic of its own.
            own = text(words) if _split(target)[0] == "rule" and not label else (Span(label or words),)
            return tuple(
                replace(
                    span,
                    text=each.text,
                    strong=span.strong or each.strong,
                    emphasis=span.emphasis != each.emphasis,
                )
                for each in own
            )
        link = self._to_note(span.text, target, line)
        shown = target.rpartition("/")[2] if link.startswith(ENTRY) else target
        return (replace(span, text=label or _shown(shown), link=link),)

    def link(self, address: str, line: int) -> str:
        if is_outside(address) or address.startswith("//"):
            return address if is_outside(address) else f"https:{address}"
        path, heading = split_address(address)
        if PurePosixPath(path).suffix.lower() in PICTURES:
            return self.picture(address, line)
        return self._wait(Reference(address, path, heading, self.source, line))

    def embed(self, target: str, line: int) -> Blocks:
        name = target.partition("|")[0].strip()
        link = self._to_note(f"![[{target}]]", name, line, embeds=True)
        if link.startswith(ENTRY):
            return embedded_entry(self.book.game.collections, link)
        if link.startswith(TABLE):
            return self.part(f"[[{link}]]", line) or ()
        return (Paragraph((Span(_shown(name), link=link),)),)

    def anchor(self, typed: str, words: str, given: str) -> str:
        anchor = self.anchors.add(typed, words, given)
        # A heading's own words are read before its anchor is asked for.
        own = rolled(name for kind, name in map(_split, REFERENCE.findall(typed)) if kind == "table")
        noted = sum(each in self._used for each in own)
        self.uses[anchor] = [self._used.pop() for _ in range(noted)]
        return anchor

    def picture(self, address: str, line: int) -> str:
        address = self.source.pictures.get(address, address)
        place, is_data = self._at(line), address.lower().startswith("data:")
        if is_outside(address) or address.startswith("//"):
            advice = "Meadhall fetches nothing, so it links to it. To show it, save it in the game's folder."
            self.note(f'The picture "{quoted(address)}" is on the web. {advice}', line)
            return ""
        typed = address if is_data else unquote(re.split("[|?#]", address)[0].strip())
        # What is decoded is quoted in notes, which a terminal shows.
        typed = CONTROL_CODE.sub("", typed)
        try:
            return self.book.game.art.picture(typed, place)
        except FaultError as error:
            found = error.faults[0]
            which = "An embedded picture" if is_data else f'The picture "{typed}"'
            names_it = found.place == place and not is_data
            self.note(found.message if names_it else f"{which} is left out. {found.message}", line)
            return ""

    def note(self, message: str, line: int) -> None:
        if self.source.pictures and "has no description" in message:
            message = UNDESCRIBED_IN_WORD
        self.book.note(self._at(line), message)

    def _sheet(self, name: str, line: int) -> Blocks:
        game, of_system = self.book.game, self.book.inserts.hero_sheet
        if sheet := game.sheets.get(name):
            # A generator's sheet tells what it rolls, and so is as private as that.
            self._used.append(thing := f"{'generators' if name in game.generators else 'sheets'}/{name}")
            return (SheetPage(name, sheet.title, f"{name}-blank" if sheet.is_rolled else name, thing),)
        if name == HERO and of_system:
            return (SheetPage(name, of_system().title, HERO_SHEET),)
        if not game.is_excerpt:
            self.book.faults.add(
                self._at(line), unknown("sheet", name, [*game.sheets, *[HERO] * bool(of_system)])
            )
        return ()

    def _term(self, target: str, label: str) -> str | None:
        """None where it is a note that is meant, whether or not there is one."""
        terms = self.book.game.tables.words.terms
        if not target or "#" in target:
            return None
        try:
            words = terms.resolve(target)
        except ValueError:
            if terms.is_near(target) and not (self._is_note(target) or self.book.game.is_excerpt):
                raise
            return None
        return None if label and self._is_note(target) else words

    def _generated(self, reference: str, line: int) -> str | None:
        kind, name = _split(reference)
        if kind in ("part", "sheet"):
            raise ValueError(
                f"[[{reference}]] needs a paragraph of its own, with an empty line before and after."
            )
        if kind == "dice" and not self._is_note(reference):
            dice = reference.partition(":")[2].strip()
            raise ValueError(f"[[{reference}]] is for a row of a table. In a chapter, just write {dice}.")
        if kind == "odds":
            return Question.parse(name).figure(self.book.game.words.grammar.language)
        if kind not in ("table", "rule"):
            if nearest(kind, KINDS) and not self._is_note(reference.partition("#")[0]):
                raise ValueError(unknown("kind of reference", kind, KINDS[:-1]))
            return None
        rules, tables = self.book.inserts.rules, self.book.game.tables.by_id
        known = rules if kind == "rule" else tables
        if name not in known and kind == "table" and self._may_lack_tables:
            return name_as_words(name)
        if name not in known:
            raise ValueError(unknown(kind, name, known))
        if kind == "rule":
            return rules[name]
        self._used.extend(rolled([name]))
        return tables[name].title

    def _is_note(self, name: str) -> bool:
        return bool(
            self.book.addresses.find(name, self.source) or self.book.game.collections.index.find(name)
        )

    def _to_note(self, typed: str, target: str, line: int, embeds: bool = False) -> str:
        path, _, heading = (unquote(each.strip()) for each in target.partition("#"))
        if PurePosixPath(path).suffix.lower() in PICTURES:
            return self.picture(path, line)
        return self._wait(Reference(typed, path, heading, self.source, line, embeds))

    def _wait(self, reference: Reference) -> str:
        if reference.path and not self.book.addresses.find(reference.path, self.source):
            note = partial(self.note, line=reference.line)
            if link := entry_link(self.book.game.collections, reference.path, reference.heading, note):
                return link
            if link := self._table_or_handout(reference.path):
                return link
        # Counted within the file, so that a new link in another leaves this one's blocks as they were.
        self.book.references[token := f"?{self.source.id}:{next(self._links)}"] = reference
        return token

    def _table_or_handout(self, path: str) -> str:
        *folders, name = map(fold, PurePosixPath(path).with_suffix("").parts if path.strip("./") else ("",))
        if name in self.book.game.tables.printed and (not folders or "tables" in folders):
            self._used.extend(rolled([name]))
            return TABLE + name
        if name in self.book.game.handouts and (not folders or HANDOUTS in folders):
            self._used.append(f"{HANDOUTS}/{name}")
            return f"downloads/{name}.pdf"
        return ""

    def _at(self, line: int) -> Place:
        return Place(self.source.path, line)

    @property
    def _used(self) -> list[str]:
        return next(reversed(self.uses.values()))

    @property
    def _may_lack_tables(self) -> bool:
        """A game may remove those that inherited text names, and its site has none that is private."""
        game = self.book.game
        return game.is_excerpt or game.folders.is_inherited(Place(self.source.path))


def quoted(typed: str) -> str:
    return typed if len(typed) <= LONGEST_QUOTE else f"{typed[:LONGEST_QUOTE]}…"


def _shown(target: str) -> str:
    return " > ".join(each.strip() for each in target.split("#") if each.strip() and each[0] != "^") or target


def _split(reference: str) -> tuple[str, str]:
    kind, colon, name = reference.partition(":")
    if not colon:
        return "", reference
    return fold(kind), name if fold(kind) == "odds" else fold(name)
