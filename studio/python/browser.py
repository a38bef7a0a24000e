"""The worker's way in to Meadhall. It runs only under Pyodide."""

import gc
import json
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from traceback import format_exc
from typing import Any

import worker
from pyodide.ffi import to_js
from wanting import Packs, Wanted

os.environ |= {"MEADHALL_CACHE": "/cache", "PYDANTIC_DISABLE_PLUGINS": "__all__", "NO_MKDOCS_2_WARNING": "1"}
sys.dont_write_bytecode = True
sys.meta_path.insert(0, Packs())
gc.set_threshold(200_000)

from generator.authoring.studio import Studio  # noqa: E402
from generator.document.blocks import Document  # noqa: E402
from generator.files.faults import Fault, FaultError  # noqa: E402

GAME, OUT = Path("/game"), Path("/out")
OUR_FAULT = "Meadhall itself failed on this ({}: {}). Your files are safe. Each change tries again."
studio = Studio(GAME, False, worker.workingOn)
# What a command would show in a terminal.
shown: list[Document] = []


class _Told(StringIO):
    """What a command tells a terminal of its progress."""

    def write(self, text: str) -> int:
        worker.workingOn(text.strip(), 0, 0)
        return super().write(text)


def changed(trusts_templates: bool) -> None:
    global studio
    studio.close()
    studio = Studio(GAME, trusts_templates, worker.workingOn)


def command(words: Sequence[str]) -> dict[str, Any]:
    """Runs `meadhall` in the game's folder. It gives what that said, showed, and wrote there or in /out."""
    from generator.cli.main import main

    shown.clear()
    shutil.rmtree(OUT, ignore_errors=True)
    before, said, told, status = _files(GAME), StringIO(), _Told(), 0
    try:
        with chdir(GAME), redirect_stdout(said), redirect_stderr(told):
            main(list(words))
    except SystemExit as stop:
        status = int(stop.code or 0)
    # The studio keeps the files, and hands back those that it takes.
    written = {name: content for name, content in _files(GAME).items() if before.get(name) != content}
    for name in written:
        (GAME / name).write_bytes(before[name]) if name in before else (GAME / name).unlink()
    return {
        "status": status,
        "said": said.getvalue().replace(f"{GAME}/", ""),
        "told": told.getvalue().replace(f"{GAME}/", ""),
        "pages": list(map(studio.page, shown)),
        "written": written,
        "out": _files(OUT),
    }


def call(name: str, arguments: str) -> object:
    try:
        answer: dict[str, object] = {
            "value": (command if name == "command" else getattr(studio, name))(*json.loads(arguments))
        }
    except Wanted as wanted:
        answer = wanted.data
    except FaultError as error:
        answer = studio.told(error.faults)
    except Exception as error:
        print(format_exc(), file=sys.stderr)
        answer = studio.told([Fault(None, OUR_FAULT.format(type(error).__name__, error))])
    _free_typst_file()
    return to_js(answer)


def _free_typst_file() -> None:
    """The disk is memory here, and once Typst is loaded its 57 MB are not read again."""
    if (loaded := sys.modules.get("typst._typst")) and loaded.__file__:
        Path(loaded.__file__).unlink(missing_ok=True)


def _files(folder: Path) -> dict[str, bytes]:
    return {str(each.relative_to(folder)): each.read_bytes() for each in folder.rglob("*") if each.is_file()}
