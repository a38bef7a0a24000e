"""export, and print calibration: the same for every system."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.build import gather
from generator.files.output import deliver
from generator.game.folders import Folders, find_game
from generator.game.print_flags import Export
from generator.publish.console import say
from generator.publish.progress import progress
from generator.systems.editions import calibration
from generator.systems.exports import export_files
from generator.systems.options import GameName, PaperSize, PdfFile
from generator.systems.registry import system_module
from generator.systems.results import write_pdf


def export(
    export: Annotated[Export, Argument(case_sensitive=False, help="The shop or virtual tabletop.")],
    out: Annotated[Path, Option(help="The folder to write its own folder in.")] = Path("build", "export"),
    game: GameName = None,
) -> None:
    folders = Folders.open(find_game(game))
    with progress() as working_on, folders.collecting():
        working_on(f"Exporting for {export}")
        files = export_files(export, *gather(folders, None))
    deliver({out / export: {name.removeprefix(f"{export}/"): content for name, content in files.items()}})
    say(str(out / export))


def print_calibration(out: PdfFile = None, paper: PaperSize = None, game: GameName = None) -> None:
    folders = Folders.open(find_game(game))
    loaded = system_module(folders, "game").load(folders).game
    write_pdf(loaded, "calibration", calibration(loaded), out, paper)
