"""build."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.build import build_game
from generator.game.folders import Folders, find_game
from generator.publish.console import say, tell
from generator.publish.progress import progress
from generator.systems.options import GameName, PaperSize, Seed


def build(
    out: Annotated[Path, Option(help="The folder to write under.")] = Path("build"),
    paper: PaperSize = None,
    seed: Seed = None,
    game: GameName = None,
) -> None:
    folders = Folders.open(find_game(game))
    with progress() as working_on:
        title = build_game(folders, out, paper, seed, working_on)
    for note in dict.fromkeys(folders.notes):
        tell(f"Note: {note}")
    say(f"Built {title}.")
    say(f"  Print and play  {out / 'print' / 'kit.pdf'}")
    say(f"  Read online     {out / 'site' / 'index.html'}")
    say(f"  Other PDFs      {out / 'print'}")
    say(f"  Sample battles  {out / 'reports'}")
