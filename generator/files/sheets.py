"""A spreadsheet as people save it, read into one record a row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.files.faults import Fault, Faults, Place, fault, nearest
from generator.files.grid import Grid, csv_readings, xlsx_tabs
from generator.files.names import fold
from generator.files.node import Node

HEADER_WITHIN = 30


@dataclass(frozen=True)
class Columns:
    required: Sequence[str]
    optional: Sequence[str]
    # Turns a row of folded headings into column names, where a kind of sheet has other ways to say them.
    rename: Callable[[list[str]], list[str]] = list


@dataclass(frozen=True)
class Sheet:
    headings: dict[str, Node]
    # Each has the cells that are not empty, by column name.
    records: list[Node]
    notes: list[Fault]


def read_sheet(path: Path, columns: Columns, language: str = "en") -> Sheet:
    if path.suffix.lower() == ".xlsx":
        tabs = xlsx_tabs(path)
        usable = [name for name, grid in tabs.items() if _header(grid, columns) is not None]
        if len(usable) > 1:
            raise fault(
                Place(path),
                f"The tabs {' and '.join(usable)} could each be meant. Keep one, or hide the others.",
            )
        grids = [tabs[name] for name in usable or tabs]
    else:
        grids = csv_readings(path, language)
    grid = max(grids, key=lambda each: _merit(each, columns), default=[])
    if (top := _header(grid, columns)) is None:
        raise _no_header(path, grids, columns)
    return _sheet(grid[top], grid[top + 1 :], columns)


def _names(row: list[Node], columns: Columns) -> list[str]:
    return columns.rename([fold(str(cell.value).replace("%", "100")).replace("-", "_") for cell in row])


def _header(grid: Grid, columns: Columns) -> int | None:
    """Titles and remarks may stand above it."""
    rows = enumerate(grid[:HEADER_WITHIN])
    return next((index for index, row in rows if set(columns.required) <= set(_names(row, columns))), None)


def _merit(grid: Grid, columns: Columns) -> tuple[int, int]:
    """The right separator finds the most columns, and leaves the fewest cells outside them."""
    if (top := _header(grid, columns)) is None:
        return 0, 0
    known = set(_names(grid[top], columns)) & {*columns.required, *columns.optional}
    return len(known), -sum(bool(cell.value) for row in grid[top:] for cell in row[len(grid[top]) :])


def _no_header(path: Path, grids: list[Grid], columns: Columns) -> Exception:
    rows = [row for grid in grids for row in grid[:HEADER_WITHIN]]
    best = max(rows, key=lambda row: len(set(_names(row, columns)) & set(columns.required)), default=[])
    missing = [name for name in columns.required if name not in _names(best, columns)]
    message = f"This sheet needs a header row with the columns {', '.join(columns.required)}."
    if len(missing) < len(columns.required):
        message += f" It lacks {', '.join(missing)}."
    return fault(Place(path, best[0].place.line if best else None), message)


def _sheet(header: list[Node], rows: Grid, columns: Columns) -> Sheet:
    faults, notes = Faults(), []
    names, known = _names(header, columns), [*columns.required, *columns.optional]
    headings: dict[str, Node] = {}
    for name, cell in zip(names, header, strict=True):
        if name in headings:
            faults.add(
                cell.place, f'The column "{cell.value}" is also in {headings[name].place.cell}. Keep one.'
            )
        elif name in known:
            headings[name] = cell
        elif match := nearest(name, [each for each in known if each not in names]):
            faults.add(cell.place, f'The column "{cell.value}" is not known. Did you mean "{match}"?')
        elif name:
            notes.append(
                Fault(
                    cell.place, f'The column "{cell.value}" is not used. Those that are: {", ".join(known)}.'
                )
            )
    records = []
    for row in rows:
        if _names(row, columns) == names:
            continue
        if stray := [cell for cell in row[len(header) :] if cell.value]:
            faults.add(
                stray[0].place,
                'This cell is under no heading. Text with a comma in it needs "quotes" around it.',
            )
        cells = {
            name: cell for name, cell in zip(names, row, strict=False) if name in headings and cell.value
        }
        if cells:
            records.append(Node(cells, Place(row[0].place.file, row[0].place.line)))
    faults.stop_if_any()
    return Sheet(headings, records, notes)
