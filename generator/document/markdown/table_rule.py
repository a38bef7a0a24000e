"""Pipe tables. markdown-it's own rule drops the cells that a row has beyond the head's, and refuses a table
whose line of dashes is a cell out, which Jekyll and Obsidian's editors let pass."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine

MOST_ROWS = 20_000
TOO_LONG = f"This table is over the limit of {MOST_ROWS:,} rows, so it is left out. Split it."
_DASHES = re.compile(r"(?!- )(?=.*-)[|:-][|: \t-]+")
_ALIGNS = {(True, True): "center", (True, False): "left", (False, True): "right", (False, False): ""}


def _cells(typed: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(typed.strip())]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _is_row(state: StateBlock, line: int, end: int) -> bool:
    return line < end and state.sCount[line] >= state.blkIndent and not state.is_code_block(line)


def table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not (_is_row(state, line + 1, end) and _DASHES.fullmatch(rule := getLine(state, line + 1))):
        return False
    typed, dashes = getLine(state, line), _cells(rule)
    head = _cells(typed) if "|" in typed and not state.is_code_block(line) else []
    if not head or not (len(head) == len(dashes) or typed[0] == rule[0] == "|"):
        return False
    if silent:
        return True
    state.line = _end_of_rows(state, line + 2, end)
    if len(rows := range(line + 2, state.line)) > MOST_ROWS:
        state.push("long_table", "", 0).map = [line, line + 1]
        return True
    aligns = [_ALIGNS[each.startswith(":"), each.endswith(":")] for each in dashes]
    state.push("table_open", "table", 1).map = [line, line + 1]
    _row(state, line, "th", aligns, len(head))
    for row in rows:
        _row(state, row, "td", aligns, len(head))
    state.push("table_close", "table", -1)
    return True


def _end_of_rows(state: StateBlock, line: int, end: int) -> int:
    outer, state.parentType = state.parentType, "table"
    enders = state.md.block.ruler.getRules("blockquote")
    while _is_row(state, line, end) and getLine(state, line).strip():
        if any(rule(state, line, end, True) for rule in enders):
            break
        line += 1
    state.parentType = outer
    return line


def _row(state: StateBlock, line: int, tag: str, aligns: list[str], width: int) -> None:
    cells = _cells(getLine(state, line))
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    state.push("tr_open", "tr", 1).map = [line, line + 1]
    for at, typed in enumerate(cells):
        extra = {"extra": ""} if at >= width else {}
        state.push(f"{tag}_open", tag, 1).attrs = {"align": aligns[at] if at < len(aligns) else "", **extra}
        token = state.push("inline", "", 0)
        token.map, token.content, token.children = [line, line + 1], typed, []
        state.push(f"{tag}_close", tag, -1)
    state.push("tr_close", "tr", -1)
