"""YAML files in and out. The library is slow to load and to run, so each parse is kept in the cache."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

from generator.files.bundle import package_folder
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.files.faults import Place
from generator.files.node import Node
from generator.files.reuse import reused
from generator.files.text import CODE_PAGES, decoded, read_bytes


def read_yaml(path: Path, language: str = "en") -> Node:
    return _file(path, read_bytes(path), language)


@reused
def yaml_within(path: Path, text: str) -> Node:
    """Some of a file, such as its front matter."""
    return _parsed(path, lambda: text, "within", text)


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


@reused
def _file(path: Path, content: bytes, language: str) -> Node:
    return _parsed(
        path, lambda: decoded(path, content, language).text, content, *CODE_PAGES.get(language, ())
    )


def _parsed(path: Path, text: Callable[[], str], *key: str | bytes) -> Node:
    def parse() -> bytes:
        from generator.files.yaml_parsing import parse_yaml

        return json.dumps(_frozen(parse_yaml(text(), path))).encode()

    return _thawed(json.loads(cached(fingerprint(_parser(), *key), parse)), path)


@cache
def _parser() -> str:
    """All of the code that a parse depends on. Each library's version is in the file that is named here."""
    libraries = (
        package_folder("ruamel.yaml") / "__init__.py",
        package_folder("charset_normalizer") / "version.py",
    )
    return fingerprint("yaml", code_fingerprint(Path(__file__).parent), *map(Path.read_bytes, libraries))


def _frozen(node: Node) -> list[object]:
    value: object = node.value
    if isinstance(node.value, dict):
        value = {key: _frozen(child) for key, child in node.value.items()}
    elif isinstance(node.value, list):
        value = list(map(_frozen, node.value))
    return [value, node.place.line, sorted(node.blanks), node.comment]


def _thawed(frozen: list[Any], path: Path) -> Node:
    value, line, blanks, comment = frozen
    if isinstance(value, dict):
        value = {key: _thawed(child, path) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_thawed(child, path) for child in value]
    return Node(value, Place(path, line), frozenset(blanks), comment=comment)
