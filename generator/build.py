"""The whole job: a game's folder in; print/, site/ and reports/ out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from generator.document.printable import Imprint, Printable
from generator.files.faults import Fault, Faults
from generator.files.output import Files, deliver
from generator.game.folders import Folders
from generator.publish.markdown import markdown_files
from generator.publish.mkdocs_site import render_site
from generator.publish.pdf import Typesetter
from generator.publish.site import Site
from generator.publish.site_files import beyond_itch
from generator.publish.store import archive
from generator.systems.exports import chosen_exports, store_files
from generator.systems.kit import Kit
from generator.systems.registry import system_module
from generator.systems.website import public_kit, site_of

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Publication:
    imprint: Imprint
    pdfs: Files
    reports: Files
    site: Site
    exports: Files
    # The text for a store page, and the zip to put on it.
    store: Files


def build_game(folders: Folders, out: Path, paper: str | None, seed: int | None, working_on: Progress) -> str:
    """Returns the game's title. Nothing is written until everything has been made."""
    publication = prepare(folders, paper, seed, working_on)
    working_on("Building the site")
    site = render_site(publication.site)
    if too_large := beyond_itch(site):
        folders.notes.append(Fault(None, f"There is no itch.zip of the site: {too_large}."))
    deliver(
        {
            out: dict(publication.store) | ({} if too_large else {"itch.zip": archive(site)}),
            out / "print": publication.pdfs,
            out / "reports": publication.reports,
            out / "site": site,
        }
        # An earlier build's exports go when they are no longer asked for.
        | ({out / "export": publication.exports} if publication.exports or (out / "export").exists() else {})
    )
    return publication.imprint.title


def prepare(folders: Folders, paper: str | None, seed: int | None, working_on: Progress) -> Publication:
    """Everything, in memory. It goes on past a fault, so that all of them are reported at once."""
    with folders.collecting():
        working_on("Reading the game and rolling samples")
        kit, imprint = gather(folders, seed)
        pdfs = typeset(kit, imprint, paper, working_on)
        printed = {f"{name}.pdf": pdfs[name] for name in kit.printables}
        exports = chosen_exports(kit, imprint, working_on)
        store = store_files(kit.game, imprint, printed | exports)
    public, public_imprint = public_edition(kit, imprint, seed)
    site = site_of(
        public,
        public_imprint,
        pdfs if public.game is kit.game else typeset(public, public_imprint, paper, working_on),
    )
    reports = {f"{report.id}.pdf": pdfs[report.id] for report in kit.reports}
    for report in kit.reports:
        reports |= markdown_files(report, imprint, f"{report.id}.md")
    return Publication(imprint, printed, reports, site, exports, store)


def gather(folders: Folders, seed: int | None) -> tuple[Kit, Imprint]:
    kit: Kit = system_module(folders, "kit").assemble(folders, seed)
    # The site's words are asked for first, so that the licence check sees them too.
    kit.web()
    folders.settle(Faults(kit.game.words.terms.slips()))
    return kit, kit.game.imprint()


def public_edition(kit: Kit, imprint: Imprint, seed: int | None) -> tuple[Kit, Imprint]:
    public = public_kit(kit, seed)
    public.web()
    return public, replace(imprint, art=public.game.art.used)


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
