"""serve."""

import time
from contextlib import suppress
from threading import Thread
from typing import Annotated

from typer import BadParameter, Option

from generator.authoring.preview import Preview
from generator.authoring.server import preview_server
from generator.game.folders import find_game
from generator.game.permissions import permissions
from generator.publish.console import say, tell
from generator.systems.options import GameName, PaperSize, Seed

LOOK_EVERY = 0.05


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 picks any free port.")] = 8000,
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    if permissions.get().draft == "never":
        permissions.set(permissions.get()._replace(draft="if-needed"))
    preview = Preview(find_game(game), paper, seed)
    try:
        server = preview_server(preview, port)
    except OSError as error:
        raise BadParameter(
            f"Port {port} cannot be used: {error.strerror}. Try another.", param_hint="--port"
        ) from None
    with server, suppress(KeyboardInterrupt):
        tell("Building…")
        preview.refresh()
        Thread(target=server.serve_forever, daemon=True).start()
        say(f"Open http://127.0.0.1:{server.server_port}/ to see your game. Ctrl-C stops it.")
        while True:
            tell("\n".join(preview.faults) or "Up to date.")
            while not preview.refresh():
                time.sleep(LOOK_EVERY)
