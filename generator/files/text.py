"""Reading a user's text file."""

import re
from pathlib import Path

from generator.files.faults import Place, fault

LARGEST_FILE = 5_000_000
# Control codes would drive a terminal, and no page can show them.
CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# What Windows saves "ANSI" text as, for languages where that is not cp1252.
CODE_PAGES = {
    **dict.fromkeys(("cs", "hr", "hu", "pl", "ro", "sk", "sl"), "cp1250"),
    **dict.fromkeys(("be", "bg", "mk", "ru", "sr", "uk"), "cp1251"),
    **dict.fromkeys(("et", "lt", "lv"), "cp1257"),
    "el": "cp1253",
    "tr": "cp1254",
}


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise fault(Place(path), f"Cannot read this file: {error.strerror}.") from None
    if len(content) > largest:
        raise fault(Place(path), f"This file is over the limit of {largest // 1_000_000} MB.")
    return content


def read_text(path: Path, language: str = "en") -> str:
    from charset_normalizer import from_bytes

    # The first of these that the bytes are valid in: no guess is made from how the text looks.
    encodings = ["utf_16", "utf_8", CODE_PAGES.get(language, "cp1252")]
    readings = from_bytes(read_bytes(path), cp_isolation=encodings, threshold=99, preemptive_behaviour=False)
    reading = min(readings, key=lambda each: encodings.index(each.encoding), default=None)
    if reading is None:
        raise fault(Place(path), "This is not text that Meadhall can read. Save the file again as UTF-8.")
    text = re.sub("\r\n?", "\n", str(reading).removeprefix("\ufeff"))
    refuse_control_codes(text, Place(path, 1))
    return text


def refuse_control_codes(text: str, start: Place) -> None:
    if found := CONTROL_CODE.search(text):
        line = (start.line or 1) + text.count("\n", 0, found.start())
        raise fault(
            Place(start.file, line), f"There is a control code here (U+{ord(found[0]):04X}). Delete it."
        )
