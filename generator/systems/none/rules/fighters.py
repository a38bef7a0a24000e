"""From an entry or a rolled result to the cells that the steps need of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.engine.combinations import Ways
from generator.engine.expressions import Scalar
from generator.engine.sums import field_key
from generator.files.faults import Faults, Place, fault, nearest, unknown
from generator.files.node import Node
from generator.systems.none.rules.cells import Patterns, dice_in, is_blank
from generator.systems.none.rules.steps import Need

LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Fighter:
    name: str
    # By key, just those that the steps use.
    cells: Mapping[str, Scalar]


class Band(NamedTuple):
    """Foes of one kind."""

    fighter: Fighter
    # How many come at once.
    numbers: Ways


@dataclass(frozen=True)
class Casting:
    """How one side's cells are read."""

    # "heroes" or "foes".
    side: str
    needs: Mapping[str, Need]
    defaults: Mapping[str, str] = field(default_factory=dict)
    patterns: Mapping[str, Patterns] = field(default_factory=dict)

    @staticmethod
    def read(
        side: str, needs: Mapping[str, Need], node: Node, known: Collection[str], whose: str
    ) -> "Casting":
        """`node` has the side's `defaults` and `read`. Every name must be `known`, or come from those."""
        faults, defaults, patterns = Faults(), {}, {}
        for name, child in (node.child("read") or Node({}, node.place)).entries().items():
            with faults.gathering(), child.blamed():
                if field_key(name) not in known:
                    raise ValueError(unknown(f"{whose} called", name, known))
                patterns[field_key(name)] = Patterns.parse([text for text, _ in child.texts()])
        for name, child in (node.child("defaults") or Node({}, node.place)).entries().items():
            with faults.gathering(), child.blamed():
                defaults[key := field_key(name)] = str(child.value)
                if key not in needs:
                    raise ValueError(_unused(name, side, needs))
                if needs[key].as_number:
                    _refuse_words(f'The default for "{name}"', defaults[key])
        found = {key for each in patterns.values() for keys in each.keys for key in keys}
        faults.stop_if_any()
        for key in (key for key in needs if key not in (*known, *defaults, *found)):
            typed, message = needs[key].typed, unknown(f"{whose} called", needs[key].typed, known)
            if needs[key].may_be_words:
                message += f' If you mean those very words, put quotes round them: "{typed}".'
            elif not nearest(typed, known):
                message += (
                    " If you call it something else, use your name for it here. If not, add it there, "
                    f"or give it with `defaults` or `read` under `{side}`."
                )
            faults.add(needs[key].place, message)
        faults.stop_if_any()
        return Casting(side, needs, defaults, patterns)

    @property
    def sources(self) -> set[str]:
        """The keys of the columns that it may read."""
        return {*self.needs, *self.patterns}

    def cells(self, given: Mapping[str, Scalar], blank: Scalar | None = None) -> dict[str, Scalar]:
        """Those that are `given`, found in them, or have defaults. With no `blank`, an empty one is no number."""
        found = dict(given)
        for key, patterns in self.patterns.items():
            found |= patterns.found_in(given.get(key, ""))
        cells = {}
        for key, need in self.needs.items():
            if is_blank(cell := found.get(key, "")):
                cell = self.defaults.get(key, blank if blank is not None and need.as_number else "")
            if need.as_number and cell == "":
                raise ValueError(self._lacking(key, given))
            if need.as_number:
                _refuse_words(f'"{need.typed}"', cell)
            cells[key] = cell
        return cells

    def _lacking(self, key: str, given: Mapping[str, Scalar]) -> str:
        typed, said = self.needs[key].typed, f'"{self.needs[key].typed}" is empty.'
        for column, patterns in self.patterns.items():
            if any(key in each for each in patterns.keys):
                said = f'No pattern finds "{typed}" in its {column}, which says "{_quoted(given.get(column, ""))}".'
        skip = " If it never fights, list it there under `skip`." * (self.side == "foes")
        advice = f"You can give one in battle.yaml, with `defaults` under `{self.side}`."
        return f"{said} A battle needs a number. {advice}{skip}"

    def fighter(
        self, name: str, given: Mapping[str, Scalar], place: Place, blank: Scalar | None = None
    ) -> Fighter:
        try:
            return Fighter(name, self.cells(given, blank))
        except ValueError as error:
            raise fault(place, f"{name}: {error}") from None


def _refuse_words(what: str, cell: Scalar) -> None:
    try:
        dice_in(cell)
    except ValueError as error:
        advice = "Write one number or one roll, or say which part to take with `read` in battle.yaml."
        raise ValueError(f'{what} says "{_quoted(cell)}". {error} {advice}') from None


def _quoted(cell: Scalar) -> str:
    return str(cell) if len(str(cell)) <= LONGEST_QUOTE else f"{str(cell)[:LONGEST_QUOTE]}…"


def _unused(name: str, side: str, needs: Mapping[str, Need]) -> str:
    meant = nearest(name, (each.typed for each in needs.values()))
    return f'No step uses "{name}" of the {side}.' + (f' Did you mean "{meant}"?' if meant else "")
