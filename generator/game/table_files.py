"""tables/*.yaml: reading random tables, and checking that every roll finds one row."""

from collections.abc import Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Annotated

from pydantic import Discriminator, Field, Tag

from generator.engine.dice import Dice
from generator.engine.tables import RandomTable, Row, dice_for, parse_range, spread
from generator.files.faults import Faults, Place, fault, unknown
from generator.files.node import Node
from generator.files.schema import Model, parse
from generator.files.yaml_file import read_yaml
from generator.game.fields import DiceField, Name
from generator.game.folders import YAML, Folders
from generator.game.tables import Tables, pieces
from generator.game.terms import capital
from generator.game.words import Words

MOST_NESTED_ROLLS = 200


class TableFile(Model):
    title: Name | None = None
    note: str = ""
    dice: DiceField | None = None
    rows: Annotated[
        Annotated[list[str], Field(min_length=1), Tag("<list>")]
        | Annotated[dict[str, str], Field(min_length=1), Tag("<ranges>")],
        Discriminator(lambda rows: "<ranges>" if isinstance(rows, dict) else "<list>"),
    ]


def load_tables(folders: Folders, words: Words) -> Tables:
    faults = Faults()
    files = folders.files("tables", YAML, faults)
    tables: dict[str, RandomTable] = {}
    nested: dict[str, list[list[str]]] = {}
    for table_id, path in files.items():
        with faults.gathering():
            node = read_yaml(path)
            tables[table_id] = _table(table_id, node, words)
            nested[table_id] = [
                _tables_named(text, place, files, words) for text, place in node.at("rows").texts()
            ]
    faults.stop_if_any()
    _check_nesting(nested, {table_id: Place(path) for table_id, path in files.items()})
    return Tables(tables, words)


def _table(table_id: str, node: Node, words: Words) -> RandomTable:
    file = parse(TableFile, node)
    faults = Faults()
    for key in ("title", "note"):
        if child := node.child(key):
            words.expand(child, faults)
    faults.stop_if_any()
    try:
        if isinstance(file.rows, list):
            dice = file.dice or dice_for(len(file.rows))
            rows = spread(file.rows, dice)
        elif file.dice:
            dice, rows = file.dice, _ranged_rows(file.dice, node.at("rows"))
        else:
            raise ValueError("Numbered rows need the table's dice. Add a line such as `dice: d6`.")
    except ValueError as error:
        raise fault((node.child("dice") or node.at("rows")).place, str(error)) from None
    title = words.terms.expand(file.title or capital(table_id.replace("-", " ")))
    return RandomTable(table_id, title, words.terms.expand(file.note), dice, rows)


def _ranged_rows(dice: Dice, node: Node) -> tuple[Row, ...]:
    faults = Faults()
    rows: list[Row] = []
    possible = dice.totals
    taken: dict[int, Place] = {}
    for typed, child in node.entries().items():
        try:
            row = Row(*parse_range(typed, dice), str(child.value))
        except ValueError as error:
            faults.add(child.place, str(error))
            continue
        totals = [total for total in possible if row.low <= total <= row.high]
        if shared := [total for total in totals if total in taken]:
            faults.add(child.place, f"A roll of {shared[0]} is also the row on line {taken[shared[0]].line}.")
        taken |= dict.fromkeys(totals, child.place)
        rows.append(replace(row, low=totals[0], high=totals[-1]))
    faults.stop_if_any()
    if missing := [str(total) for total in possible if total not in taken]:
        listed = ", ".join(missing[:10]) + (" and more" if len(missing) > 10 else "")
        raise fault(node.place, f"{dice} can roll {listed}, but no row says what that gives.")
    return tuple(sorted(rows, key=lambda row: row.low))


def _tables_named(text: str, place: Place, known: Mapping[str, object], words: Words) -> list[str]:
    try:
        named = [piece.id for piece in pieces(text, words.terms) if not isinstance(piece, str | Dice)]
    except ValueError as error:
        raise fault(place, str(error)) from None
    for table_id in named:
        if table_id not in known:
            raise fault(place, unknown("table", table_id, known))
    return named


def _check_nesting(nested: Mapping[str, list[list[str]]], places: Mapping[str, Place]) -> None:
    graph = {table_id: [inner for row in rows for inner in row] for table_id, rows in nested.items()}
    try:
        innermost_first = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        raise fault(
            places[circle[0]], f"These tables roll on each other for ever: {' → '.join(circle)}."
        ) from None
    rolls: dict[str, int] = {}
    for table_id in innermost_first:
        rolls[table_id] = 1 + max(sum(rolls[inner] for inner in row) for row in nested[table_id])
        if rolls[table_id] > MOST_NESTED_ROLLS:
            raise fault(places[table_id], f"One roll here can lead to more than {MOST_NESTED_ROLLS} others.")
