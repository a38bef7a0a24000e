"""The pictures that stand for a whole game: its cover, its back cover and its logo."""

from typing import NamedTuple

from generator.files.faults import Fault, Faults, Place
from generator.files.node import Node
from generator.game.look.art import Art
from generator.game.settings import Settings

# The shape of A4 lies between those of the other papers.
PAGE_SHAPE = 210 / 297
MOST_CROPPED = 1 / 3


class Covers(NamedTuple):
    """Published paths, or ""."""

    cover: str
    back_cover: str
    logo: str


def load_covers(settings: Settings, node: Node, art: Art, faults: Faults) -> Covers:
    paths = dict.fromkeys(Covers._fields, "")
    for key in paths:
        with faults.gathering():
            if isinstance(typed := getattr(settings, key), str) and typed:
                paths[key] = art.picture(typed, node.at(key).place)
    if settings.print.wraparound:
        with faults.gathering():
            art.files.read(art.files.find(settings.print.wraparound, node.at("print").at("wraparound").place))
    for key in () if settings.cover_framed else ("cover", "back_cover"):
        likeness = art.shape(paths[key]) / PAGE_SHAPE if paths[key] else 1
        if (lost := 1 - min(likeness, 1 / likeness)) > MOST_CROPPED:
            message = (
                f"To fill the page, this picture loses {lost:.0%} of its {'width' if likeness > 1 else 'height'}. "
                "Make it about 7 wide to 10 high, or show it whole in a frame (`cover_framed: yes`)."
            )
            art.folders.report.notes.append(Fault(node.at(key).place, message))
    return Covers(**paths)


def wraparound_art(settings: Settings, art: Art) -> str:
    """Its published path, or "". It is large, and only a printer's cover has it, so no build prepares it."""
    typed = settings.print.wraparound
    return typed and art.wraparound(art.files.find(typed, Place(art.folders.own / "game.yaml")))
