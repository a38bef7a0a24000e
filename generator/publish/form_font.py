"""The font that is typed in on a fillable page. A viewer's own has only the letters of western Europe."""

import json
import logging
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from fontTools.ttLib import TTFont

from generator.document.printable import Imprint
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.fonts import FONT_PACKAGES, FontFile, web_fonts

# It has Latin with every accent, Greek and Cyrillic.
STOCK = "Alegreya Sans"
# A hero of any game may have these in their name.
NAME_LETTERS = frozenset(map(chr, (*range(0x21, 0x7F), *range(0xC0, 0x149), *range(0x14A, 0x17F))))
REGULAR, EM = 400, 1000
# The bits by which a font forbids being embedded for editing, unless the last allows it.
_RESTRICTED, _EDITABLE = 0b0110, 0b1000
_NOT_NEEDED = ("GSUB", "GPOS", "GDEF", "STAT", "MVAR", "DSIG")
_VARIATIONS = ("fvar", "gvar", "avar", "cvar", "HVAR", "VVAR")


class FormFont(NamedTuple):
    name: str
    is_truetype: bool
    # These are in thousandths of an em.
    box: list[int]
    ascent: int
    descent: int
    # Each letter, with its glyph's number and width.
    letters: list[tuple[str, int, int]]
    program: bytes = b""


def form_font(imprint: Imprint, said: str) -> FormFont:
    """Of the game's fonts, the one with most of its language's letters. `said` is a sample of them."""
    sample = "".join((said, imprint.title, *imprint.labels.values(), _months(imprint.language)))
    wanted = {letter for letter in sample if letter.isalpha()}
    best, most = b"", (-1, -1)
    for content in _candidates(imprint):
        font = TTFont(BytesIO(content), lazy=True)
        has = set(map(chr, font.getBestCmap() or ()))
        score = len(has & wanted), len(has & NAME_LETTERS)
        if score > most and _can_be_embedded(font):
            best, most = content, score
        if most == (len(wanted), len(NAME_LETTERS)):
            break
    key = fingerprint("form font", code_fingerprint(Path(__file__).parent), best)
    facts, _, program = cached(key, lambda: _prepared(best)).partition(b"\0")
    return FormFont(**json.loads(facts) | {"program": program})


def _months(language: str) -> str:
    """They show a language's script even where a sheet's own labels are still in English."""
    try:
        return "" if language == "en" else "".join(Locale.parse(language).months["format"]["wide"].values())
    except (UnknownLocaleError, ValueError):
        return ""


def _candidates(imprint: Imprint) -> Iterator[bytes]:
    own = [FontFile(*each) for each in imprint.fonts]
    families = (
        imprint.theme["label_font"],
        imprint.theme["body_font"],
        STOCK,
        *(each.family for each in own),
    )
    for family in dict.fromkeys(map(str, families)):
        faces = [each for each in own if each.family == family]
        if faces := faces or (web_fonts(family) if family in FONT_PACKAGES else []):
            yield min(faces, key=_unusualness).content


def _unusualness(face: FontFile) -> tuple[bool, int]:
    weights = [int(each) for each in face.weight.split()]
    return face.style != "normal", max(weights[0] - REGULAR, REGULAR - weights[-1], 0)


def _can_be_embedded(font: Any) -> bool:
    rights = font["OS/2"].fsType
    return ("glyf" in font or "CFF " in font) and bool(rights & _EDITABLE or not rights & _RESTRICTED)


def _prepared(content: bytes) -> bytes:
    """Its facts as JSON, a zero, and the font. A viewer applies no features, so only plain letters are kept."""
    font = _plain(TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False))
    head, scale = font["head"], EM / font["head"].unitsPerEm
    outlines = font["CFF "].cff.topDictIndex[0] if "CFF " in font else None

    def number(glyph: str) -> int:
        # Large CFF fonts number their own glyphs, and name them cid00001 and so on.
        is_numbered = hasattr(outlines, "ROS") and glyph.startswith("cid")
        return int(glyph.removeprefix("cid") if is_numbered else font.getGlyphID(glyph))

    facts = {
        "name": re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "") or "Font",
        "is_truetype": outlines is None,
        "box": [round(edge * scale) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)],
        "ascent": round(font["hhea"].ascent * scale),
        "descent": round(font["hhea"].descent * scale),
        "letters": [
            (chr(code), number(glyph), round(font["hmtx"][glyph][0] * scale))
            for code, glyph in sorted(font.getBestCmap().items())
            if code >= ord(" ")
        ],
    }
    font.save(whole := BytesIO())
    program: bytes = whole.getvalue() if outlines is None else font.getTableData("CFF ")
    return json.dumps(facts).encode() + b"\0" + program


def _plain(font: Any) -> Any:
    """At the regular weight, with lining figures, as sheets are set."""
    from fontTools import subset

    lining = _lining_figures(font)
    for table in font["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}
    axes = font["fvar"].axes if "fvar" in font else ()
    is_regular = all(axis.defaultValue == REGULAR for axis in axes if axis.axisTag == "wght")
    # It reports each table that it drops.
    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)
    # Its names hold its copyright and licence.
    options = subset.Options(name_IDs=["*"], hinting=False, layout_closure=False, notdef_outline=True)
    options.drop_tables += [*_NOT_NEEDED, *(_VARIATIONS if is_regular else ())]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    if is_regular:
        return font
    from fontTools.varLib.instancer import instantiateVariableFont

    weight = {axis.axisTag: None for axis in axes} | {"wght": REGULAR}
    return instantiateVariableFont(font, weight, inplace=True, optimize=False)


def _lining_figures(font: Any) -> dict[str, str]:
    if "GSUB" not in font or not (features := font["GSUB"].table).FeatureList:
        return {}
    digits = {glyph for code, glyph in font.getBestCmap().items() if chr(code) in "0123456789"}
    return {
        glyph: lining
        for record in features.FeatureList.FeatureRecord
        if record.FeatureTag == "lnum"
        for index in record.Feature.LookupListIndex
        for table in features.LookupList.Lookup[index].SubTable
        for glyph, lining in getattr(getattr(table, "ExtSubTable", table), "mapping", {}).items()
        if glyph in digits and isinstance(lining, str)
    }
