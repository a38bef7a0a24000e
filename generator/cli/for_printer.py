"""The options that prepare the rulebook for a printer."""

import re
from typing import Any

from generator.catalogue.covers import ForPrinter
from generator.cli.groups import Group
from generator.cli.publishing import flag
from generator.files.faults import WrongCallError

MOST_MILLIMETRES = {"bleed": 10, "binding_margin": 25, "spine": 80}
_MILLIMETRES = {"mm": 1, "cm": 10, "pt": 25.4 / 72, "in": 25.4, '"': 25.4}
# A bare number under this is more likely to be inches than millimetres.
_LEAST_BARE = 1


def _asked(separate_cover: bool | None, **typed: Any) -> ForPrinter:
    lengths = {name: _length(name, each) for name, each in typed.items() if each is not None}
    return ForPrinter(separate_cover=bool(separate_cover), **lengths)


def _length(name: str, typed: str) -> float:
    option, most = f"--{name.replace('_', '-')}", MOST_MILLIMETRES[name]
    found = re.fullmatch(
        r'(\d*\.?\d+)(?:/([1-9]\d?))? ?(mm|cm|pt|in|")?', typed.strip().lower().replace(",", ".")
    )
    number = float(found[1]) / int(found[2] or 1) if found else 0
    if not found or (0 < number < _LEAST_BARE and not found[3]):
        raise WrongCallError(f'"{typed}" should be a length with its unit, such as 3mm or 0.125in.', option)
    if (length := number * _MILLIMETRES[found[3] or "mm"]) > most:
        raise WrongCallError(f'It can be at most {most} mm, and "{typed}" is more.', option)
    return length


FOR_PRINTER = Group(
    _asked,
    {
        "bleed": flag(str, "Add this much round each page, to be cut off: 3mm or 0.125in.", metavar="LENGTH"),
        "binding_margin": flag(str, "Widen each page's inner margin by this much.", metavar="LENGTH"),
        "separate_cover": flag(bool, "Put the front and back in a PDF of their own.", "--separate-cover"),
        "spine": flag(str, "The same as one sheet, round a spine this wide.", metavar="LENGTH"),
    },
)
