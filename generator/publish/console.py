"""Plain lines for the terminal: results on standard output, everything else on standard error."""

import json
import sys
from collections.abc import Mapping

from generator.files.text import CONTROL_CODE


def say(line: str) -> None:
    print(_harmless(line), flush=True)


def tell(line: str) -> None:
    print(_harmless(line), file=sys.stderr)


def show_json(data: Mapping[str, object]) -> None:
    say(json.dumps(data, ensure_ascii=False, indent=2))


def _harmless(line: str) -> str:
    return CONTROL_CODE.sub("\ufffd", line)
