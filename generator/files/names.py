"""Folding what people type into ids and keys."""

import re

from anyascii import anyascii


def fold(name: str) -> str:
    """The id of a name: "HWÆT" gives "hwaet", "Fen Wolf" gives "fen-wolf"."""
    letters = anyascii(name).lower().replace("'", "")
    return re.sub(r"[^a-z0-9]+", "-", letters).strip("-")


def fold_key(key: str) -> str:
    """Keys match whatever their letter case and whether words are parted by space, - or _."""
    return re.sub(r"(?<=[^\W\d])[\s_-]+(?=[^\W\d])", "_", key.strip().lower())
