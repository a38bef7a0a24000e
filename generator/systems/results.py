"""Handing a command's result over: to the terminal, as JSON, or in a file."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from typer import BadParameter

from generator.document.blocks import Document, Figure, walk
from generator.document.printable import Printable, Section
from generator.files.output import add_files, create_file, refuse_existing
from generator.files.yaml_file import yaml_text
from generator.game.game import Game
from generator.game.permissions import permissions
from generator.game.print_flags import print_flags
from generator.publish.console import say, show_json, tell
from generator.systems.editions import advice, edition, edition_name

# The figure that stands for a report which has maps too.
CHART = "chances"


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
    if printable.is_deck and not (
        printable.sections[0].data["cards"] or printable.sections[0].data["licence"]
    ):
        raise BadParameter("This game has no such cards.", param_hint="--only")
    for extra in ("fillable", "booklet"):
        if print_flags.get().get(extra):
            name, printable = edition_name(name, extra), edition(game, printable, extra)
    out = out or Path("build", "print")
    if out.is_dir() or not out.suffix:
        out /= f"{name}.pdf"
    if out.suffix.lower() != ".pdf":
        raise BadParameter(f'"{out}" should end in .pdf.', param_hint="--out")
    add_files(out.parent, {out.name: _pdf(game, printable, paper)})
    say(str(out))
    if how := advice(printable, game.settings.print.for_templates()):
        tell(how)


class Telling(NamedTuple):
    """A fight in each form that it can be handed over in."""

    report: Document
    data: Mapping[str, object]
    lonelog: str
    log: Mapping[str, object]
    log_heading: str
    # For posting, where SVG is often refused.
    png_charts: bool = False


def hand_over(
    game: Game,
    telling: Telling,
    log: Path | None,
    out: Path | None,
    paper: str | None,
    as_json: bool,
    as_lonelog: bool,
    seed: int | None = None,
) -> None:
    if as_json and as_lonelog:
        raise BadParameter("Choose one of --json and --lonelog.")
    if log:
        refuse_existing(log)
    write_report(game, telling.report, out, paper, telling.png_charts)
    save(log, telling.log, telling.log_heading)
    if as_lonelog:
        say(f"{telling.lonelog}\n\n({game.attribution.notice or game.attribution.terms})")
        tell("" if seed is None else f"Seed {seed}")
    else:
        show(telling.report, telling.data, as_json, seed)


def write_report(
    game: Game, report: Document, out: Path | None, paper: str | None, png_charts: bool = False
) -> None:
    if not out:
        return
    from generator.publish.markdown import markdown_files
    from generator.publish.page import standalone_page

    figures = [block for block in walk(report.blocks) if isinstance(block, Figure)]
    match out.suffix.lower():
        case ".md":
            files = markdown_files(
                report, game.imprint(), out.name, partial(_png, game) if png_charts else None
            )
        case ".pdf":
            files = {out.name: _pdf(game, Printable.of(report), paper)}
        case ".html":
            files = {out.name: standalone_page(report, game.imprint())}
        case ".png" if figures:
            files = {out.name: _png(game, min(figures, key=lambda each: each.name != CHART))}
        case _:
            raise BadParameter(
                f'"{out}" should end in .md, .pdf or .html, or in .png if there is a chart.',
                param_hint="--out",
            )
    add_files(out.parent, files)
    tell(f"Wrote {', '.join(str(out.parent / name) for name in files)}")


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


def _png(game: Game, figure: Figure) -> bytes:
    from generator.publish.pdf import Typesetter

    with game.folders.collecting(), Typesetter(game.imprint()) as typesetter:
        return typesetter.pngs(
            Printable(figure.name, (Section("print/figure.typ", figure.name, asdict(figure)),)), 200
        )[0]
