"""From a kit to its site, and to the part of a game that its author has made public."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.document.blocks import Document, Heading, Panel, Table, plain, walk
from generator.document.printable import Imprint
from generator.engine.dice import Dice
from generator.files.faults import Faults, unknown
from generator.files.names import fold
from generator.files.output import Files
from generator.files.schema import FORMAT_VERSION
from generator.game.folders import Folders
from generator.game.game import Game
from generator.game.removals import item_id
from generator.game.tables import Nested, pieces
from generator.publish.html import dice_data
from generator.publish.site import Download, Site, SitePlan
from generator.systems.kit import Kit
from generator.systems.registry import system_module

# A heading this short that names a term is taken to define it.
LONGEST_DEFINING_HEADING = 3


def public_kit(kit: Kit, seed: int | None) -> Kit:
    """The kit itself, or one made afresh from a game that lacks all that is private, so that none can slip in."""
    game, wanted, faults = kit.game, kit.game.settings.site, Faults()
    node, opponents = game.folders.settings[-1].at("site"), system_module(game.folders, "authoring").OPPONENTS
    known = {
        "chapters": [each.id for each in kit.chapters],
        "monsters": list(kit.web().opponents),
        "downloads": list(kit.printables),
    }
    chosen: dict[str, list[str]] = {}
    for key in sorted(node.blanks if game.folders.settings[-1].child("site") else ()):
        faults.add(node.place, f'Under "site", "{key}" is empty, which could mean all or none. Write which.')
    for key, ids in known.items():
        if (typed := getattr(wanted, key)) is not None:
            names = [
                item_id("text" if key == "chapters" else key, re.sub(r"(?i)\.(md|pdf|yaml)$", "", each))
                for each in typed
            ]
            chosen[key] = ids if names == ["all"] else names
            for name in (name for name in chosen[key] if name not in ids):
                faults.add(node.at(key).place, unknown(key[:-1], name, ids))
    faults.stop_if_any()
    if "chapters" in chosen or "monsters" in chosen:
        chapters = [each for each in kit.chapters if each.id in chosen.get("chapters", known["chapters"])]
        # What stands only in a private chapter is private with it.
        shown = {
            block.anchor
            for each in chapters
            for block in walk(each.blocks)
            if isinstance(block, Panel | Table)
        }
        excerpt = {
            "text": {each.id for each in chapters},
            opponents: set(
                chosen.get(
                    "monsters",
                    [each for each in known["monsters"] if kit.web().opponent_prefix + each in shown],
                )
            ),
        }
        if "chapters" in chosen:
            # A table given a place of its own in a private chapter stays private, though a gallery shows it too.
            private = [each for each in kit.chapters if each.id not in chosen["chapters"]]
            shown -= _placed_singly(private) - _placed_singly(chapters)
            excerpt["tables"] = set(
                game.tables.in_use(
                    [each for each in game.tables.by_id if f"table-{each}" in shown], list(game.tables.by_id)
                )
            )
        folders = Folders(game.folders.paths, game.folders.settings, excerpt=excerpt)
        kit = system_module(folders, "kit").assemble(folders, seed)
        # One who keeps something back offers only the downloads that they name.
        chosen.setdefault("downloads", [])
    if "downloads" not in chosen:
        return kit
    return replace(
        kit, printables={name: each for name, each in kit.printables.items() if name in chosen["downloads"]}
    )


def site_of(kit: Kit, imprint: Imprint, pdfs: Files) -> Site:
    """A PDF that has not been typeset yet is linked to all the same."""
    game, web = kit.game, kit.web()
    web = web if game.settings.site.play else replace(web, pools=(), app=None)
    placed = {
        block.anchor for each in kit.chapters for block in walk(each.blocks) if isinstance(block, Table)
    }
    table_ids = game.tables.in_use(
        [each for each in game.tables.by_id if f"table-{each}" in placed], list(game.tables.by_id)
    )
    tables = {each: _table_data(game, each) for each in table_ids}
    data = {
        "format": FORMAT_VERSION,
        **{key: getattr(imprint, key) for key in ("title", "author", "notice", "terms")},
        "system": game.settings.system,
        "licence": game.settings.licence,
        "words": {key: term.name for key, term in game.words.terms.by_id.items()},
        **({} if game.settings.site.chapters is not None else web.rules),
        system_module(game.folders, "authoring").OPPONENTS: web.opponents,
        "tables": tables,
    }
    downloads = [
        Download(name, each.title, each.about, pdfs.get(name, b""), name.rpartition("-")[0] in kit.printables)
        for name, each in kit.printables.items()
    ]
    samples = [
        *((each, None) for each in kit.samples),
        *((each, pdfs.get(each.id, b"")) for each in kit.reports),
    ]
    definitions = _definitions(game, kit.chapters, web.definitions)
    return SitePlan(
        imprint,
        kit.chapters,
        samples,
        game.credits(),
        downloads,
        web,
        definitions,
        tables,
        data,
        game.settings.site.address,
    ).site()


def _placed_singly(chapters: Sequence[Document]) -> set[str]:
    return {block.anchor for each in chapters for block in each.blocks if isinstance(block, Table)}


def _table_data(game: Game, table_id: str) -> dict[str, object]:
    def part(piece: str | Dice | Nested) -> object:
        return (
            {"table": piece.id}
            if isinstance(piece, Nested)
            else dice_data(piece)
            if isinstance(piece, Dice)
            else piece
        )

    table = game.tables.by_id[table_id]
    rows = [
        {
            "low": row.low,
            "high": row.high,
            "parts": [part(each) for each in pieces(row.text, game.words.terms) if each],
        }
        for row in table.rows
    ]
    return {"title": table.title, "dice": dice_data(table.dice), "rows": rows}


def _definitions(
    game: Game, chapters: tuple[Document, ...], from_system: Mapping[str, str]
) -> dict[str, str]:
    found: dict[str, str] = {}
    addresses: dict[str, str] = {}
    titles = {fold(chapter.title) for chapter in chapters}
    for chapter in chapters:
        above = chapter.id
        for block in walk(chapter.blocks):
            if isinstance(block, Heading):
                above, heading = f"{chapter.id}#{block.anchor}", f"-{fold(plain(block.text))}-"
                for term in (
                    game.words.terms.by_id.values()
                    if heading.count("-") <= LONGEST_DEFINING_HEADING + 1
                    else ()
                ):
                    forms = [form for form in (term.name, term.many, term.long) if form]
                    # A term that titles a chapter is on every page, and needs no link.
                    if any(f"-{fold(form)}-" in heading for form in forms) and not titles & set(
                        map(fold, forms)
                    ):
                        found = dict.fromkeys(map(str.lower, forms), above) | found
            elif isinstance(block, Panel):
                addresses.setdefault(block.anchor, f"{chapter.id}#{block.anchor}")
            elif isinstance(block, Table):
                addresses.setdefault(f":{block.role}", above)
    return {
        word.lower(): addresses[anchor] for word, anchor in from_system.items() if anchor in addresses
    } | found
