"""The part of a plan that its author has made public."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from generator.document.blocks import Panel, Table, walk
from generator.document.printable import Imprint
from generator.files.faults import Faults, unknown
from generator.files.names import fold
from generator.game.chapters.privacy import ChapterNames
from generator.game.finding import MARKDOWN
from generator.game.folders import Folders
from generator.game.tables import Tables
from generator.pipeline.plan import Plan, make_plan, texts_in
from generator.pipeline.public_entries import with_public_entries


def public_part(plan: Plan, imprint: Imprint) -> tuple[Plan, Imprint]:
    chosen, generators = _chosen(plan), set(plan.game.generators)
    if chosen.keys() - {"downloads"}:
        # One who keeps something back offers only the downloads and the generators that they name.
        chosen = {"downloads": [], "generators": [], **chosen}
    if "chapters" in chosen or "monsters" in chosen or plan.game.collections.has_private or plan.web.private:
        named = [table for key in chosen.get("downloads", ()) for table in plan.printables[key].tables]
        opponents = chosen.get("monsters", None if "chapters" in chosen else list(plan.web.opponents))
        plan = _excerpt(plan, chosen.get("chapters"), opponents, named)
    if "generators" in chosen:
        private = generators - set(chosen["generators"])
        pools = [each for each in plan.web.pools if each.id not in private]
        plan = replace(plan, web=replace(plan.web, pools=pools))
        if [*map(fold, plan.game.settings.site.downloads or ())] == ["all"]:
            # A private generator's sheets are offered only by name.
            chosen["downloads"] = [
                key for key, each in plan.printables.items() if each.generator not in private
            ]
    if plan.game.settings.site.play:
        # Rolled now, so that checking a game finds any fault in what its site will offer.
        pools = [replace(each, items=list(each.items)) for each in plan.web.pools]
        plan = replace(plan, web=replace(plan.web, pools=pools))
    if "downloads" in chosen:
        offered = {key: each for key, each in plan.printables.items() if key in chosen["downloads"]}
        plan = replace(plan, printables=offered)
    used = {imprint.cover, imprint.logo, *(texts_in(plan) if imprint.art else ())}
    return plan, replace(imprint, art={path: each for path, each in imprint.art.items() if path in used})


def kept_back(plan: Plan, imprint: Imprint, public: Plan, public_imprint: Imprint) -> dict[str, list[str]]:
    """The names, by kind, of what the game has and its site does not."""

    def names(part: Plan, pictures: Mapping[str, bytes]) -> dict[str, list[str]]:
        return {
            "chapters": [each.id for each in part.chapters],
            part.system.opponents: list(part.web.opponents),
            "tables": [key for key, each in part.game.tables.by_id.items() if each.printed],
            "collections": list(part.game.collections.by_id),
            "entries": [
                f"{key}/{entry.id}"
                for key, each in part.game.collections.by_id.items()
                for entry in each.entries
                if key in public.game.collections.by_id
            ],
            "generators": [each.id for each in part.web.pools if each.id in part.game.generators],
            "downloads": list(part.printables),
            "pictures": [path.removeprefix("art/") for path in pictures],
        }

    shown = {kind: set(each) for kind, each in names(public, public_imprint.art).items()}
    left = {
        kind: [each for each in whole if each not in shown[kind]]
        for kind, whole in names(plan, imprint.art).items()
    }
    left["chapters"] = ChapterNames(plan.game.settings, plan.chapters).briefly(left["chapters"])
    left["fonts"] = [font.file for font in plan.game.fonts if font.family not in imprint.theme.values()]
    return {kind: each for kind, each in left.items() if each}


def _chosen(plan: Plan) -> dict[str, list[str]]:
    """The ids in each list under `site:`."""
    faults, site, chosen = Faults(), plan.game.folders.settings[-1].child("site"), dict[str, list[str]]()
    if not site:
        return chosen
    for key in sorted(site.blanks):
        faults.add(site.place, f'Under "site", "{key}" is empty, which could mean all or none. Write which.')
    if plan.game.settings.site.chapters is not None:
        chapters = ChapterNames(plan.game.settings, plan.chapters)
        chosen["chapters"] = [*chapters.public(partial(faults.add, site.at("chapters").place))]
    known = {
        "monsters": list(plan.web.opponents),
        "generators": list(plan.game.generators),
        "downloads": list(plan.printables),
    }
    for key, ids in known.items():
        if (typed := getattr(plan.game.settings.site, key)) is not None:
            names = [fold(re.sub(r"(?i)\.(pdf|yaml)$", "", each)) for each in typed]
            chosen[key] = ids if names == ["all"] else names
            for name in (name for name in chosen[key] if name not in ids):
                faults.add(site.at(key).place, unknown(key[:-1], name, ids))
    faults.stop_if_any()
    return chosen


def _excerpt(
    plan: Plan,
    chapter_ids: Collection[str] | None,
    opponents: Collection[str] | None,
    in_downloads: Sequence[str],
) -> Plan:
    """Planned afresh from rules that hold only what is named, so that nothing generated can mention the rest."""
    public = {each.id: each for each in plan.chapters if chapter_ids is None or each.id in chapter_ids}
    shown = {
        block.anchor
        for each in public.values()
        for block in walk(each.blocks)
        if isinstance(block, Panel | Table)
    }
    if opponents is None:
        opponents = [each for each in plan.web.opponents if plan.web.opponent_prefix + each in shown]
    opponents, tables = [each for each in opponents if each not in plan.web.private], plan.game.tables
    if chapter_ids is not None:
        named = [*in_downloads, *(table for each in public.values() for table in each.tables)]
        private = [table for each in plan.chapters if each.id not in public for table in each.tables]
        tables = _public_tables(tables, shown, named, [*private, *_ever_named(plan.game.folders)])
    # Whatever there is to say of these files was said of the whole plan.
    quiet = replace(plan.game.folders, deferred=[], notes=[])
    game = replace(plan.game, folders=quiet, tables=tables, lacks_chapters=len(public) < len(plan.chapters))
    game = with_public_entries(game, list(public.values()), opponents)
    rules = plan.system.narrowed(plan.rules, game, opponents)
    return make_plan(plan.system, rules, [each for each in plan.system.chapters(rules) if each.id in public])


def _ever_named(folders: Folders) -> list[str]:
    """The tables in all of the author's Markdown, so that making a draft or a comment of it publishes none."""
    own = (each for each in folders.read if not folders.is_inherited(each.place))
    texts = (str(each.value) for each in own if each.place.file.suffix.lower() in MARKDOWN)
    return [fold(name) for text in texts for name in re.findall(r"(?i)\[\[ *table *:([^\[\]]+)\]\]", text)]


def _public_tables(tables: Tables, shown: set[str], named: Sequence[str], private: Sequence[str]) -> Tables:
    """Those that public chapters and handouts name or gather, with all that they roll on. A gathering passes over any
    that a private chapter names, or that one of those rolls on."""
    secret = tables.rolled_from(private)
    gathered = (each for each in tables.by_id if f"table-{each}" in shown and each not in secret)
    return tables.only(tables.rolled_from((*gathered, *named)))
