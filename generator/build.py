"""The whole job: a game's folder in; print/, site/ and reports/ out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.document.printable import Imprint, Printable
from generator.files.faults import Faults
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
            out: {} if publication.imprint.draft else {"storefront.txt": _storefront(publication.imprint)},
            out / "print": publication.pdfs,
            out / "reports": publication.reports,
            out / "site": render_site(publication.site),
        }
    )
    return publication.imprint.title


def prepare(folders: Folders, paper: str | None, seed: int | None, working_on: Progress) -> Publication:
    """Everything, in memory. It goes on past a fault, so that all of them are reported at once."""
    with folders.collecting():
        working_on("Reading the game and rolling samples")
        kit, imprint = gather(folders, seed)
        pdfs = typeset(kit, imprint, paper, working_on)
    reports = {f"{report.id}.pdf": pdfs[report.id] for report in kit.reports}
    for report in kit.reports:
        reports |= markdown_files(report, imprint, f"{report.id}.md")
    return Publication(
        imprint, {f"{name}.pdf": pdfs[name] for name in kit.printables}, reports, site_of(kit, imprint, pdfs)
    )


def gather(folders: Folders, seed: int | None) -> tuple[Kit, Imprint]:
    kit: Kit = system_module(folders, "kit").assemble(folders, seed)
    return kit, kit.game.imprint()


def typeset(kit: Kit, imprint: Imprint, paper: str | None, working_on: Progress) -> dict[str, bytes]:
    pdfs, faults = {}, Faults()
    with Typesetter(imprint, paper) as typesetter:
        for name, printable in {
            **kit.printables,
            **{each.id: Printable.of(each) for each in kit.reports},
        }.items():
            working_on(f"Typesetting {name}.pdf")
            with faults.gathering():
                pdfs[name] = typesetter.pdf(printable)
    faults.stop_if_any()
    return pdfs


def site_of(kit: Kit, imprint: Imprint, pdfs: Files) -> Site:
    """A PDF that has not been typeset yet is linked to all the same."""
    downloads = [
        Download(f"{name}.pdf", each.title, each.about, pdfs.get(name, b""))
        for name, each in kit.printables.items()
    ]
    reports = {f"{each.id}.pdf": pdfs.get(each.id, b"") for each in kit.reports}
    return plan_site(
        imprint, kit.chapters, (*kit.samples, *kit.reports), kit.game.credits(), downloads, reports
    )


def _storefront(imprint: Imprint) -> bytes:
    paragraphs = (imprint.title, imprint.subtitle, imprint.pitch, imprint.notice, imprint.terms)
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()
