"""The bookmarks of a PDF that Typst made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.publish.pdf_objects import PdfObjects, key_in, references


class Bookmark(NamedTuple):
    # How many it stands under.
    depth: int
    # As a PDF writes it.
    title: bytes
    # The numbers of three objects.
    number: int
    destination: int
    page: int

    def moved(self, offset: int) -> "Bookmark":
        return Bookmark(self.depth, self.title, *(each + offset for each in self[2:]))


def bookmarks_of(pdf: PdfObjects) -> list[Bookmark]:
    def under(parent: bytes, depth: int) -> Iterator[Bookmark]:
        number = key_in(parent, b"First")
        while number:
            # Its title, which is anyone's text, stands between these two keys.
            links, _, rest = pdf[number].partition(b"/Title")
            title, _, destination = rest.rpartition(b"/Dest ")
            (place,) = references(destination)
            yield Bookmark(depth, title, number, place, references(pdf[place])[0])
            yield from under(links, depth + 1)
            number = key_in(links, b"Next")

    return list(under(pdf.get(pdf.find(pdf.catalog, b"Outlines"), b""), 0))


def opening_pages(pdf: PdfObjects) -> list[int]:
    """The page, from 0, of each bookmark that stands under no other."""
    pages = pdf.pages
    return [pages.index(each.page) for each in bookmarks_of(pdf) if not each.depth]


def set_bookmarks(pdf: PdfObjects, marks: Sequence[Bookmark]) -> None:
    """They are linked anew, and shown closed."""
    outline = pdf.find(pdf.catalog, b"Outlines")
    children, parents = {outline: list[int]()}, [outline]
    for mark in marks:
        del parents[mark.depth + 1 :]
        children[parents[-1]].append(mark.number)
        children[mark.number] = []
        parents.append(mark.number)
    written = dict.fromkeys(children, b"")
    for parent, own in children.items():
        for at, each in enumerate(own):
            links = ((b"Parent", [parent]), (b"Next", own[at + 1 : at + 2]), (b"Prev", own[at - 1 : at]))
            written[each] += b"".join(b"/%b %d 0 R" % (key, to[0]) for key, to in links if to)
        count = len(own) if parent == outline else -len(own)
        written[parent] += b"/First %d 0 R/Last %d 0 R/Count %d" % (own[0], own[-1], count) if own else b""
    pdf[outline] = b"<</Type/Outlines%b>>" % written[outline]
    for mark in marks:
        pdf[mark.number] = b"<<%b/Title%b/Dest %d 0 R>>" % (
            written[mark.number],
            mark.title,
            mark.destination,
        )
