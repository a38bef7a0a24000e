"""The sheet that shows how a printer shifts card backs."""

from typing import Any

from generator.catalogue.offer import Offer, Request, Rules
from generator.document.printable import Printable, Section


def _calibration(rules: Rules, request: Request) -> Printable:
    title, about = rules.game.words("labels.calibration"), rules.game.words("downloads.calibration")
    section = Section("print/calibration.typ", title, {"how": about})
    return Printable(title, (section,), about, {"calibration": True})


CALIBRATION = Offer[Any](
    "A sheet that shows how far your printer shifts card backs.",
    _calibration,
    "backs",
    built=lambda rules: rules.game.settings.print.layout == "duplex",
)
