"""Handing a command's result over: to the terminal, as JSON, or in a file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from typer import BadParameter

from generator.document.blocks import Document
from generator.document.printable import Printable
from generator.files.output import add_files, create_file
from generator.files.yaml_file import yaml_text
from generator.game.game import Game
from generator.game.permissions import permissions
from generator.publish.console import say, show_json, tell


def show(document: Document, data: Mapping[str, object], as_json: bool, seed: int | None = None) -> None:
    if as_json:
        show_json(data if seed is None else {**data, "seed": seed})
        return
    from generator.publish.terminal import show_document

    show_document(document)
    if seed is not None:
        tell(f"Seed {seed}")


def save(out: Path | None, data: Mapping[str, object], heading: str) -> None:
    if out:
        create_file(out, yaml_text(data, heading))
        tell(f"Saved {out}")


def write_pdf(game: Game, name: str, printable: Printable, out: Path | None, paper: str | None) -> None:
    out = out or Path("build", "print")
    if out.is_dir() or not out.suffix:
        out /= f"{name}.pdf"
    if out.suffix.lower() != ".pdf":
        raise BadParameter(f'"{out}" should end in .pdf.', param_hint="--out")
    add_files(out.parent, {out.name: _pdf(game, printable, paper)})
    say(str(out))


def write_report(game: Game, report: Document, out: Path | None, paper: str | None) -> None:
    if not out:
        return
    if out.suffix.lower() == ".md":
        from generator.publish.markdown import markdown_files

        add_files(out.parent, markdown_files(report, game.imprint(), out.name))
    elif out.suffix.lower() == ".pdf":
        add_files(out.parent, {out.name: _pdf(game, Printable.of(report), paper)})
    else:
        raise BadParameter(f'"{out}" should end in .md or .pdf.', param_hint="--out")
    tell(f"Wrote {out}")


def write_balance(
    game: Game, report: Document, findings: Sequence[str], out: Path | None, paper: str | None
) -> None:
    from generator.publish.page import standalone_page

    # It is for the designer's own eyes, so unfinished wording does not stop it.
    if permissions.get().draft == "never":
        permissions.set(permissions.get()._replace(draft="if-needed"))
    out = out or Path("build", "balance")
    files = {
        "balance.pdf": _pdf(game, Printable.of(report), paper),
        "balance.html": standalone_page(report, game.imprint()),
    }
    add_files(out, files)
    for finding in findings:
        say(f"- {finding}")
    say(f"\nThe whole report: {' and '.join(str(out / name) for name in files)}")


def _pdf(game: Game, printable: Printable, paper: str | None) -> bytes:
    from generator.publish.pdf import Typesetter

    with game.folders.collecting(), Typesetter(game.imprint(), paper) as typesetter:
        return typesetter.pdf(printable)
