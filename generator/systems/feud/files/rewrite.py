"""Changing a few values in a user's YAML file, and leaving the rest as they typed it."""

import os
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from generator.files.faults import FaultError, Place, fault
from generator.files.names import fold_key
from generator.files.node import Node
from generator.files.renames import Move, move_all, staging_folder
from generator.files.text import read_bytes, read_text
from generator.files.yaml_file import read_yaml

Data = Mapping[str, object]
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.MULTILINE)
NOT_REWRITTEN = "This file could not be updated safely, so it was left as it was."


class Rewrite(NamedTuple):
    path: Path
    before: Data
    after: Data


@contextmanager
def staged(
    rewrites: Iterable[Rewrite], language: str, read_back: Callable[[Node], Data]
) -> Iterator[Callable[[], None]]:
    """Drafts each file's successor and checks that it reads back. What it yields replaces them all, or none."""
    with ExitStack() as cleanup:
        moves = []
        for each in (each for each in rewrites if each.before != each.after):
            path = each.path.resolve()
            if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
                raise fault(Place(each.path), "This file is read-only, so it was left as it was.")
            folder = cleanup.enter_context(staging_folder(path.parent))
            draft, copy = folder / f"new{path.suffix}", folder / "old"
            _draft(each, draft, language, read_back)
            shutil.copymode(path, draft)
            shutil.copy2(path, copy)
            moves.append(Move(path, draft, copy))
        yield lambda: move_all(moves)


def _draft(rewrite: Rewrite, draft: Path, language: str, read_back: Callable[[Node], Data]) -> None:
    path, before, after = rewrite
    stored, old = read_bytes(path), read_text(path, language)
    letters = _bytes_by_letter(stored, old)
    try:
        new = _patched_text(old, _as_typed(before, letters), _as_typed(after, letters))
        new = new.replace("\n", "\r\n" if b"\r\n" in stored else "\n")
        draft.write_bytes(_encoded(new, letters, stored.startswith(BOM_UTF8)))
        is_same = read_back(read_yaml(draft, language)) == after
    except FaultError as error:
        raise fault(Place(path), f"{NOT_REWRITTEN} {error.faults[0].message}") from None
    except (YAMLError, ValueError):
        is_same = False
    if not is_same:
        raise fault(Place(path), NOT_REWRITTEN)


def _bytes_by_letter(stored: bytes, text: str) -> dict[str, int]:
    """Empty for Unicode. Any other file may have been misread, so each letter has to go back as the byte it was."""
    stored = re.sub(b"\r\n?", b"\n", stored)
    if stored.isascii() or len(stored) != len(text):
        return {}
    return {chr(byte): byte for byte in range(128)} | dict(zip(text, stored, strict=True))


def _encoded(text: str, letters: Mapping[str, int], marked: bool) -> bytes:
    if not letters:
        return text.encode("utf-8-sig" if marked else "utf-8")
    # A letter that is new to the file is written as a YAML escape, which is right in every encoding.
    escaped = (each if each in letters else _escape(ord(each)) for each in text)
    return bytes(letters[each] for each in "".join(escaped))


def _escape(code: int) -> str:
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"


class _Untyped(VersionedResolver):
    """Leaves `007`, `True` and `2024-13-01` as text, so that they are written back as they were typed."""

    @property
    def versioned_resolver(self) -> Any:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def _as_typed(data: object, letters: Mapping[str, int]) -> object:
    if isinstance(data, Mapping):
        return {key: _as_typed(each, letters) for key, each in data.items()}
    if isinstance(data, list):
        return [_as_typed(each, letters) for each in data]
    text = str(data).lower() if isinstance(data, bool) else str(data)
    return DoubleQuotedScalarString(text) if letters and not set(text) <= letters.keys() else text


def _patched_text(old: str, before: object, after: object) -> str:
    yaml, stream = YAML(), StringIO()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _Untyped, True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_patch(yaml.load(old), before, after), stream)
    new = stream.getvalue()
    # A comment hangs on the value before it, and would be deleted along with it.
    return new + "".join(f"{comment}\n" for comment in _COMMENT.findall(old) if comment.strip() not in new)


def _patch(typed: object, before: object, after: object) -> object:
    if before == after:
        return typed
    if isinstance(typed, dict) and isinstance(before, dict) and isinstance(after, dict):
        spelling = {fold_key(str(key)): key for key in typed}
        for key in before | after:
            own = spelling.get(fold_key(key), key)
            if key not in after:
                typed.pop(own, None)
            elif before.get(key) != after[key]:
                typed[own] = _patch(typed.get(own), before.get(key), after[key])
        return typed
    if isinstance(typed, list) and isinstance(before, list) and isinstance(after, list):
        if not after or not len(typed) == len(before) > 0:
            return after
        matcher = SequenceMatcher(None, list(map(_identity, before)), list(map(_identity, after)), False)
        for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
            if kind == "equal":
                for old, new in zip(range(start, end), range(new_start, new_end), strict=True):
                    typed[old] = _patch(typed[old], before[old], after[new])
                continue
            for index in reversed(range(start, end)):
                del typed[index]
            for item in reversed(after[new_start:new_end]):
                typed.insert(start, item)
        return typed
    return after


def _identity(item: object) -> str:
    """An entry is still the same one when only its numbers have changed."""
    return str(item.get("name")) if isinstance(item, dict) else str(item).partition(" (")[0]
