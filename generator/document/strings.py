"""The strings in nested data, by which a publication tells what it shows."""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass


def strings_in(*data: object, skipping: Collection[str] = ()) -> set[str]:
    """However deep, though not under the keys that it is `skipping`."""
    found: set[str] = set()
    left = list(data)
    while left:
        if isinstance(each := left.pop(), str):
            found.add(each)
        elif isinstance(each, list | tuple):
            left += each
        elif isinstance(each, Mapping):
            left += (child for key, child in each.items() if key not in skipping)
        elif is_dataclass(each):
            left += vars(each).values()
    return found
