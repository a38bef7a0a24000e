"""Folding what people type into ids and keys."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import chain, count

from anyascii import anyascii


@lru_cache(maxsize=65_536)
def fold(name: str) -> str:
    """The id of a name: "HWÆT" gives "hwaet", "Fen Wolf" gives "fen-wolf"."""
    letters = anyascii(name).lower().replace("'", "")
    return re.sub(r"[^a-z0-9]+", "-", letters).strip("-")


def unused(name: str, taken: Container[str]) -> str:
    """The name, or else the first of name-2, name-3… that is free."""
    candidates = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in candidates if each not in taken)


def id_called(typed: str, names: Mapping[str, str]) -> str | None:
    """The id of a thing, given by its name or its id. Different names can fold alike, so the exact one wins."""
    exact = (key for key, name in names.items() if name.casefold() == typed.strip().casefold())
    alike = (key for key, name in names.items() if fold(name) == fold(typed))
    by_id = (key for key in names if key == fold(typed))
    return typed if typed in names else next(chain(exact, by_id, alike), None)


@lru_cache(maxsize=65_536)
def fold_key(key: str) -> str:
    """Keys match whatever their letter case and whether words are parted by space, - or _."""
    return re.sub(r"(?<=[^\W\d])[\s_-]+(?=[^\W\d])", "_", key.strip().lower())
