"""Putting staged files in place: all of them, or none."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from generator.files import windows
from generator.files.faults import Place, fault

LOCKED = "This cannot be replaced, so nothing was changed. If a viewer has it open, close it and try again."


class Move(NamedTuple):
    target: Path
    # The staged file to put there, or None to delete it, and a copy of what was there.
    new: Path | None
    old: Path | None


@contextmanager
def staging_folder(parent: Path, prefix: str = ".meadhall-") -> Iterator[Path]:
    """On Windows, files that leave an owner-only folder, such as a TemporaryDirectory, stay owner-only."""
    (folder := parent / f"{prefix}{token_hex(4)}").mkdir(mode=0o777 if windows.WINDOWS else 0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def move_all(moves: list[Move]) -> None:
    with ExitStack() as undo:
        for target, new, old in moves:
            undo.callback(_restore, target, old)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                new.replace(target) if new else target.unlink()
            except PermissionError:
                raise fault(Place(target), LOCKED) from None
        undo.pop_all()
    for target in (move.target for move in moves if not move.new):
        with suppress(OSError):
            target.parent.rmdir()


def _restore(target: Path, old: Path | None) -> None:
    with suppress(OSError):
        old.replace(target) if old else target.unlink()
