"""The whole job: a game's folder in; print/, site/ and reports/ out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.document.printable import Imprint, Printable
from generator.files.output import Files, deliver
from generator.game.folders import Folders
from generator.publish.markdown import markdown_files
from generator.publish.mkdocs_site import render_site
from generator.publish.pdf import Typesetter
from generator.publish.site import Download, Site, plan_site
from generator.systems.kit import Kit
from generator.systems.registry import system_module

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Publication:
    imprint: Imprint
    pdfs: Files
    reports: Files
    site: Site


def build_game(folders: Folders, out: Path, paper: str | None, seed: int | None, working_on: Progress) -> str:
    """Returns the game's title. Nothing is written until everything has been made."""
    publication = prepare(folders, paper, seed, working_on)
    working_on("Building the site")
    deliver(
        {
            out: {"storefront.txt": _storefront(publication.imprint)},
            out / "print": publication.pdfs,
            out / "reports": publication.reports,
            out / "site": render_site(publication.site),
        }
    )
    return publication.imprint.title


def prepare(folders: Folders, paper: str | None, seed: int | None, working_on: Progress) -> Publication:
    working_on("Reading the game and rolling samples")
    kit: Kit = system_module(folders, "kit").assemble(folders, seed)
    imprint = kit.game.imprint

    downloads: list[Download] = []
    reports: dict[str, bytes] = {}
    with Typesetter(imprint, paper) as typesetter:
        for name, printable in kit.printables.items():
            working_on(f"Typesetting {name}.pdf")
            downloads.append(
                Download(f"{name}.pdf", printable.title, printable.about, typesetter.pdf(printable))
            )
        for report in kit.reports:
            working_on(f"Writing {report.id}")
            reports |= markdown_files(report, imprint, f"{report.id}.md")
            reports[f"{report.id}.pdf"] = typesetter.pdf(Printable.of(report))

    site = plan_site(
        imprint, kit.chapters, (*kit.samples, *kit.reports), kit.game.credits(), downloads, reports
    )
    return Publication(imprint, {each.file: each.content for each in downloads}, reports, site)


def _storefront(imprint: Imprint) -> bytes:
    paragraphs = (imprint.title, imprint.subtitle, imprint.pitch, imprint.notice, imprint.terms)
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()
