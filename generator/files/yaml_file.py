"""YAML files in and out. The library is imported only when needed, as it is slow to load and to run."""

import json
from collections.abc import Mapping
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any

from generator.files.bundle import CONTENT, TEMPLATES
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.faults import Place
from generator.files.node import Node
from generator.files.text import read_text


def read_yaml(path: Path, language: str = "en") -> Node:
    return _parsed(read_text(path, language), path)


def yaml_text(data: Mapping[str, object], heading: str) -> str:
    """A file for people to edit, under a comment that says what it is."""
    from ruamel.yaml import YAML

    writer, stream = YAML(), StringIO()
    writer.width = 4096
    # A name that knows its grammar is text like any other.
    writer.representer.add_multi_representer(str, lambda dumper, text: dumper.represent_str(str(text)))
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(dict(data), stream)
    return "".join(f"# {line}\n" for line in heading.splitlines()) + stream.getvalue()


def compact(data: object) -> object:
    """Marks a mapping or a list to be written on one line."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if not isinstance(data, dict | list):
        return data
    marked = (CommentedMap if isinstance(data, dict) else CommentedSeq)(_quoted(data))
    marked.fa.set_flow_style()
    return marked


def _quoted(data: object) -> Any:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    if isinstance(data, dict):
        return {key: _quoted(each) for key, each in data.items()}
    if isinstance(data, list):
        return [_quoted(each) for each in data]
    # Between braces the library leaves these bare, and then cannot read them.
    return DoubleQuotedScalarString(data) if isinstance(data, str) and data.startswith(("?", ":")) else data


@lru_cache(maxsize=4096)
def _parsed(text: str, path: Path) -> Node:
    def parse() -> Node:
        from generator.files.yaml_parsing import parse_yaml

        return parse_yaml(text, path)

    if not (path.is_relative_to(CONTENT) or path.is_relative_to(TEMPLATES)):
        return parse()
    # Every command reads the bundled files, so their parse is kept.
    key = fingerprint("yaml", text, code_fingerprint(Path(__file__).parent))
    return _thawed(json.loads(cached(key, lambda: json.dumps(_frozen(parse())).encode())), path)


def _frozen(node: Node) -> list[object]:
    if isinstance(node.value, dict):
        return [{key: _frozen(child) for key, child in node.value.items()}, node.place.line]
    return [node.value if isinstance(node.value, str) else list(map(_frozen, node.value)), node.place.line]


def _thawed(frozen: list[Any], path: Path) -> Node:
    value, line = frozen
    if isinstance(value, dict):
        return Node({key: _thawed(child, path) for key, child in value.items()}, Place(path, line))
    return Node(
        value if isinstance(value, str) else [_thawed(child, path) for child in value], Place(path, line)
    )
