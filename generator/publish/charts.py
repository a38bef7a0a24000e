"""Charts as figures, in a game's colours. They tell their series apart by shape too, for black and white."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from generator.document.blocks import Figure
from generator.document.rolls import Drawing
from generator.publish.templating import render

MOST_BARS = 30
# On a screen, in pixels; and in a map's own units, the most that a phone can show at that size.
SMALLEST_LETTERS, WIDEST_MAP = 11, 440
# The name of the figure that stands for a report which has maps too.
CHART = "chances"


class Bar(NamedTuple):
    label: str
    value: float
    # Printed at its end.
    text: str
    # A value to compare it with, marked by a tick.
    before: float | None = None


class Series(NamedTuple):
    label: str
    values: Sequence[float]


def bar_chart(
    name: str, caption: str, bars: Sequence[Bar], theme: Mapping[str, object], most: float | None = None
) -> Figure:
    most = most or max((max(bar.value, bar.before or 0) for bar in bars), default=0) or 1
    alt = "; ".join(f"{bar.label}: {bar.text}" for bar in bars)
    return _twice("charts/bars.svg.j2", name, alt, caption, bars=bars, most=most, theme=theme)


def course_chart(
    name: str,
    alt: str,
    lines: Sequence[Series],
    chance: Series | None,
    marked: int | None,
    step_label: str,
    theme: Mapping[str, object],
    caption: str = "",
) -> Figure:
    """How some totals went, step by step, over a chance from 0 to 1. One step may be `marked`."""
    most = max(1, *(value for line in lines for value in line.values))
    data = {"lines": lines, "chance": chance, "marked": marked, "most": most, "step_label": step_label}
    return _twice("charts/course.svg.j2", name, alt, caption, theme=theme, **data)


def with_narrow_map(whole: Figure, size: tuple[float, float], left: float, right: float) -> Figure:
    """On a phone, only the part in use is shown, and it is stood on end if it is still too wide."""
    left, right = max(0, left), min(size[0], right)
    is_turned = right - left > max(WIDEST_MAP, size[1])
    svg = render(
        "charts/part.svg.j2",
        svg=whole.svg,
        left=left,
        width=right - left,
        height=size[1],
        is_turned=is_turned,
    )
    return Drawing(whole.name, whole.svg, whole.alt, whole.caption, narrow=replace(whole, svg=svg))


def least_width(svg: str) -> int:
    """In pixels, for its smallest letters to be read."""
    box, sizes = re.search(r'viewBox="\S+ \S+ ([\d.]+)', svg), re.findall(r'font-size="([\d.]+)"', svg)
    return ceil(float(box[1]) * SMALLEST_LETTERS / max(1, min(map(float, sizes)))) if box and sizes else 0


def _twice(template: str, name: str, alt: str, caption: str, **data: object) -> Figure:
    wide, narrow = (render(template, is_narrow=each, **data) for each in (False, True))
    return Drawing(name, wide, alt, caption, narrow=Figure(name, narrow, alt))
