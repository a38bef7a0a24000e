"""Reading a user's text file."""

import re
from pathlib import Path

from generator.files.faults import Place, fault

LARGEST_FILE = 5_000_000
# Control codes would drive a terminal, and no page can show them.
CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise fault(Place(path), f"This file is over the limit of {LARGEST_FILE // 1_000_000} MB.")
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault(Place(path, line), "This is not UTF-8 text. Save the file again as UTF-8.") from None
    except OSError as error:
        raise fault(Place(path), f"Cannot read this file: {error.strerror}.") from None
    refuse_control_codes(text, Place(path, 1))
    return text


def refuse_control_codes(text: str, start: Place) -> None:
    if found := CONTROL_CODE.search(text):
        line = (start.line or 1) + text.count("\n", 0, found.start())
        raise fault(
            Place(start.file, line), f"There is a control code here (U+{ord(found[0]):04X}). Delete it."
        )
