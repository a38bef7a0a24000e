"""A PDF that Typst made, as the bytes of its numbered objects. Parsing them all would take as long as making them."""

import re
import zlib
from itertools import pairwise

REFERENCE = rb"(\d+) 0 R"
_STREAM, _END = b"\nstream\n", b"\nendstream"


def references(written: bytes) -> list[int]:
    return list(map(int, re.findall(REFERENCE, written)))


def key_in(written: bytes, key: bytes) -> int:
    found = re.search(rb"/%b %b" % (key, REFERENCE), written)
    return int(found[1]) if found else 0


def as_references(numbers: list[int]) -> bytes:
    return b" ".join(b"%d 0 R" % number for number in numbers)


class PdfObjects(dict[int, bytes]):
    def __init__(self, pdf: bytes) -> None:
        end = pdf.rindex(b"startxref")
        table = int(pdf[end:].split()[1])
        lines, _, self.trailer = pdf[table:end].partition(b"trailer")
        assert lines.startswith(b"xref"), "objects inside streams cannot be copied"
        rows = enumerate(re.findall(rb"(\d{10}) \d{5} ([nf])", lines))
        starts = sorted((int(start), number) for number, (start, use) in rows if use == b"n")
        self._header = pdf[: starts[0][0]]
        for (start, number), (stop, _) in pairwise([*starts, (table, 0)]):
            self[number] = pdf[pdf.index(b"obj", start) + 4 : pdf.rindex(b"\nendobj", start, stop)]
        self.last = max(self)
        self.catalog = references(self.trailer.partition(b"/Root")[2])[0]
        self.metadata = self.find(self.catalog, b"Metadata")

    def add(self, written: bytes) -> int:
        self.last += 1
        self[self.last] = written
        return self.last

    def find(self, number: int, key: bytes) -> int:
        """The object that a dictionary names under a key, or 0."""
        return key_in(self.head(number), key)

    def listed(self, number: int, key: bytes) -> bytes:
        """What is between the brackets of a flat array under a key."""
        found = re.search(rb"/%b\[([^\]]*)\]" % key, self.head(number))
        return found[1] if found else b""

    def change(self, number: int, pattern: bytes, new: bytes) -> None:
        self[number] = re.sub(pattern, lambda _: new, self[number], count=1)

    def head(self, number: int) -> bytes:
        """Without any stream."""
        return self[number].partition(_STREAM)[0]

    def stream(self, number: int) -> bytes:
        head, _, content = self[number].removesuffix(_END).partition(_STREAM)
        return zlib.decompress(content) if b"/FlateDecode" in head else content

    @property
    def pages(self) -> list[int]:
        return references(self.listed(self.find(self.catalog, b"Pages"), b"Kids"))

    def set_pages(self, pages: list[int]) -> None:
        tree = b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(pages), as_references(pages))
        self[self.find(self.catalog, b"Pages")] = tree
        about = re.sub(rb"(?<=<xmpTPg:NPages>)\d+", b"%d" % len(pages), self.stream(self.metadata))
        self[self.metadata] = b"<</Length %d/Type/Metadata/Subtype/XML>>%b%b%b" % (
            len(about),
            _STREAM,
            about,
            _END,
        )

    def content(self) -> bytes:
        written, table, start = [self._header], [], len(self._header)
        for number in range(1, self.last + 1):
            written.append(b"%d 0 obj\n%b\nendobj\n" % (number, self.get(number, b"null")))
            table.append(b"%010d 00000 n\r\n" % start)
            start += len(written[-1])
        trailer = re.sub(rb"/Size \d+", b"/Size %d" % (self.last + 1), self.trailer)
        head = b"xref\n0 %d\n0000000000 65535 f\r\n" % (self.last + 1)
        return b"".join((*written, head, *table, b"trailer%bstartxref\n%d\n%%%%EOF\n" % (trailer, start)))


def stream_of(content: bytes) -> bytes:
    packed = zlib.compress(content)
    return b"<</Length %d/Filter/FlateDecode>>%b%b%b" % (len(packed), _STREAM, packed, _END)
