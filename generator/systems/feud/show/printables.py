"""The referee's screen, the price lists and the kit. Their layout is in templates/feud."""

from collections.abc import Sequence
from dataclasses import asdict

from generator.document.blocks import Document
from generator.document.printable import Printable, Section
from generator.systems.feud.files.encounters import Encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.person import Person
from generator.systems.feud.show.cards import card_ids, cards
from generator.systems.feud.show.chapters import parts, prompt_tables
from generator.systems.feud.show.encounters import encounter_page
from generator.systems.feud.show.sheets import common, hero_sheets
from generator.systems.once import once


def screen(feud: Feud) -> Printable:
    title = feud.words("titles.screen")
    return Printable(title, (_of_parts(feud, "feud/screen.typ", title),), feud.words("downloads.screen"))


def price_lists(feud: Feud) -> Printable:
    title = feud.words("titles.prices")
    return Printable(title, (_of_parts(feud, "feud/prices.typ", title),), feud.words("downloads.prices"))


def journal(feud: Feud) -> Printable:
    words = feud.words
    heads = words.labels("heads") | words.labels("journal")
    columns = [
        (heads[key], kind)
        for kind, keys in (
            ("number", ("round",)),
            ("word", ("who", "action")),
            ("number", ("atk", "def", "result")),
            ("word", ("location",)),
            ("number", ("wear", "tear")),
            ("note", ("notes",)),
        )
        for key in keys
    ]
    fields = [(heads["heroes"], heads["foes"]), (heads["quarrel"], heads["witnesses"])]
    return Printable.journal(
        words("titles.journal"), words("downloads.journal"), fields, columns, heads["reputations"]
    )


def kit(
    feud: Feud, opening: Sequence[Document], heroes: Sequence[Person], encounter: Encounter | None
) -> Printable:
    tables = Document("tables", feud.words("titles.tables"), prompt_tables(feud))
    pieces = [
        screen(feud),
        *([encounter_page(feud, encounter)] if encounter else []),
        hero_sheets(feud, [None], "sheet"),
        *([hero_sheets(feud, heroes)] if heroes else []),
        price_lists(feud),
        Printable.of(tables),
        *([cards(feud, card_ids(feud)["foes"], licence=True)] if feud.foes else []),
    ]
    return Printable.kit(feud.words("titles.kit"), opening, pieces, feud.words("downloads.kit"))


def _of_parts(feud: Feud, template: str, title: str) -> Section:
    return Section(template, title, {**common(feud), "parts": _parts_data(feud)})


@once
def _parts_data(feud: Feud) -> dict[str, list[dict[str, object]]]:
    return {key: [asdict(block) for block in part] for key, part in parts(feud).items()}
