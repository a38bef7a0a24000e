"""Exact chances, found by putting every face of the dice through the rules that play uses."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from math import comb
from typing import TypeVar

from generator.systems.feud.rules.duel_table import Outcome, melee_outcome, shot_outcome
from generator.systems.feud.rules.kinds import GRADES, Aim, Flip, Grade, Weight
from generator.systems.feud.rules.rolls import read_test, saves
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.wounds import after_armour, aimed, kept_die, last_face, located

T = TypeVar("T")
U = TypeVar("U")
Odds = dict[T, Fraction]


def evenly(results: Iterable[T]) -> Odds[T]:
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def merged(weighted: Iterable[tuple[T, Fraction]]) -> Odds[T]:
    odds: Odds[T] = {}
    for result, chance in weighted:
        if chance:
            odds[result] = odds.get(result, Fraction()) + chance
    return odds


def grouped(odds: Mapping[T, Fraction], key: Callable[[T], U]) -> Odds[U]:
    return merged((key(result), chance) for result, chance in odds.items())


def grade_odds(rules: Rules, target: int, flip: Flip | None = None) -> Odds[Grade]:
    odds = evenly(read_test(rules.test, face, target, flip).grade for face in range(1, 101))
    return {grade: odds[grade] for grade in GRADES if grade in odds}


def save_odds(dice: int, target: int, penalty: int = 0) -> Fraction:
    ways = Counter({penalty: 1})
    for _ in range(dice):
        ways = sum((Counter({at + face: n for at, n in ways.items()}) for face in range(1, 7)), Counter())
    return Fraction(sum(count for total, count in ways.items() if saves(total, target)), 6**dice)


def duel_odds(
    rules: Rules,
    attack: Mapping[Grade, Fraction],
    defence: Mapping[Grade, Fraction] | None,
    counter: bool = False,
    shot: bool = False,
) -> Odds[Outcome]:
    answers: list[tuple[Grade | None, Fraction]] = [*defence.items()] if defence else [(None, Fraction(1))]
    return merged(
        (shot_outcome(rules, mine, theirs) if shot else melee_outcome(rules, mine, theirs, counter), p * q)
        for mine, p in attack.items()
        for theirs, q in answers
    )


def kept_die_odds(rules: Rules, weight: Weight) -> Odds[int]:
    row = rules.weights[weight]
    return evenly(kept_die(row, faces) for faces in product(range(1, 7), repeat=row.dice))


def wound_odds(rules: Rules, weight: Weight, bonus: int, ac: int) -> Odds[tuple[str, int]]:
    """Of each injury together with its Wear."""
    each = Fraction(7 - rules.armour_saves_on, 6)
    return merged(
        (
            after_armour(rules, kept + bonus, saved),
            p * comb(ac, saved) * each**saved * (1 - each) ** (ac - saved),
        )
        for kept, p in kept_die_odds(rules, weight).items()
        for saved in range(ac + 1)
    )


def injury_odds(rules: Rules, weight: Weight, bonus: int, ac: int) -> Odds[str]:
    odds = grouped(wound_odds(rules, weight, bonus, ac), lambda wound: wound[0])
    return {injury: odds[injury] for injury in rules.injuries if injury in odds}


def location_odds(rules: Rules, aim: Aim) -> Odds[str]:
    faces = range(1, last_face(rules.locations) + 1)
    return evenly(located(rules.locations, aimed(rules, face, aim)) for face in faces)
