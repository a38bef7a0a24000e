"""Making one book of its volumes. Each opens with the leaf of print/volume.typ, which is taken out."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from generator.publish.pdf_joining import appended, tagged_document
from generator.publish.pdf_objects import REFERENCE, PdfObjects, as_references, references
from generator.publish.pdf_outline import bookmarks_of, set_bookmarks

_DESTINATION = re.compile(rb"\[%b/XYZ ([\d.]+) " % REFERENCE)
_ACCESSIBLE = b"<pdfuaid:part>"


class Spot(NamedTuple):
    """A page of a volume, from 0, and a point on it."""

    page: int
    x: float
    y: float


class Drawn(NamedTuple):
    pdf: PdfObjects
    # What it was told of the other volumes.
    told: Mapping[str, Any]
    leaf: list[int]
    pages: list[int]
    anchors: dict[str, Spot]
    pictures: list[tuple[str, int]]

    @staticmethod
    def of(content: bytes, told: Mapping[str, Any]) -> "Drawn":
        pdf, first = PdfObjects(content), told["first"]
        (about,) = (each for each in pdf if pdf[each].startswith(b"<</Type/Filespec"))
        attached = pdf.find(about, b"F")
        report, pages = json.loads(pdf.stream(attached)), pdf.pages
        pdf[attached] = pdf[about] = b"null"
        # Of two with one address, links lead to the first.
        anchors = {address: Spot(page - first, x, y) for address, page, x, y in reversed(report["anchors"])}
        pictures = [(art, page - first) for art, page in report["pictures"]]
        return Drawn(pdf, told, pages[: report["leaves"]], pages[report["leaves"] :], anchors, pictures)


def bound(volumes: Sequence[Drawn]) -> bytes:
    book = volumes[0].pdf
    # It is PDF/UA only if all of them are.
    about = min((each.pdf[each.pdf.metadata] for each in volumes), key=lambda each: _ACCESSIBLE in each)
    book[book.metadata] = about
    marks = [[mark for mark in bookmarks_of(each.pdf) if mark.page not in each.leaf] for each in volumes]
    links = [_links_outward(each) for each in volumes]
    for each in volumes:
        _take_out_leaf(each)
    offsets = [0, *appended(book, [each.pdf for each in volumes[1:]])]
    places = {
        address: b"[%d 0 R/XYZ %.3f %.3f 0]" % (volume.pages[page] + offset, x, y)
        for volume, offset in reversed([*zip(volumes, offsets, strict=True)])
        for address, (page, x, y) in volume.anchors.items()
    }
    for own, offset in zip(links, offsets, strict=True):
        book |= {number + offset: places[address] for number, address in own.items()}
    moved = [mark.moved(offset) for own, offset in zip(marks, offsets, strict=True) for mark in own]
    set_bookmarks(book, moved)
    return book.content()


def _links_outward(volume: Drawn) -> dict[int, str]:
    """Each destination that is a stand-in, with its address. Screen readers are told its real page, for "page 1"."""
    pdf, found = volume.pdf, {}
    for link in (each for page in volume.pages for each in references(pdf.listed(page, b"Annots"))):
        destination = pdf.find(link, b"Dest")
        if (spot := _DESTINATION.match(pdf.get(destination, b""))) and int(spot[1]) in volume.leaf:
            found[destination], page = volume.told["elsewhere"][round(float(spot[2]))]
            pdf.change(link, rb"1(?=\)>>$)", b"%d" % page)
            pdf.change(link, rb"0031(?=>>>$)", str(page).encode("utf-16-be").hex().encode())
    return found


def _take_out_leaf(volume: Drawn) -> None:
    pdf = volume.pdf
    pdf.set_pages(volume.pages)
    # The report is named there.
    pdf.change(pdf.catalog, rb"/Names<<.*", b">>")
    gone = set(volume.leaf)
    if tags := pdf.find(pdf.catalog, b"StructTreeRoot"):
        document = tagged_document(pdf, tags)
        parts = references(pdf.listed(document, b"K"))
        gone.update(takewhile(lambda each: pdf.find(each, b"Pg") in volume.leaf, parts))
        pdf.change(
            document, rb"/K\[[^\]]*", b"/K[%b" % as_references([each for each in parts if each not in gone])
        )
    pdf |= dict.fromkeys(gone, b"null")
