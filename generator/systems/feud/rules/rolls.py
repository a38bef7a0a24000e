"""Tests, Saves and opposed Tests."""

from typing import NamedTuple

from generator.engine.chance import Chance
from generator.systems.feud.rules.kinds import GRADES, Flip, Grade
from generator.systems.feud.rules.schema import Percentiles

ORACLE: dict[Grade, str] = {"CS": "yes_and", "S": "yes", "F": "no", "CF": "no_and"}


class Percentile(NamedTuple):
    target: int
    face: int
    # The number that counts: the face, or the face flipped.
    kept: int
    grade: Grade
    flip: Flip | None = None

    @property
    def passed(self) -> bool:
        return self.grade in ("S", "CS")


class Causes(NamedTuple):
    """What a person brings to a Save, in points added to the dice."""

    tear: int = 0
    weary: int = 0
    # By the name of each reputation that applies.
    fame: tuple[tuple[str, int], ...] = ()

    @property
    def penalty(self) -> int:
        return self.tear + self.weary + (sum([points for _, points in self.fame]) if self.fame else 0)


class SaveRoll(NamedTuple):
    target: int
    faces: tuple[int, ...]
    penalty: int
    causes: Causes = Causes()

    @property
    def total(self) -> int:
        return sum(self.faces) + self.penalty

    @property
    def passed(self) -> bool:
        return saves(self.total, self.target)


def saves(total: int, target: int) -> bool:
    return total <= target


def grade(rules: Percentiles, face: int, target: int) -> Grade:
    critical = face % rules.crit_every == 0
    if (face <= target and face < rules.always_fails) or face <= rules.always_succeeds:
        return "CS" if critical else "S"
    return "CF" if critical else "F"


def read_test(rules: Percentiles, face: int, target: int, flip: Flip | None = None) -> Percentile:
    natural = grade(rules, face, target)
    if flip and natural in ("F", "S"):
        flipped = face % 10 * 10 + face // 10 % 10 or 100
        other = grade(rules, flipped, target)
        if other != natural and (GRADES.index(other) > GRADES.index(natural)) == (flip == "advantage"):
            return Percentile(target, face, flipped, other, flip)
    return Percentile(target, face, face, natural, flip)


def roll_test(rules: Percentiles, chance: Chance, target: int, flip: Flip | None = None) -> Percentile:
    return read_test(rules, chance.roll(100), target, flip)


def feud(first: Grade, second: Grade) -> str:
    if first == second:
        return "draw"
    return "first" if GRADES.index(first) > GRADES.index(second) else "second"


def sixes(chance: Chance, count: int) -> tuple[int, ...]:
    """A handful of six-sided dice."""
    faces: tuple[int, ...] = ()
    for _ in range(count):
        faces += (chance.roll(6),)
    return faces


def roll_save(chance: Chance, dice: int, target: int, causes: Causes, more: int = 0) -> SaveRoll:
    return SaveRoll(target, sixes(chance, dice), causes.penalty + more, causes)
