"""Where Windows needs something else than other systems do."""

import os
import re
import shlex
import stat
from typing import TextIO

WINDOWS = os.name == "nt"
_DEVICE = re.compile(r"(?i)(?<![^/])(con|prn|aux|nul|com[0-9]|lpt[0-9])(?![^./])")


def portable(path: str) -> str:
    """Windows takes con.html or aux/ for a device, so they are con_.html and aux_/ everywhere. No id ends so."""
    return _DEVICE.sub(r"\1_", path)


def as_typed(*words: str) -> str:
    """For a command that the user is told to run. cmd.exe knows no single quotes."""
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def encoding_for(stream: TextIO) -> str:
    """A terminal gets what it can show, and a file or a pipe gets everything.

    But PowerShell and cmd.exe read a pipe in their console's code page.
    """
    if stream.isatty():
        return stream.encoding
    is_shell_pipe = WINDOWS and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    return (is_shell_pipe and os.device_encoding(2)) or "utf-8"
