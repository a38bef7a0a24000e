"""Blocks and the like as plain data, for a template."""

from typing import Any

from generator.document.blocks import Span

_AS_THEY_ARE = frozenset((str, bool, int, float, type(None)))


def as_data(thing: object) -> dict[str, Any]:
    """What `dataclasses.asdict` gives, without its slow deep copies."""
    names = thing.__dataclass_fields__  # type: ignore[attr-defined]
    return {
        name: each if type(each := getattr(thing, name)) in _AS_THEY_ARE else _plain(each) for name in names
    }


def _plain(each: Any) -> Any:
    kind = type(each)
    if kind is Span and not (each.picture or each.footnote):
        # Most of a book is these.
        return vars(each) | {"text": str(each.text)}
    if kind is tuple or kind is list:
        return kind(map(_plain, each))
    if hasattr(kind, "__dataclass_fields__"):
        return as_data(each)
    if isinstance(each, str):
        # A name that knows its grammar is text like any other.
        return str(each)
    if isinstance(each, tuple):
        return kind(*map(_plain, each))
    return {key: _plain(child) for key, child in each.items()} if isinstance(each, dict) else each
