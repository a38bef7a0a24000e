"""Reading the duel table: what two grades mean for a Strike, a Counter or a shot."""

from functools import cache
from typing import NamedTuple

from generator.systems.feud.rules.kinds import GRADES, Grade
from generator.systems.feud.rules.schema import Cell, Rules, parse_cell

MISS, DEFENDED = parse_cell("Miss"), parse_cell("Def")
WILD = Cell("Wild", "Wild", False, False, False)
# A Counter that matches the attack's success.
TRADE = Cell("Both", "Both", False, False, False)


class Outcome(NamedTuple):
    cell: Cell
    attacker_hits: bool = False
    defender_hits: bool = False
    failed_counter: bool = False


def cell_for(rules: Rules, attack: Grade, defence: Grade | None) -> Cell:
    row: tuple[Cell, ...] = getattr(rules.duel, attack.lower())
    return row[GRADES.index(defence) + 1 if defence else 0]


def melee_outcome(rules: Rules, attack: Grade, defence: Grade | None, counter: bool = False) -> Outcome:
    return _in_melee(cell_for(rules, attack, defence), attack, defence, counter)


@cache
def _in_melee(cell: Cell, attack: Grade, defence: Grade | None, counter: bool) -> Outcome:
    if counter and attack == defence and attack in ("S", "CS"):
        return Outcome(TRADE, True, True)
    if cell.mishap:
        return Outcome(cell)
    if cell.side == "Atk":
        return Outcome(cell, True, failed_counter=counter and defence in ("CF", "F"))
    return Outcome(cell, defender_hits=counter and cell.side == "Def")


def shot_outcome(rules: Rules, attack: Grade, defence: Grade | None) -> Outcome:
    """A shot has to succeed before the table is read, and the most that a defender gains is safety."""
    if attack in ("CF", "F"):
        return Outcome(WILD if attack == "CF" else MISS)
    cell = cell_for(rules, attack, defence)
    if cell.mishap or cell.side == "Miss":
        return Outcome(MISS)
    return Outcome(cell, True) if cell.side == "Atk" else Outcome(DEFENDED)
