"""The strings in nested data, by which a publication tells what it shows."""

from collections.abc import Collection, Mapping
from typing import Any

_LISTS, _MAPPINGS = (tuple, list), (dict, Mapping)


def strings_in(*data: object, skipping: Collection[str] = ()) -> set[str]:
    """However deep, though not under the keys that it is `skipping`. The empty one is left out."""
    found: set[str] = set()
    left: list[Any] = list(data)
    # Most of what a book holds is empty, so that is dropped in bulk. The commonest kinds are tried first.
    while left:
        if isinstance(each := left.pop(), str):
            found.add(each)
        elif isinstance(each, _LISTS):
            left += each
        elif hasattr(each, "__dataclass_fields__"):
            left += filter(None, vars(each).values())
        elif isinstance(each, _MAPPINGS):
            kept = (each[key] for key in each if key not in skipping) if skipping else each.values()
            left += filter(None, kept)
    return found - {""}
