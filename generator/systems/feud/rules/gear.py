"""Gear as the rules use it, worked out once from the price lists."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TypeVar

from generator.files.faults import unknown
from generator.files.names import fold
from generator.systems.feud.rules.kinds import WEIGHTS, Harm, half_up
from generator.systems.feud.rules.price_lists import MeleeRow, PriceLists, RangedRow
from generator.systems.feud.rules.schema import Rules

UNARMED = "unarmed"
THROWN_MELEE = "thrown-melee"
BANDAGES = "bandages"
LONG_REACH = 2


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    cost: int
    load: Fraction


@dataclass(frozen=True)
class Missile:
    row: RangedRow
    # Weights are places in WEIGHTS, so that "one heavier" is a sum.
    weight: int
    harm: Harm
    thrown: bool

    def range(self, body: int) -> int:
        return _range(self.row.range, body)


@cache
def _range(written: str, body: int) -> int:
    if written.isdigit():
        return int(written)
    return max(1, half_up(Fraction(body, int(written.partition("/")[2] or 1))))


@dataclass(frozen=True)
class Weapon(Item):
    melee: MeleeRow
    weight: int
    harm: Harm
    # What counts when it meets another weapon.
    heft: int
    shield: bool
    missile: Missile | None

    @property
    def reach(self) -> int:
        return LONG_REACH if self.melee.long else 1

    @property
    def shoots(self) -> bool:
        return self.missile is not None and not self.missile.thrown

    @property
    def two_hands(self) -> bool:
        return self.missile is not None and self.missile.row.two_hands


@dataclass(frozen=True)
class Armour(Item):
    ac: int
    bludgeoning: int
    icon: str

    def against(self, harm: Harm) -> int:
        return self.ac + self.bludgeoning * (harm == "bludgeoning")


@dataclass(frozen=True)
class Helm(Item):
    piece: Armour
    liner: bool
    reputation: str


@dataclass(frozen=True)
class Supply(Item):
    bundle: int
    mount: bool


Kind = TypeVar("Kind", bound=Item)


class Gear:
    def __init__(self, lists: PriceLists, rules: Rules, helm_name: Callable[[str, str], str]) -> None:
        self.lists, self._rules = lists, rules
        self.weapons = {each.id: each for each in self._weapons()}
        self.armour = {
            key: Armour(key, row.name, row.cost, row.load, row.ac, row.bludgeoning, row.icon)
            for key, row in lists.armour.items()
        }
        self.helms = {each.id: each for each in self._helms(helm_name)}
        self.supplies = {
            key: Supply(key, row.name, row.cost, row.load, row.bundle, row.mount)
            for key, row in (lists.supplies | lists.livestock).items()
        }
        self.unarmed = self.weapons[UNARMED]
        self.items: dict[str, Item] = {**self.supplies, **self.helms, **self.armour, **self.weapons}

    def _weapons(self) -> Iterator[Weapon]:
        lists, weights = self.lists, self._rules.weights
        for key, row in (lists.melee | lists.shields).items():
            weight, harm = WEIGHTS.index(row.hits_as or row.type), _best(row.damage)
            flight = lists.ranged.get(key) or lists.ranged.get(THROWN_MELEE)
            missile = Missile(flight, weight, harm, True) if flight else None
            if flight and flight.type:
                missile = Missile(flight, WEIGHTS.index(flight.type), _best(flight.damage), True)
            load, heft = Fraction(weights[row.carried_as or row.type].load), weights[row.type].load
            shield, thrown = key in lists.shields, None if key == UNARMED else missile
            yield Weapon(key, row.name, row.cost, load, row, weight, harm, heft, shield, thrown)
        for key, shot in lists.ranged.items():
            if shot.type and key not in lists.melee:
                swung = MeleeRow(
                    name=shot.name,
                    attack=0,
                    defence=0,
                    type=WEIGHTS[0],
                    cost=shot.cost,
                    damage=("bludgeoning",),
                    icon=shot.icon,
                )
                missile = Missile(shot, WEIGHTS.index(shot.type), _best(shot.damage), False)
                load, heft = Fraction(weights[shot.type].load), weights[swung.type].load
                yield Weapon(key, shot.name, shot.cost, load, swung, 0, "bludgeoning", heft, False, missile)

    def _helms(self, name_of: Callable[[str, str], str]) -> Iterator[Helm]:
        for form_id, form in self.lists.helm_forms.items():
            for material_id in form.materials:
                made_of = self.lists.helm_materials[material_id]
                key, name = f"{material_id}-{form_id}", name_of(made_of.name, form.name)
                item = (key, name, half_up(made_of.cost * form.cost), made_of.load * form.load)
                piece = Armour(*item, max(0, made_of.ac + form.ac), made_of.bludgeoning, made_of.icon)
                yield Helm(*item, piece, made_of.liner, form.reputation)


def lookup(typed: str, among: Mapping[str, Kind]) -> Kind | None:
    """An item given by id or by name."""
    wanted = fold(typed)
    return among.get(wanted) or next((each for each in among.values() if fold(each.name) == wanted), None)


def find(kind: str, typed: str, among: Mapping[str, Kind]) -> Kind:
    if (found := lookup(typed, among)) is None:
        raise ValueError(unknown(kind, typed, (each.name for each in among.values())))
    return found


def _best(harms: tuple[Harm, ...]) -> Harm:
    """Slashing is never worse than the others, and bludgeoning never better."""
    return min(harms, key=("slashing", "piercing", "bludgeoning").index)
