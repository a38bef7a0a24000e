"""The site's pages and files, as plain data that any static site builder could lay out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from generator.document.blocks import Document, Panel, anchors, walk
from generator.document.printable import Imprint
from generator.document.web import App, Pool, Web
from generator.files.output import Files, under_portable_names
from generator.files.windows import portable
from generator.publish.assets import icon_markup
from generator.publish.charts import least_width
from generator.publish.html import Marker
from generator.publish.page import one_file
from generator.publish.prose_dice import DiceReader
from generator.publish.prose_links import Glossary
from generator.publish.site_files import preview, sitemap, standing_files
from generator.publish.site_links import ONE_PAGE, Links
from generator.publish.site_parts import Contents, Stop, listed_headings
from generator.publish.site_search import Entry, entries_of
from generator.publish.templating import render

ITEM_END = "<!-- end of item -->"
ONE_FILE = f"downloads/{ONE_PAGE}.html"


@dataclass(frozen=True)
class Download:
    name: str
    title: str
    about: str
    content: bytes
    # Another form of an earlier download, such as its booklet.
    is_edition: bool


@dataclass(frozen=True)
class Page:
    # Without ".html".
    path: str
    title: str
    html: str
    # The heading in the navigation that it stands under, if any.
    section: str = ""
    # Each heading's level, title and anchor.
    headings: tuple[tuple[int, str, str], ...] = ()
    # The paths of the pages that open the parts around it, outermost first.
    within: tuple[str, ...] = ()
    # Without this, it is reached from the page that lists it.
    in_navigation: bool = True


@dataclass(frozen=True)
class Site:
    imprint: Imprint
    pages: tuple[Page, ...]
    files: Files


@dataclass(frozen=True)
class SitePlan:
    imprint: Imprint
    chapters: Sequence[Document]
    # With the PDF of each that has one.
    samples: Sequence[tuple[Document, bytes | None]]
    credits: Document
    downloads: Sequence[Download]
    web: Web
    glossary: Glossary
    dice: DiceReader
    # Every table as a script can roll it, and the whole game for other programs.
    tables: Mapping[str, object]
    data: Mapping[str, object]
    address: str
    # By the id of a pool, what a script needs to print its items on their sheet.
    sheets: Mapping[str, object]

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.chapters)

    def site(self) -> Site:
        labels, web, app = self.imprint.labels, self.web, self.web.app
        teasers = [
            (f"{chapter.id}#{each.anchor}", each)
            for chapter in self.chapters
            for each in walk(chapter.blocks)
            if isinstance(each, Panel) and each.anchor
        ]
        teasers = teasers[:: max(1, (len(teasers) - 1) // 2)][:3] if len(teasers) > 2 else teasers
        pages = (
            self._page("site/home", "index", labels["home"], teasers=teasers),
            *map(self._rules_page, self.contents.stops),
            *(
                self._page("site/pool", portable(f"play/{each.id}"), each.title, labels["play"], pool=each)
                for each in web.pools
            ),
            *(
                [
                    self._page(
                        app.template,
                        f"play/{app.id}",
                        app.title,
                        labels["play"],
                        **app.data,
                    )
                ]
                if app
                else []
            ),
            *(
                self._document(each, f"samples/{each.id}", labels["samples"], pdf is not None)
                for each, pdf in self.samples
            ),
            self._page("site/downloads", "downloads", labels["downloads"]),
            self._page("site/whole", ONE_PAGE, labels["one_page"]),
            self._document(self.credits, self.credits.id),
        )
        return Site(
            self.imprint,
            pages,
            under_portable_names(dict(self._files())) | sitemap(self.address, [each.path for each in pages]),
        )

    def _files(self) -> Iterator[tuple[str, bytes]]:
        imprint = self.imprint
        book = self.contents.as_one(ONE_PAGE, imprint.title)
        yield from standing_files(imprint, book, self.address).items()
        yield from self.web.app.files.items() if self.web.app else ()
        for each in self.downloads:
            yield from (
                (f"downloads/{each.name}.pdf", each.content),
                (f"downloads/{each.name}.png", preview(each.content)),
            )
        yield from ((f"samples/{each.id}.pdf", pdf) for each, pdf in self.samples if pdf is not None)
        yield from ((f"data/{pool.id}.js", self._pool_script(pool)) for pool in self.web.pools)
        yield from (
            (f"data/sheets/{key}.js", script("meadhall.sheet", each))
            for key, each in self.sheets.items()
            if each
        )
        shared = {"labels": imprint.labels, "tables": self.tables}
        yield "data/game.js", script("meadhall", shared)
        yield ONE_FILE, one_file(book, imprint, self._tools(ONE_PAGE, stands_alone=True), shared)
        yield "search/search_index.js", script("meadhall.index", [each.as_data() for each in self._entries()])
        yield "data/game.json", json.dumps(self.data, ensure_ascii=False, indent=1).encode()

    def _entries(self) -> Iterator[Entry]:
        labels, web = self.imprint.labels, self.web
        for stop in self.contents.stops:
            chapter = stop.chapter or Document("", stop.title, ())
            yield from entries_of(chapter, stop.path, self.glossary.conditions)
        pages: list[Pool | App] = [*web.pools, *([web.app] if web.app else [])]
        yield from (
            Entry(portable(f"play/{each.id}.html"), each.title, labels["play"], "rule") for each in pages
        )
        for sample, _ in self.samples:
            yield from entries_of(sample, f"samples/{sample.id}", {}, is_story=True)
        for each in self.downloads:
            yield Entry("downloads.html", each.title, labels["downloads"], "story", [each.about])
        yield from entries_of(self.credits, self.credits.id, {}, is_story=True)

    def _rules_page(self, stop: Stop) -> Page:
        page = self._document(
            stop.chapter or Document("", stop.title, ()), stop.path, self.imprint.labels["rules"]
        )
        if stop.within or stop.part:
            framed = self._page("site/part", stop.path, stop.title, stop=stop, body=page.html)
            page = replace(page, html=framed.html)
        return replace(
            page, within=tuple(map(self.contents.path, stop.within)), in_navigation=stop.in_navigation
        )

    def _document(self, document: Document, path: str, section: str = "", has_pdf: bool = False) -> Page:
        page = self._page("site/document", path, document.title, section, document=document, has_pdf=has_pdf)
        return Page(path, page.title, page.html, section, listed_headings(document.blocks))

    def _page(self, template: str, path: str, title: str, section: str = "", **data: object) -> Page:
        html = render(f"{template}.html.j2", self.imprint.templates, **self._tools(path), title=title, **data)
        return Page(path, title, html, section, self.contents.outline() if path == ONE_PAGE else ())

    def _pool_script(self, pool: Pool) -> bytes:
        tools = self._tools(f"play/{pool.id}")
        items = render(
            "site/drawn.html.j2", self.imprint.templates, **tools, pool=pool, count=len(pool.items)
        )
        sheet = script(
            "meadhall.sheetFile", self.sheets.get(pool.id) and portable(f"data/sheets/{pool.id}.js")
        )
        return script("meadhall.pool", items.split(ITEM_END)[:-1]) + sheet

    def _tools(self, path: str, stands_alone: bool = False) -> dict[str, object]:
        """What every template is given."""
        links = Links(path, self._anchors, () if stands_alone else self.imprint.art)
        return {
            "plan": self,
            "imprint": self.imprint,
            "app": self.web.app,
            "url": links.url,
            "link": links.link,
            "marked": Marker(
                Glossary() if path.startswith("play/") else self.glossary,
                self.dice,
                links.elsewhere,
                links.link,
                self._named_tables.get(path, ()),
            ),
            "icon": partial(icon_markup, imprint=self.imprint),
            "least_width": least_width,
        }

    @cached_property
    def _named_tables(self) -> dict[str, tuple[str, ...]]:
        return {self.contents.path(each): each.tables for each in self.chapters}

    @cached_property
    def _anchors(self) -> dict[str, set[str]]:
        return {each.id: set(anchors(each.blocks)) for each in self.chapters}


def script(name: str, data: object) -> bytes:
    """Data that a page can load from file://, where it may not fetch JSON."""
    return f"window.{name} = {json.dumps(data, separators=(',', ':'))};\n".encode()
