"""Plain data and fonts, as the objects of a PDF."""

from collections.abc import Mapping
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from generator.publish.form_font import FormFont

_NOT_SYMBOLIC, _USUAL_STEM, _LONGEST_LIST = 32, 80, 100
_LETTERS = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def pdf_object(plain: object) -> Any:
    """A bare string is a name."""
    match plain:
        case PdfObject():
            return plain
        case Mapping():
            return DictionaryObject({NameObject(f"/{key}"): pdf_object(each) for key, each in plain.items()})
        case list():
            return ArrayObject(map(pdf_object, plain))
        case int():
            return NumberObject(plain)
        case float():
            return FloatObject(plain)
    return NameObject(plain)


def add_stream(writer: PdfWriter, content: bytes, **about: object) -> PdfObject:
    stream = DecodedStreamObject()
    stream.set_data(content)
    stream.update(pdf_object(about))
    return writer._add_object(stream.flate_encode() if content else stream)


def add_font(writer: PdfWriter, font: FormFont) -> PdfObject:
    # Of letters that share a glyph, the first is the usual one.
    glyphs = sorted({number: (letter, width) for letter, number, width in reversed(font.letters)}.items())
    program = (
        {"FontFile2": add_stream(writer, font.program, Length1=len(font.program))}
        if font.is_truetype
        else {"FontFile3": add_stream(writer, font.program, Subtype="/CIDFontType0C")}
    )
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{font.name}",
        "Flags": _NOT_SYMBOLIC,
        "FontBBox": font.box,
        "ItalicAngle": 0,
        "Ascent": font.ascent,
        "Descent": font.descent,
        "CapHeight": font.ascent,
        "StemV": _USUAL_STEM,
    }
    system = {"Registry": TextStringObject("Adobe"), "Ordering": TextStringObject("Identity")}
    outlines = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2" if font.is_truetype else "/CIDFontType0",
        "BaseFont": f"/{font.name}",
        "CIDSystemInfo": {**system, "Supplement": 0},
        "FontDescriptor": writer._add_object(pdf_object(descriptor | program)),
        "W": [each for number, (_, width) in glyphs for each in (number, [width])],
        **({"CIDToGIDMap": "/Identity"} if font.is_truetype else {}),
    }
    pairs = [f"<{number:04X}> <{letter.encode('utf-16-be').hex()}>" for number, (letter, _) in glyphs]
    lists = (pairs[start : start + _LONGEST_LIST] for start in range(0, len(pairs), _LONGEST_LIST))
    letters = "\n".join("\n".join((f"{len(each)} beginbfchar", *each, "endbfchar")) for each in lists)
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": f"/{font.name}",
        "Encoding": "/Identity-H",
        "DescendantFonts": [writer._add_object(pdf_object(outlines))],
        "ToUnicode": add_stream(writer, _LETTERS.format(letters).encode()),
    }
    return writer._add_object(pdf_object(whole))
