"""Links and pictures. Only web and mail addresses are ever live."""

import re
from dataclasses import replace

from markdown_it.common.normalize_url import normalizeLink

from generator.document.blocks import Picture, Span, is_outside, text
from generator.document.markdown.nodes import Node
from generator.document.markdown.requests import (
    PLACES,
    Requests,
    requests_of,
    take_place,
    unheeded,
    word_request,
)
from generator.document.markdown.resolver import Resolver

# What a picture's width in hundredths is taken to be a share of.
PAGE_PIXELS = 640
NOT_LIVE = (
    'A link can go to a chapter, or to an address with https:// or mailto:. "{}" is left as plain text.'
)
DECORATION = "decoration"
UNDESCRIBED = (
    'The picture "{}" has no description for those who cannot see it, so the book is not marked as accessible. '
    f"Write one, as in ![A map of the fen](map.png). For an ornament, write ![{DECORATION}](border.png)."
)

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+-]+:(?! )")
_PICTURE_FILE = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|svg|bmp|avif|tiff?)(?:#.*)?$")
_SIZE = re.compile(r"([0-9]{1,4})(?:x\d+)?")
_PIXELS = {"%": PAGE_PIXELS / 100, "mm": 3.78, "cm": 37.8, "in": 96, "pt": 4 / 3, "em": 16, "rem": 16}


def link(address: str, line: int, resolver: Resolver) -> str:
    address = re.sub("^//", "https://", address.strip())
    if _SCHEME.match(address) and not is_outside(address):
        resolver.note(NOT_LIVE.format(address[:60]), line)
        return ""
    found = resolver.link(address, line) if address else ""
    return normalizeLink(found) if is_outside(found) else found


def is_picture(target: str) -> bool:
    return bool(_PICTURE_FILE.search(target.partition("|")[0].strip()))


def picture(node: Node, address: str, alt: str, style: Span, resolver: Resolver) -> Span:
    """A missing picture leaves its alt text."""
    alt, asked = _after_bars(alt, node.tag == "embed")
    asked = requests_of(node) | asked
    alt, title = " ".join(alt.split()), " ".join(node.attributes.get("title", "").split())
    art = resolver.picture(address.strip(), node.line) if address.strip() else ""
    if not art and is_outside(address):
        return replace(style, text=alt or address, link=style.link or normalizeLink(address))
    place, width = take_place(asked), asked.get("width", "")
    if pixels := _pixels(width):
        asked = {key: each for key, each in asked.items() if key not in ("width", "height")}
    for message in unheeded(asked) if art else ():
        resolver.note(message, node.line)
    if art and not alt:
        resolver.note(UNDESCRIBED.format(address.partition("|")[0][:60]), node.line)
    if is_decoration := alt.lower() == DECORATION:
        alt = ""
    percent = round(pixels * 100 / PAGE_PIXELS) if width.endswith("%") and place in ("left", "right") else 0
    shown = Picture(art, alt, pixels, "", place, text(title), is_decoration, percent)
    return replace(style, text=alt, picture=shown if art else None)


def _after_bars(alt: str, is_embedded: bool) -> tuple[str, Requests]:
    """Obsidian gives a width and a place after the alt text, as in "A map|right|200"."""
    parts, asked = alt.split("|"), Requests()
    while parts:
        last = parts[-1].strip().lower()
        if size := _SIZE.fullmatch(last):
            asked["width"] = size[1]
        elif last in PLACES and (parts[1:] or is_embedded or asked):
            asked |= word_request(last)
        else:
            break
        parts.pop()
    return "|".join(parts), asked


def _pixels(width: str) -> int:
    if not (found := re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]+)?)(px|%|mm|cm|in|pt|r?em|)", width)):
        return 0
    return round(float(found[1]) * _PIXELS.get(found[2], 1))
