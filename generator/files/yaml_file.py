"""YAML in and out."""

import re
from collections.abc import Iterator, Mapping
from io import StringIO
from itertools import count
from pathlib import Path

from ruamel.yaml import YAML, MappingNode, SequenceNode
from ruamel.yaml import Node as YamlNode
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from generator.files.faults import Place, fault
from generator.files.names import fold_key
from generator.files.node import Node
from generator.files.text import read_text, refuse_control_codes

DEEPEST_NESTING = 40
MOST_VALUES = 200_000
QUOTING_ADVICE = 'Text that starts with [ or {, or has ": " or " #" in it, needs "double quotes" around it.'
_DROPPED = re.compile(r":? +(#\d\S*|#[0-9a-fA-F]{6}\b)")
TOO_DEEP = f"This is nested more than {DEEPEST_NESTING} levels deep."


def read_yaml(path: Path, language: str = "en") -> Node:
    text = read_text(path, language)
    try:
        # Composing stops short of typing the scalars, so `no`, `010` and `3:1` stay as written.
        root = YAML(typ="base", pure=True).compose(text)
    except MarkedYAMLError as error:
        raise _syntax_fault(error, path, text) from None
    except YAMLError as error:
        raise fault(Place(path), f"This is not valid YAML: {error}") from None
    except RecursionError:
        raise fault(Place(path), TOO_DEEP) from None
    _refuse_lost_text(text, root, path)
    if root is None or _is_blank(root):
        return Node({}, Place(path, 1))
    return _convert(root, Place(path, root.start_mark.line + 1), 0, count())


def yaml_text(data: Mapping[str, object], heading: str) -> str:
    """A file for people to edit, under a comment that says what it is."""
    writer, stream = YAML(), StringIO()
    writer.width = 4096
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(dict(data), stream)
    return "".join(f"# {line}\n" for line in heading.splitlines()) + stream.getvalue()


def compact(data: object) -> object:
    """Marks a mapping or a list to be written on one line."""
    if not isinstance(data, dict | list):
        return data
    marked = CommentedMap(data) if isinstance(data, dict) else CommentedSeq(data)
    marked.fa.set_flow_style()
    return marked


def _syntax_fault(error: MarkedYAMLError, path: Path, text: str) -> Exception:
    # An unclosed quote or bracket is noticed far from where it was opened.
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    line = (error.context_mark if unclosed else error.problem_mark).line + 1
    typed = text.split("\n")[line - 1 : line]
    advice = "Use spaces, not tabs." if "\t" in "".join(typed) else f"Check the indentation. {QUOTING_ADVICE}"
    return fault(Place(path, line), f"This is not valid YAML ({error.problem}). {advice}")


def _refuse_lost_text(text: str, root: YamlNode | None, path: Path) -> None:
    """YAML drops `#2` and `#8c2a1c` as comments and `!Beware` as a tag, which no author means."""
    nodes, seen = [root] if root else [], set()
    while nodes:
        if id(node := nodes.pop()) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, MappingNode | SequenceNode):
            nodes += [each for item in node.value for each in (item if isinstance(item, tuple) else [item])]
        elif not getattr(node, "style", None):
            after = _DROPPED.match(text, node.end_mark.index)
            if after or text.startswith("!", node.start_mark.index):
                lost = after[1] if after else text[node.start_mark.index :].split()[0]
                message = f'YAML would drop "{lost}". Put "double quotes" around the whole text.'
                raise fault(Place(path, node.end_mark.line + 1), message)


def _is_blank(node: YamlNode) -> bool:
    return bool(node.value == "" and not getattr(node, "style", None))


def _convert(node: YamlNode, place: Place, depth: int, counter: Iterator[int]) -> Node:
    if depth > DEEPEST_NESTING:
        raise fault(place, TOO_DEEP)
    if next(counter) > MOST_VALUES:
        raise fault(place, f"This file holds more than {MOST_VALUES:,} values, aliases included.")

    def place_of(child: YamlNode) -> Place:
        return Place(place.file, child.start_mark.line + 1)

    if isinstance(node, SequenceNode):
        items = (item for item in node.value if not _is_blank(item))
        return Node([_convert(item, place_of(item), depth + 1, counter) for item in items], place)
    if not isinstance(node, MappingNode):
        refuse_control_codes(node.value, place)
        return Node(node.value.strip(" \t\n"), place)

    entries: dict[str, Node] = {}
    seen: dict[str, Place] = {}
    for key, value in node.value:
        here = place_of(key)
        if not isinstance(key.value, str):
            raise fault(here, f"A key must be plain text. {QUOTING_ADVICE}")
        refuse_control_codes(key.value, here)
        if (folded := fold_key(key.value)) in seen:
            raise fault(here, f'"{key.value}" is already given on line {seen[folded].line}. Keep one.')
        seen[folded] = here
        if not _is_blank(value):
            entries[key.value] = _convert(value, here, depth + 1, counter)
    return Node(entries, place)
