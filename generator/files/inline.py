"""Data typed on the command line as KEY=value,KEY=value."""

import re

from generator.files.faults import Place, fault
from generator.files.node import Node


def inline_node(typed: str, place: Place, example: str) -> Node:
    entries: dict[str, Node] = {}
    for pair in filter(str.strip, re.split(r"[,;]|\s+(?=\w+\s*=)", typed)):
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals or key.lower() in entries:
            raise fault(place, f'"{pair.strip()}" should be a new name and its value, such as {example}.')
        entries[key.lower()] = Node(value, place)
    return Node(entries, place)
