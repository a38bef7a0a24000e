"""The site's pages and files, as plain data that any static site builder could lay out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from generator.document.blocks import Document, Panel, anchors, walk
from generator.document.printable import Imprint
from generator.document.web import Pool, Web
from generator.files.output import Files
from generator.publish.assets import icon_markup
from generator.publish.html import Marker
from generator.publish.site_files import preview, standing_files
from generator.publish.site_links import ONE_PAGE, Links
from generator.publish.site_parts import Contents, Stop, listed_headings
from generator.publish.templating import render

ITEM_END = "<!-- end of item -->"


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
    searchable: bool = True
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
    # Lower-case words, with the "chapter#anchor" that defines each.
    definitions: Mapping[str, str]
    # Every table as a script can roll it, and the whole game for other programs.
    tables: Mapping[str, object]
    data: Mapping[str, object]
    address: str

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
            self._page("site/home", "index", labels["home"], teasers=teasers, searchable=False),
            *map(self._rules_page, self.contents.stops),
            *(
                self._page(
                    "site/pool", f"play/{each.id}", each.title, labels["play"], pool=each, searchable=False
                )
                for each in web.pools
            ),
            *(
                [
                    self._page(
                        app.template,
                        f"play/{app.id}",
                        app.title,
                        labels["play"],
                        searchable=False,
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
            self._page("site/whole", ONE_PAGE, labels["one_page"], searchable=False),
            self._document(self.credits, self.credits.id),
        )
        return Site(self.imprint, pages, dict(self._files()))

    def _files(self) -> Iterator[tuple[str, bytes]]:
        imprint = self.imprint
        yield from standing_files(
            imprint, self.contents.as_one(ONE_PAGE, imprint.title), self.address
        ).items()
        yield from self.web.app.files.items() if self.web.app else ()
        for each in self.downloads:
            yield from (
                (f"downloads/{each.name}.pdf", each.content),
                (f"downloads/{each.name}.png", preview(each.content)),
            )
        yield from ((f"samples/{each.id}.pdf", pdf) for each, pdf in self.samples if pdf is not None)
        yield from ((f"data/{pool.id}.js", self._pool_script(pool)) for pool in self.web.pools)
        yield "data/game.js", script("meadhall", {"labels": imprint.labels, "tables": self.tables})
        yield "data/game.json", json.dumps(self.data, ensure_ascii=False, indent=1).encode()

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

    def _page(
        self, template: str, path: str, title: str, section: str = "", searchable: bool = True, **data: object
    ) -> Page:
        html = render(f"{template}.html.j2", self.imprint.templates, **self._tools(path), title=title, **data)
        return Page(
            path, title, html, section, self.contents.outline() if path == ONE_PAGE else (), searchable
        )

    def _pool_script(self, pool: Pool) -> bytes:
        tools = self._tools(f"play/{pool.id}")
        items = render(
            "site/drawn.html.j2", self.imprint.templates, **tools, pool=pool, count=len(pool.items)
        )
        return script("meadhall.pool", items.split(ITEM_END)[:-1])

    def _tools(self, path: str) -> dict[str, object]:
        """What every template is given."""
        links = Links(path, self._anchors, self.imprint.art)
        return {
            "plan": self,
            "imprint": self.imprint,
            "app": self.web.app,
            "url": links.url,
            "link": links.link,
            "marked": Marker({} if path.startswith("play/") else self.definitions, links.elsewhere),
            "icon": partial(icon_markup, imprint=self.imprint),
        }

    @cached_property
    def _anchors(self) -> dict[str, set[str]]:
        return {each.id: set(anchors(each.blocks)) for each in self.chapters}


def script(name: str, data: object) -> bytes:
    """Data that a page can load from file://, where it may not fetch JSON."""
    return f"window.{name} = {json.dumps(data, separators=(',', ':'))};\n".encode()
