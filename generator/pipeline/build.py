"""The whole job: a game's folder in; print/, site/ and reports/ out."""

from dataclasses import dataclass
from pathlib import Path

from generator.files.faults import Fault
from generator.files.output import Files, deliver
from generator.game.folders import Folders
from generator.game.options import Options
from generator.pipeline.check import checked_plan
from generator.pipeline.exports import chosen_exports, store_files
from generator.pipeline.plan import Plan
from generator.pipeline.public import kept_back, public_part
from generator.pipeline.render import Progress, typeset
from generator.pipeline.website import site_of
from generator.publish.markdown import markdown_files
from generator.publish.mkdocs_site import render_site
from generator.publish.site import Site
from generator.publish.site_files import beyond_itch
from generator.publish.store import archive


@dataclass(frozen=True)
class Publication:
    plan: Plan
    site: Site
    # By the folder that each goes in. Under "" are the text for a store page, and the zip to put on it.
    files: dict[str, Files]
    # By kind, the names of what is not on the site.
    kept_back: dict[str, list[str]]


def prepare(folders: Folders, options: Options, working_on: Progress) -> Publication:
    """Everything, in memory. It goes on past a fault, so that all of them are reported at once."""
    with folders.collecting():
        working_on("Reading the game and rolling samples")
        plan, imprint = checked_plan(folders, options)
        pdfs = typeset(plan, imprint, working_on)
        printed = {f"{name}.pdf": pdfs[name] for name in plan.printables}
        exports = chosen_exports(plan, imprint, working_on)
        store = store_files(plan, imprint, printed | exports)
    public, public_imprint = public_part(plan, imprint)
    downloads = pdfs if public.rules is plan.rules else typeset(public, public_imprint, working_on)
    reports: dict[str, bytes] = {}
    for report in plan.samples.reports:
        reports |= {f"{report.id}.pdf": pdfs[report.id]} | markdown_files(report, imprint, f"{report.id}.md")
    files = {"": store, "print": printed, "reports": reports, "export": exports}
    return Publication(
        plan,
        site_of(public, public_imprint, downloads),
        files,
        kept_back(plan, imprint, public, public_imprint),
    )


def build_game(folders: Folders, options: Options, out: Path, working_on: Progress) -> Publication:
    """Nothing is written until everything has been made."""
    publication = prepare(folders, options, working_on)
    working_on("Building the site")
    files = publication.files | {"site": render_site(publication.site)}
    if too_large := beyond_itch(files["site"]):
        folders.notes.append(Fault(None, f"There is no itch.zip of the site: {too_large}."))
    else:
        files[""] = {**files[""], "itch.zip": archive(files["site"])}
    # What an earlier build left goes when it is no longer asked for.
    deliver({out / folder: each for folder, each in files.items() if each or (out / folder).exists()})
    return publication
