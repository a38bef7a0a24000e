"""Changing some objects of a PDF that Typst made, and adding others. The rest are copied without being read."""

import re
import zlib
from io import BytesIO
from typing import Any, cast

from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, PdfObject

from generator.publish.pdf_objects import PdfObjects

# What a string can hold as it is: printable ASCII, but for brackets and the backslash.
_PLAIN = re.compile(r"[ -'*-\[\]-~]*")


class PdfEditor:
    """Objects are given as plain data. A string is a name, and bytes (see `pdf_text`) go in as they are."""

    def __init__(self, pdf: bytes) -> None:
        self.reader = PdfReader(BytesIO(pdf))
        self._objects = PdfObjects(pdf)
        self._adopted: dict[tuple[PdfReader, int], IndirectObject] = {}

    def add(self, plain: object) -> IndirectObject:
        self._put(reference := self._unused(), _written(plain))
        return reference

    def add_stream(self, content: bytes, **about: object) -> IndirectObject:
        if content:
            content, about = zlib.compress(content), about | {"Filter": "/FlateDecode"}
        return self.add(b"%b\nstream\n%b\nendstream" % (_written(about | {"Length": len(content)}), content))

    def change(self, own: Any, **entries: object) -> None:
        """Sets entries of one of the file's dictionaries, once. None removes one."""
        entries = {key.removeprefix("/"): each for key, each in own.items()} | entries
        self._put(
            own.indirect_reference, _written({key: each for key, each in entries.items() if each is not None})
        )

    def adopt(self, other: Any) -> Any:
        """An object of another file, with all that it refers to. It is of no use in that file afterwards."""
        if isinstance(other, IndirectObject):
            if (key := (other.pdf, other.idnum)) not in self._adopted:
                self._adopted[key] = self._unused()
                self._put(self._adopted[key], _written(self.adopt(other.get_object())))
            return self._adopted[key]
        if isinstance(other, DictionaryObject):
            other.update({name: self.adopt(each) for name, each in other.items()})
        return ArrayObject(map(self.adopt, other)) if isinstance(other, ArrayObject) else other

    def content(self) -> bytes:
        return self._objects.content()

    def _unused(self) -> IndirectObject:
        return IndirectObject(self._objects.add(b"null"), 0, None)

    def _put(self, reference: IndirectObject, body: bytes) -> None:
        self._objects[reference.idnum] = body


def pdf_text(text: str) -> bytes:
    return (f"({text})" if _PLAIN.fullmatch(text) else f"<feff{text.encode('utf-16-be').hex()}>").encode()


def _written(plain: object) -> bytes:
    # By exact type, since pypdf's own objects are strings, lists and so on too.
    if type(plain) is bytes:
        return plain
    if type(plain) in (str, int):
        return str(plain).encode()
    if type(plain) is float:
        return b"%.5f" % plain
    if type(plain) is list:
        return b"[%b]" % b" ".join(map(_written, plain))
    if type(plain) is dict:
        return b"<<%b>>" % b"".join(b"/%b %b" % (key.encode(), _written(each)) for key, each in plain.items())
    cast(PdfObject, plain).write_to_stream(content := BytesIO())
    return content.getvalue()
