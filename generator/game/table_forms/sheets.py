"""A table's spreadsheet, put into the shape of a table's YAML file."""

import re
from dataclasses import replace
from pathlib import Path

from generator.engine.ranges import band, words_of
from generator.files.faults import Fault, Faults, Place, fault
from generator.files.grid import Grid
from generator.files.node import Node
from generator.files.reuse import reused_with_notes
from generator.files.sheets import STRAY, readings, refuse_slip, refuse_wide, unheaded
from generator.files.text import read_text
from generator.game.folders import Folders
from generator.game.table_forms.header import Sureness, header_of
from generator.game.table_forms.headings import (
    COUNTER_WORDS,
    RESULT_WORDS,
    dice_in,
    mostly_ranges,
    names_rolls,
)
from generator.game.table_forms.keyed import key_count
from generator.game.table_forms.marks import Marks
from generator.game.table_forms.pasted import pasted
from generator.game.table_forms.written import Written, as_file, padded, texts

SETTINGS = ("dice", "title", "note", "separately")
WEIGHT_WORDS = ("weight", "weights")


def table_from_sheet(folders: Folders, path: Path) -> Node:
    grids, notes = readings(path, folders.language, lambda grid: header_of(grid).sureness)
    text = "" if path.suffix.lower() == ".xlsx" else read_text(path, folders.language)
    folders.notes += notes
    return _table_in(path, folders.notes, grids, text, folders.has_system)


@reused_with_notes
def _table_in(path: Path, notes: list[Fault], grids: list[Grid], text: str, keeps_marks: bool) -> Node:
    lines = text.split("\n")
    grid = max(grids, key=lambda each: header_of(each, lines)[:-1], default=[])
    header = header_of(grid, lines)
    if not header.sureness:
        raise fault(Place(path), "A table's sheet needs a heading, and a row or more under it.")
    refuse_wide(grid, path)
    above, grid = grid[: header.top], grid[header.top :]
    if header.sureness < Sureness.NAMED and (found := _pasted(grids)):
        above, grid = found
    elif not above and header.sureness < Sureness.NAMED and _has_no_header(grid):
        grid = [[Node(name, grid[0][0].place) for name in ("roll", "result")], *grid]
    # Excel's own line that names the separator is no remark.
    if first := next(
        (cell for row in above for cell in row if cell.value and "sep=" not in cell.value), None
    ):
        said = f'"{first.value}" is above the headings on line {grid[0][0].place.line}, so it is not used.'
        notes.append(Fault(first.place, f'{said} For a title, add a column "title".'))
    return _as_file(_under_header(grid, notes), notes, keeps_marks)


def _pasted(grids: list[Grid]) -> tuple[Grid, Grid] | None:
    for grid in grids:
        lines = [[cell for cell in row if cell.value] for row in grid]
        if all(len(line) == 1 for line in lines) and (found := pasted([line[0] for line in lines])):
            return lines[: found[0]], found[1]
    return None


def _has_no_header(grid: Grid) -> bool:
    first = texts(grid[0])
    return sum(map(bool, first)) == 2 and bool(band(first[0])) and not band(first[1])


def _under_header(grid: Grid, notes: list[Fault]) -> Written:
    headings, faults = grid[0], Faults()
    names = list(map(words_of, texts(headings)))
    # A long table repeats its header on each page.
    rows = [row for row in grid[1:] if list(map(words_of, texts(row))) != names]
    for row in rows:
        if stray := [cell for cell in row[len(headings) :] if cell.value]:
            faults.add(stray[0].place, STRAY)
    faults.stop_if_any()
    rows = [padded(row, len(names))[: len(names)] for row in rows]
    written = Written(headings, rows, headings[0].place)
    first = next(at for at, name in enumerate(names) if name or any(written.column(at)))
    has_result = any(name in RESULT_WORDS for name in names)
    # Nothing need stand over the rolls, or in a grid's corner.
    is_key = not has_result and (mostly_ranges(written.column(first)) or mostly_ranges(names[first + 1 :]))
    kept = [at for at, name in enumerate(names) if name or (at == first and is_key)]
    notes += (note for at in range(len(names)) if at not in kept for note in unheaded(rows, at))
    return written.only(at for at in kept if not re.fullmatch("_.*[^_]", str(headings[at].value)))


def _as_file(written: Written, notes: list[Fault], keeps_marks: bool) -> Node:
    if not written.headings:
        raise fault(written.place, 'Every column\'s heading starts with "_", so this table has none.')
    names = list(map(words_of, written.names))
    has_result = any(name in RESULT_WORDS for name in names)
    settings, kept = dict[str, Node](), list[int]()
    for at, name in enumerate(names):
        given = [row[at] for row in written.rows if row[at].value]
        # A list of books has a column of titles.
        is_one = (
            len(set(texts(given))) <= 1
            and len(names) > 1 + names_rolls(names[0]) * bool(at)
            and (name != "note" or _is_first(written, at))
        )
        if (
            name not in SETTINGS
            or not (has_result or is_one)
            or (name == "dice" and mostly_ranges(texts(given)))
        ):
            kept.append(at)
        elif given:
            settings[name] = given[0]
            notes += (
                Fault(cell.place, f'A table has one {name}, "{given[0].value}", so this is not used.')
                for cell in given
                if cell.value != given[0].value
            )
    written = written.only(kept)
    if not written.rows:
        raise fault(written.place, "This table has no rows under its header.")
    written = _bare_numbers(_result_alone(written, notes, keeps_marks) if has_result else written)
    return as_file(settings, written.headings, written.rows)


def _is_first(written: Written, at: int) -> bool:
    """A table's note is in its first row. One further down is on that row."""
    return not any(written.column(at)) or bool(written.column(at)[0])


def _result_alone(written: Written, notes: list[Fault], keeps_marks: bool) -> Written:
    """Beside a column that is plainly called "result", any other may be the author's own notes."""
    names = list(map(words_of, written.names))
    results = [at for at, name in enumerate(names) if name in RESULT_WORDS]
    rolls = [at for at, name in enumerate(names) if names_rolls(name)]
    weights = [at for at, name in enumerate(names) if name in WEIGHT_WORDS]
    marks = [at for at, name in enumerate(names) if name in Marks.model_fields and keeps_marks]
    others = [at for at in range(len(names)) if at not in (*results, *rolls, *weights, *marks)]
    is_keyed = names[0] not in COUNTER_WORDS and results[0] >= key_count(written) > 0
    if len(results) > 1 or len(rolls) > 1 or is_keyed or (others and rolls and dice_in(names[rolls[0]])):
        return written
    faults = Faults()
    for heading in (written.headings[at] for at in others):
        if not refuse_slip(
            heading, [each for each in ("roll", "weight", *SETTINGS[:3]) if each not in names], faults
        ):
            advice = f'To print several columns, give "{written.names[results[0]]}" a heading of its own.'
            notes.append(Fault(heading.place, f'The column "{heading.value}" is not used. {advice}'))
    rolls = [at for at in rolls if any(written.column(at))]
    for row in written.rows if rolls and weights else ():
        if row[rolls[0]].value and row[weights[0]].value:
            faults.add(row[0].place, "A row has a roll or a weight, not both.")
    faults.stop_if_any()
    return written.only([*(rolls or weights), *results, *marks])


def _bare_numbers(written: Written) -> Written:
    """A roll is a number, whatever format a spreadsheet shows it in."""
    rolls = [
        names_rolls(name) and (not at or words_of(name) != "range") for at, name in enumerate(written.names)
    ]
    rows = [
        [
            Node(cell.unformatted, cell.place) if is_roll and cell.unformatted else cell
            for cell, is_roll in zip(row, rolls, strict=True)
        ]
        for row in written.rows
    ]
    return replace(written, rows=rows)
