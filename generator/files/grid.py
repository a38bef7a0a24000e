"""The cells of a CSV or XLSX file, as text with their places."""

import csv
import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from generator.files.faults import FaultError, Place, fault
from generator.files.node import Node
from generator.files.text import read_bytes, read_text, refuse_control_codes

SHEETS = (".csv", ".tsv", ".xlsx")
MOST_ROWS = 20_000
MOST_COLUMNS = 100
LARGEST_UNPACKED = 100_000_000
DELIMITERS = ",;\t|"
_END = "\x1a"

# Rows of cells. Empty rows are left out.
Grid = list[list[Node]]


def csv_readings(path: Path, language: str) -> list[Grid]:
    """The file as each separator would part it. Its header row tells which is meant."""
    text = read_text(path, language)
    return [list(_csv_rows(text, delimiter, path)) for delimiter in DELIMITERS]


def xlsx_tabs(path: Path) -> dict[str, Grid]:
    from openpyxl import load_workbook

    content = BytesIO(read_bytes(path))
    try:
        if sum(part.file_size for part in ZipFile(content).infolist()) > LARGEST_UNPACKED:
            raise fault(Place(path), f"This unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB.")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(content, read_only=True, data_only=True)
            return {
                tab.title: list(_tab_rows(tab, path))
                for tab in book.worksheets
                if tab.sheet_state == "visible"
            }
    except FaultError:
        raise
    # A damaged workbook can fail in the zip, in the XML or in openpyxl, each with errors of its own.
    except Exception:
        raise fault(
            Place(path), "This is not an Excel workbook, or it has a password. Save it again as .xlsx."
        ) from None


def _csv_rows(text: str, delimiter: str, path: Path) -> Iterator[list[Node]]:
    # A last line of our own shows whether a quote was left open: if so, it ends up inside a cell.
    reader = csv.reader(StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for count, cells in enumerate(reader):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise csv.Error
            _check_size(count, Place(path, line))
            if any(map(str.strip, cells)):
                yield [_cell(cell, path, line, column) for column, cell in enumerate(cells[:MOST_COLUMNS])]
            line = reader.line_num + 1
    except csv.Error:
        if delimiter == max(DELIMITERS, key=text.count):
            raise fault(
                Place(path, line), 'A " here is never closed, so it swallows the rows below it.'
            ) from None


def _tab_rows(tab: Any, path: Path) -> Iterator[list[Node]]:
    tab.reset_dimensions()
    for line, cells in enumerate(tab.iter_rows(max_col=MOST_COLUMNS), 1):
        row = []
        for column, cell in enumerate(cells if any(each.value is not None for each in cells) else ()):
            _check_size(line, Place(path, line))
            row.append(_cell(_shown(cell.value), path, line, column))
            if cell.data_type == "e":
                raise fault(row[-1].place, f"This cell shows the error {cell.value}. Mend its formula.")
        if any(cell.value for cell in row):
            yield row


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date):
        return value.strftime("%d-%b-%Y")
    if isinstance(value, time | timedelta):
        return str(value).removesuffix(":00")
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r", "")


def _cell(text: str, path: Path, line: int, column: int) -> Node:
    letters = (chr(ord("A") + column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
    place = Place(path, line, letters)
    refuse_control_codes(text, place)
    # A whole number, as a column in Excel's scientific format saves it.
    scientific = re.fullmatch(r"\d(\.\d+)?E\+0\d", text) and float(text).is_integer()
    return Node(str(int(float(text))) if scientific else text.strip(), place)


def _check_size(rows: int, place: Place) -> None:
    if rows > MOST_ROWS:
        raise fault(place, f"This sheet has more than the limit of {MOST_ROWS:,} rows.")
