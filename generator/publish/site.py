"""The site's pages and files, as plain data that any static site builder could lay out."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from generator.document.blocks import Document, Heading, Panel, Table, is_outside, plain, walk
from generator.document.printable import Imprint
from generator.files.bundle import SITE
from generator.files.fonts import FONT_PACKAGES, FontFile, font_folder, web_fonts
from generator.files.output import Files, read_folder
from generator.publish.assets import icon_markup, icon_svg
from generator.publish.templating import render


@dataclass(frozen=True)
class Download:
    file: str
    title: str
    about: str
    content: bytes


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


@dataclass(frozen=True)
class Site:
    imprint: Imprint
    pages: tuple[Page, ...]
    files: Files


def plan_site(
    imprint: Imprint,
    chapters: Sequence[Document],
    samples: Sequence[Document],
    credits: Document,
    downloads: Sequence[Download],
    reports: Files,
) -> Site:
    labels = imprint.labels
    paths = {chapter.id: f"rules/{chapter.id}" for chapter in chapters}

    anchors = {f"{each.id}#{anchor}" for each in chapters for _, _, anchor in _headings(each)}

    def page(template: str, path: str, title: str, section: str = "", **data: object) -> Page:
        def url(target: str) -> str:
            return quote(posixpath.relpath(target, posixpath.dirname(path) or "."))

        def link(address: str) -> str:
            chapter, mark, anchor = address.partition("#")
            if is_outside(address):
                return address
            return (
                url(f"{paths[chapter]}.html") + (mark + anchor if address in anchors else "")
                if chapter in paths
                else ""
            )

        html = render(
            f"site/{template}.html.j2",
            imprint.templates,
            imprint=imprint,
            url=url,
            link=link,
            icon=icon_markup,
            **data,
        )
        document = data.get("document")
        return Page(path, title, html, section, _headings(document) if isinstance(document, Document) else ())

    def document_page(document: Document, path: str, section: str = "", files: Sequence[str] = ()) -> Page:
        return page("document", path, document.title, section, document=document, files=files)

    def files_of(sample: Document) -> list[str]:
        return [
            f"downloads/{name}"
            for name in (*reports, *(each.file for each in downloads))
            if name.rpartition(".")[0] == sample.id and name.endswith(".pdf")
        ]

    pages = (
        page("home", "index", labels["home"], chapters=chapters, samples=samples, downloads=downloads),
        *(document_page(chapter, paths[chapter.id], labels["rules"]) for chapter in chapters),
        *(document_page(each, f"samples/{each.id}", labels["samples"], files_of(each)) for each in samples),
        page("downloads", "downloads", labels["downloads"], downloads=downloads),
        document_page(credits, credits.id),
    )
    files = {f"assets/{name}": content for name, content in read_folder(SITE / "assets").items()}
    files |= {f"downloads/{each.file}": each.content for each in downloads}
    files |= {f"downloads/{name}": content for name, content in reports.items() if name.endswith(".pdf")}
    return Site(imprint, pages, files | dict(imprint.art) | _look(imprint))


def _look(imprint: Imprint) -> dict[str, bytes]:
    """The theme as a stylesheet, with its fonts and their licences."""
    families = dict.fromkeys(str(imprint.theme[f"{use}_font"]) for use in ("display", "body", "label"))
    stock = [family for family in families if family in FONT_PACKAGES]
    faces = [
        *(font for family in stock for font in web_fonts(family)),
        *(FontFile(*font) for font in imprint.fonts),
    ]
    files = {f"assets/fonts/{font.file}": font.content for font in faces}
    for family in stock:
        files[f"assets/fonts/{family.replace(' ', '')}-LICENSE.txt"] = (
            font_folder(family).parent / "LICENSE"
        ).read_bytes()
    files["assets/theme.css"] = render(
        "site/theme.css.j2", imprint.templates, theme=imprint.theme, faces=faces
    ).encode()
    files["assets/icon.svg"] = (
        icon_svg(imprint.icon).replace("<svg ", f'<svg fill="{imprint.theme["accent"]}" ').encode()
    )
    return files


def _headings(document: Document) -> tuple[tuple[int, str, str], ...]:
    found = []
    for block in walk(document.blocks):
        if isinstance(block, Heading):
            found.append((block.level, plain(block.text), block.anchor))
        elif isinstance(block, Panel) and block.anchor:
            found.append((2, block.title, block.anchor))
        elif isinstance(block, Table) and block.anchor:
            found.append((2, plain(block.head[-1]), block.anchor))
    return tuple(found)
