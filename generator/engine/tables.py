"""Random tables: rows under the totals of real dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.chance import Chance
from generator.engine.dice import Dice

# What a player has in the bag. The last two are d10s read as digits.
REAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100", "d666", "d1000", "d10000")

_RANGE = re.compile(r"(?P<low>-?\d{1,9})\s*(?:(?P<upwards>\+)|(?:[-–—]|to)\s*(?P<high>-?\d{1,9}))?", re.ASCII)


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return span_text(self.low, self.high)


@dataclass(frozen=True)
class RandomTable:
    """A total with no row means "roll again"; only a plain list leaves such totals."""

    id: str
    title: str
    note: str
    dice: Dice
    rows: tuple[Row, ...]

    def row_for(self, total: int) -> Row | None:
        return next((row for row in self.rows if row.low <= total <= row.high), None)

    def roll(self, chance: Chance) -> tuple[int, Row]:
        while True:
            total = self.dice.roll(chance).total
            if row := self.row_for(total):
                return total, row

    def spare_totals(self) -> list[int]:
        return [total for total in self.dice.totals if total > self.rows[-1].high]


def span_text(low: int, high: int) -> str:
    return (str(low) if low == high else f"{low}–{high}").replace("-", "−")


def parse_range(typed: str, dice: Dice) -> tuple[int, int]:
    """A row's totals as books print them: 4, 1-2, 01–05, 95–00, 7+."""
    found = _RANGE.fullmatch(typed.strip().replace("−", "-"))
    if not found:
        raise ValueError(f'"{typed}" is not a roll. Write a number such as 4, or a range such as 1-2 or 7+.')

    def total(digits: str) -> int:
        return 10 ** len(digits) if re.fullmatch("00+", digits) and dice.lowest > 0 else int(digits)

    low = total(found["low"])
    high = max(low, dice.highest) if found["upwards"] else total(found["high"] or found["low"])
    if low > high:
        raise ValueError(f'"{typed}" runs backwards. Write the lower number first.')
    if low < dice.lowest or high > dice.highest or not any(low <= each <= high for each in dice.totals):
        raise ValueError(f'{dice} cannot roll "{typed}": it gives {span_text(dice.lowest, dice.highest)}.')
    return low, high


def dice_for(rows: int) -> Dice:
    """The real dice for a plain list: ones that share out evenly, or else the smallest that cover it."""
    covering = (dice for dice in map(Dice.parse, REAL_DICE) if len(dice.totals) >= rows)
    smallest = next(covering, None)
    if smallest is None:
        raise ValueError(f"A table of {rows:,} rows is more than {REAL_DICE[-1]} can cover.")
    handy = [smallest, *(dice for dice in map(Dice.parse, REAL_DICE[:8]) if len(dice.totals) >= rows)]
    return next((dice for dice in handy if len(dice.totals) % rows == 0), smallest)


def spread(texts: Sequence[str], dice: Dice) -> tuple[Row, ...]:
    """A plain list laid over the totals in equal shares."""
    share = len(dice.totals) // len(texts)
    if not share:
        raise ValueError(f"{dice} has {len(dice.totals)} results, too few for these {len(texts)} rows.")
    return tuple(
        Row(dice.totals[index * share], dice.totals[(index + 1) * share - 1], text)
        for index, text in enumerate(texts)
    )
