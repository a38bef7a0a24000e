"""A collection's spreadsheet, of whose columns nothing is known beforehand."""

from pathlib import Path

from generator.files.faults import Place, fault
from generator.files.grid import Grid
from generator.files.names import fold
from generator.files.node import Node
from generator.files.sheets import HEADER_WITHIN, Columns, readings, sheet_under
from generator.game.collections.records import NAME_KEYS, Record, column_key
from generator.game.folders import Folders
from generator.game.named_rows import without_total

ANY_COLUMNS = Columns((), (), numbers=("copies",), others=True)


def sheet_records(folders: Folders, path: Path) -> tuple[list[str], list[Record]]:
    """Its headings, and its rows."""
    grids, notes = readings(path, folders.language, lambda grid: 1 + _is_named(grid[_header(grid)]))
    if not (grid := max(filter(None, grids), key=_merit, default=None)):
        raise fault(Place(path), "This sheet is empty. It needs a row of headings, and a row for each entry.")
    sheet = sheet_under(path, grid, _header(grid), ANY_COLUMNS, notes)
    folders.notes += sheet.notes
    labels = list(sheet.headings)
    named = next((each for key in NAME_KEYS for each in labels if column_key(each) == key), None)
    named = named or next(iter(labels), "")

    def record(row: Node) -> Record:
        cells = row.entries()
        name = str(cells[named].value) if named in cells else ""
        return Record(row.place, name, {key: each for key, each in cells.items() if key != named})

    records = list(map(record, without_total(sheet.records, named, folders.notes)))
    return [each for each in labels if each != named], records


def _filled(row: list[Node]) -> int:
    return sum(bool(cell.value) for cell in row)


def _is_named(row: list[Node]) -> bool:
    return any(fold(str(cell.value)) in NAME_KEYS for cell in row)


def _header(grid: Grid) -> int:
    """Titles and remarks may stand above it, and they fill fewer cells."""
    counts = [_filled(row) for row in grid[:HEADER_WITHIN]]
    for at, count in enumerate(counts):
        if _is_named(grid[at]) and count > max(counts[:at], default=0):
            return at
    usual = sorted(counts)[len(counts) // 2]
    top = next(at for at, count in enumerate(counts) if count >= min(usual, max(2, usual - 1)))
    # A row that heads groups of columns has gaps, and the true headings below it hold no numbers.
    is_above = counts[top] < usual and not any(str(cell.value)[:1].isdigit() for cell in grid[top + 1])
    return top + is_above


def _merit(grid: Grid) -> tuple[bool, int, int]:
    """The right separator parts the most rows as it parts their headings."""
    header, *rows = grid[_header(grid) :]
    fitting = sum(1 < len(row) <= len(header) for row in (header, *rows))
    return _is_named(header), fitting, -sum(_filled(row[len(header) :]) for row in rows)
