"""Making one PDF of several that Typst made. Their links and their tags for screen readers come too, which
no library brings."""

import re
from collections.abc import Mapping, Sequence

from generator.publish.pdf_objects import REFERENCE, PdfObjects, references, stream_of

# Footnotes and the head cells of tables have names, which are counted from 1 in each file.
# What stands before one tells it from a user's words.
_NAME = rb"(?<=[DR\[)])\((U\d+x\d+y\d+|Note \d+)\)"
_NUMBERED = re.compile(rb"%b|(/StructParents? )(\d+)|%b|\\.|[()]" % (REFERENCE, _NAME), re.DOTALL)
_FOOT = b"/Subtype/Footer"
# The last thing in the foot. An EMC with no Q before it only ends some letters of the notice.
_PAGE_NUMBER = re.compile(
    rb"(%b(?:(?!\nQ\nEMC).)*)\nq [^\n]*\nBT (?:(?!\nET\n).)*\nET\nQ(\nEMC)" % _FOOT, re.DOTALL
)


def joined(pdfs: Sequence[bytes]) -> bytes:
    """It has the title and the bookmarks of the first."""
    host, *guests = map(PdfObjects, pdfs)
    appended(host, guests)
    return host.content()


def appended(host: PdfObjects, guests: Sequence[PdfObjects]) -> list[int]:
    """Puts their pages after its own, and gives what was added to the numbers of each one's objects."""
    pages, offsets = host.pages, []
    for guest in guests:
        offsets.append(host.last)
        pages += _take_in(host, guest, {})
    host.set_pages(pages)
    return offsets


def has_foot(pdf: PdfObjects, page: int) -> bool:
    return _FOOT in pdf.stream(pdf.find(page, b"Contents"))


def filled(frame: PdfObjects, parts: Mapping[int, PdfObjects]) -> bytes:
    """Each part is laid on the frame's pages from the one given. Their page numbers replace its own."""
    for start, part in parts.items():
        places = frame.pages[start : start + len(part.pages)]
        numbers = [_as_drawing(frame, page) for page in places]
        _take_in(frame, part, dict(zip(part.pages, places, strict=True)))
        for page, number in zip(places, numbers, strict=True):
            if has_foot(frame, page):
                _renumber(frame, page, number, had_number=len(places) > 1)
    return frame.content()


def _as_drawing(pdf: PdfObjects, page: int) -> int:
    """Makes what is on a page something that another can show."""
    content = pdf.find(page, b"Contents")
    about = pdf.listed(page, b"MediaBox"), pdf.find(page, b"Resources")
    pdf.change(content, b"<<", b"<</Type/XObject/Subtype/Form/BBox[%b]/Resources %d 0 R" % about)
    return content


def _renumber(pdf: PdfObjects, page: int, drawing: int, had_number: bool) -> None:
    content, resources = pdf.find(page, b"Contents"), pdf[pdf.find(page, b"Resources")]
    drawn = _PAGE_NUMBER.sub(rb"\1\2", pdf.stream(content)) if had_number else pdf.stream(content)
    pdf[content] = stream_of(drawn + b"\n/Artifact BMC/Number Do EMC")
    resources = resources if b"/XObject<<" in resources else resources.replace(b"<<", b"<</XObject<<>>", 1)
    own = pdf.add(resources.replace(b"/XObject<<", b"/XObject<</Number %d 0 R" % drawing))
    pdf.change(page, b"/Resources " + REFERENCE, b"/Resources %d 0 R" % own)


def _take_in(host: PdfObjects, guest: PdfObjects, places: Mapping[int, int]) -> list[int]:
    """Copies the guest's objects, and gives its pages. Those with `places` take them over from the host's."""
    offset, tags, theirs = host.last, *(each.find(each.catalog, b"StructTreeRoot") for each in (host, guest))
    shared = {guest.find(guest.catalog, b"Pages"): host.find(host.catalog, b"Pages")}
    shared |= {tagged_document(guest, theirs): tagged_document(host, tags), theirs: tags} if theirs else {}
    numbers = {number: number + offset for number in guest} | shared | dict(places)
    first_key, brackets = _next_key(host[tags]) if tags else 0, 0

    def moved(found: re.Match[bytes]) -> bytes:
        # What is in a string may be a user's words, and may have brackets of its own.
        nonlocal brackets
        brackets += (found[0] == b"(") - (found[0] == b")")
        if brackets:
            return found[0]
        reference, name, key, own = found.groups()
        if reference:
            return b"%d 0 R" % numbers[int(reference)]
        if name:
            return b"%b%d" % (name, int(key) + first_key)
        return b"(U%d-%b)" % (offset, own) if own else found[0]

    copied = {}
    for number, written in guest.items():
        head = guest.head(number)
        copied[number] = _NUMBERED.sub(moved, head) + written[len(head) :]
    left_out = {guest.catalog, guest.metadata, *shared}
    host |= {numbers[number]: written for number, written in copied.items() if number not in left_out}
    host.last += guest.last
    if theirs:
        _add_tags(host, tags, copied[theirs], copied[tagged_document(guest, theirs)], first_key)
    return [numbers[page] for page in guest.pages]


def _add_tags(host: PdfObjects, tags: int, root: bytes, document: bytes, first_key: int) -> None:
    own = tagged_document(host, tags)
    host.change(
        own,
        rb"/K\[[^\]]*",
        b"/K[%b %b" % (host.listed(own, b"K"), document.rpartition(b"/K[")[2].partition(b"]")[0]),
    )
    parents = re.findall(rb"(\d+) (\d+ 0 R)", root.partition(b"/Nums[")[2].partition(b"]")[0])
    more = b"".join(b" %d %b" % (int(key) + first_key, each) for key, each in parents)
    host.change(tags, rb"/Nums\[[^\]]*", b"/Nums[%b%b" % (host.listed(tags, b"Nums"), more))
    named = sorted(re.findall(rb"\(([^)]*)\)(\d+ 0 R)", host[tags] + root))
    names = b"/IDTree<</Names[%b]>>" % b"".join(b"(%b)%b" % each for each in named) if named else b""
    ending = b"%b/ParentTreeNextKey %d" % (names, first_key + _next_key(root))
    # Headings of more than six levels are kinds of their own.
    roles = (each for each in re.findall(rb"/H\d+/P", root) if each not in host[tags])
    host.change(tags, b"/RoleMap<<", b"/RoleMap<<" + b"".join(roles))
    host.change(tags, rb"(/IDTree<<[^>]*>>)?/ParentTreeNextKey \d+", ending)


def tagged_document(pdf: PdfObjects, tags: int) -> int:
    return references(pdf.listed(tags, b"K"))[0]


def _next_key(root: bytes) -> int:
    return int(re.findall(rb"/ParentTreeNextKey (\d+)", root)[0])
