"""The fonts of a site: whole, or cut down to be carried inside a page."""

import logging
from io import BytesIO

from generator.document.printable import Imprint
from generator.files.cache import cached, fingerprint
from generator.files.fonts import FONT_PACKAGES, FontFile, web_fonts

# Always kept, so that most games, and most saves of one, need the same cut.
USUAL_LETTERS = frozenset(
    map(chr, (*range(0x20, 0x180), *range(0x2010, 0x2045), *range(0x2190, 0x2196), *range(0x2660, 0x2668)))
) | frozenset("−≤≥≈◯✓")


def families_of(imprint: Imprint) -> list[str]:
    return list(dict.fromkeys(str(imprint.theme[f"{use}_font"]) for use in ("display", "body", "label")))


def faces_of(imprint: Imprint) -> list[FontFile]:
    families = families_of(imprint)
    return [
        *(font for family in families if family in FONT_PACKAGES for font in web_fonts(family)),
        *(FontFile(*font) for font in imprint.fonts if font[0] in families),
    ]


def cut_down(font: bytes, letters: str) -> bytes:
    """As WOFF. Its names are kept, as they hold its copyright and licence."""
    kept = "".join(sorted(USUAL_LETTERS | {letter for letter in set(letters) if letter > " "}))

    def cut() -> bytes:
        from fontTools import subset
        from fontTools.ttLib import TTFont

        # It reports each table that it drops.
        logging.getLogger("fontTools.subset").setLevel(logging.ERROR)
        options = subset.Options(name_IDs=["*"], hinting=False)
        options.layout_features += ["lnum"]
        whole, cutter = TTFont(BytesIO(font), recalcTimestamp=False), subset.Subsetter(options)
        cutter.populate(text=kept)
        cutter.subset(whole)
        whole.flavor = "woff"
        whole.save(content := BytesIO())
        return content.getvalue()

    return cached(fingerprint("woff", font, kept), cut)
