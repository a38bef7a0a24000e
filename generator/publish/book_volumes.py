"""Drawing a long book in volumes, since Typst needs several megabytes for each page that it holds.

A volume is told on which pages the other volumes have what it names. That is first read off the plan, which is
nearly always right. Each then reports where its own things fell, and one that was told wrongly is drawn again.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from generator.publish.chapter_data import ADDRESSES, NOTE
from generator.publish.jobs import as_json
from generator.publish.pdf_binding import Drawn, bound

# In bytes of JSON. That is about 40 pages of prose.
LARGEST_VOLUME = 800_000
# As many as Typst itself gives a document to settle.
MOST_DRAWINGS = 5
_NAMED, _ANCHORED = (*ADDRESSES, "pictures"), ("anchor", "anchors", "row_anchors")
_DECODER = json.JSONDecoder()

Data = dict[str, Any]


class Order(NamedTuple):
    """For one volume to be drawn."""

    runs: list[Data]
    told: Data
    is_last: bool


@dataclass
class Volume:
    # The title that its first page stands under.
    chapter: Data | None
    # Each planned page, after its run.
    pages: list[tuple[Data, Data]] = field(default_factory=list)
    size: int = 0
    # Every address and picture that it may want the page of.
    named: set[str] = field(default_factory=set)
    # How many pages it has, and on which of those, from 0, each anchor and each picture is.
    length: int = 0
    anchors: dict[str, int] = field(default_factory=dict)
    pictures: Sequence[tuple[str, int]] = ()

    def add(self, run: Data, page: Data) -> None:
        self.pages.append((run, page))
        for source in _sources(page):
            self.size += len(written := as_json(source))
            self.named.update(_under(_NAMED, written))
            for address in _anchors_in(source, written):
                self.anchors.setdefault(address, self.length)
        self.length += 1 + len(page["plates"])

    def runs(self) -> Iterator[Data]:
        for _, group in groupby(self.pages, lambda each: id(each[0])):
            (run, *_), pages = zip(*group, strict=True)
            yield run | {"pages": pages, "closes": run["closes"] and pages[-1] is run["pages"][-1]}

    def correct(self, drawn: Drawn) -> None:
        self.length, self.pictures = len(drawn.pages), drawn.pictures
        self.anchors = {address: spot.page for address, spot in drawn.anchors.items()}


def volumes_of(runs: Sequence[Data]) -> list[Volume]:
    # The first has the cover.
    volumes, chapter = [Volume(None, length=1)], None
    left = sum(len(run["pages"]) for run in runs)
    for run in runs:
        for page in run["pages"]:
            # A few that are left over go with the last.
            if volumes[-1].size > LARGEST_VOLUME and left > len(volumes[-1].pages) / 4:
                volumes.append(Volume(chapter))
            volumes[-1].add(run, page)
            chapter, left = [chapter, *filter(_is_title, _sources(page))][-1], left - 1
    return volumes


def drawn_in(volumes: Sequence[Volume], draw: Callable[[list[Order]], list[bytes]]) -> bytes:
    """One PDF of them all."""
    drawn: dict[int, Drawn] = {}
    for _ in range(MOST_DRAWINGS):
        told = {
            at: each for at, each in enumerate(_told(volumes)) if at not in drawn or drawn[at].told != each
        }
        if not told:
            break
        pdfs = draw(
            [Order(list(volumes[at].runs()), each, at + 1 == len(volumes)) for at, each in told.items()]
        )
        for (at, each), pdf in zip(told.items(), pdfs, strict=True):
            drawn[at] = Drawn.of(pdf, each)
            volumes[at].correct(drawn[at])
    return bound(list(drawn.values()))


def _told(volumes: Sequence[Volume]) -> Iterator[Data]:
    """What each needs to know of the others."""
    firsts, pages, pictures = [1], dict[str, int](), defaultdict[str, list[int]](list)
    for volume in volumes:
        for address, page in volume.anchors.items():
            pages.setdefault(address, firsts[-1] + page)
        for art, page in volume.pictures:
            pictures[art].append(firsts[-1] + page)
        firsts.append(firsts[-1] + volume.length)
    for volume, first in zip(volumes, firsts, strict=False):
        named, own = sorted(volume.named), range(first, first + volume.length)
        yield {
            "first": first,
            "chapter": volume.chapter,
            "elsewhere": [(each, pages[each]) for each in named if pages.get(each, first) not in own],
            "pictures": [
                (each, page) for each in named for page in pictures.get(each, ()) if page not in own
            ],
        }


def _sources(page: Data) -> list[Data]:
    pieces = (each for band in page["bands"] for column in band["columns"] for each in column)
    return [*(each["source"] for each in pieces), *page["plates"]]


def _is_title(source: Mapping[str, Any]) -> bool:
    return bool(source["draws"] == "title" and source["role"] != "contents")


def _anchors_in(source: Data, written: str) -> Iterator[str]:
    if _is_title(source):
        yield source["id"]
    elif source["draws"] == "block":
        for name in _under(_ANCHORED, written):
            # A span and a footnote have theirs in full.
            yield name if "#" in name or name.startswith(NOTE) else f"{source['id']}#{name}"


def _under(keys: Iterable[str], written: str) -> Iterator[str]:
    """The strings under some keys in JSON, which is far quicker to search than its data."""
    for found in re.finditer(rf'"(?:{"|".join(keys)})": (?="[^"]|\[")', written):
        value, _ = _DECODER.raw_decode(written, found.end())
        yield from [value] if isinstance(value, str) else value
