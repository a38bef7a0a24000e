"""Results that are slow to make, kept between runs. A damaged or missing cache only costs time."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

LARGEST_CACHE = 500_000_000
_SUFFIX = ".meadhall"


def cache_folder() -> Path:
    return Path(os.environ.get("MEADHALL_CACHE") or user_cache_path("meadhall", appauthor=False))


def fingerprint(*parts: str | bytes) -> str:
    digest = sha256()
    for part in parts:
        digest.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()


@cache
def code_fingerprint(*folders: Path) -> str:
    """Changes with any of the source that makes a result, so that an upgrade is never served stale."""
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    return fingerprint(*(file.read_bytes() for file in files))


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    content = recall(key)
    if content is None:
        remember(key, content := make())
    return content


def recall(key: str) -> bytes | None:
    path = cache_folder() / f"{key}{_SUFFIX}"
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:64] == fingerprint(key, stored[64:]).encode():
            with suppress(OSError):
                path.touch()
            return stored[64:]
    return None


def remember(key: str, content: bytes) -> None:
    folder = cache_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        _make_room(folder)
        with NamedTemporaryFile(dir=folder, suffix=_SUFFIX, delete=False) as file:
            file.write(fingerprint(key, content).encode() + content)
        Path(file.name).replace(folder / f"{key}{_SUFFIX}")


@cache
def _make_room(folder: Path) -> None:
    """Once a run, drops what has gone longest unused."""
    kept = 0
    for status, path in sorted(
        ((path.stat(), path) for path in folder.glob(f"*{_SUFFIX}")), key=lambda each: -each[0].st_mtime
    ):
        kept += status.st_size
        if kept > LARGEST_CACHE:
            path.unlink()
