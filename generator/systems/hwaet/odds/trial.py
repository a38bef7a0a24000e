"""All that a balance report measures against one monster."""

from dataclasses import replace
from functools import reduce
from operator import add
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.danger import Rating, rate, typical_hero, typical_heroes
from generator.systems.hwaet.odds.graph import Kind, TooLargeError
from generator.systems.hwaet.odds.policies import UNSPENT, BestPlay
from generator.systems.hwaet.odds.service import Odds, Tactic
from generator.systems.hwaet.odds.tally import Tally
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.schema import Rules

TACTICS: tuple[Tactic, ...] = ("best", "attack", "cautious", "random")
MOST_SUGGESTED_HP = 36

# "stat", "bonus" or "trait", and which. HP counts as a stat.
Betterment = tuple[str, str]


class Trial(NamedTuple):
    """What is to be measured against one monster."""

    monster_id: str
    rating: Rating
    # Whether stats, bonuses and the heroes' traits are weighed against it, and which of its own traits are.
    is_weighed: bool
    traits: list[str]


class Results(NamedTuple):
    suggestion: tuple[int, float]
    tallies: dict[Tactic, Tally]
    # What each of the hero's betterments adds to the chance of victory, and each of the monster's own traits.
    gains: dict[Betterment, float]
    trait_worth: dict[str, float]
    # For a hero who is as good as can be at each stat, the chance after each first action, if there is one.
    openings: dict[str, dict[str, float] | None]


def run_trial(odds: Odds, wanted: float, battles: int, seed: int, trial: Trial) -> Results:
    rules, monster_id = odds.hwaet.rules, trial.monster_id
    heroes = [(hero, Seeded(seed, number).roll(2**50)) for number, hero in enumerate(typical_heroes(rules))]
    baseline, bettered = baseline_hero(rules), _bettered(odds.hwaet) if trial.is_weighed else {}
    return Results(
        _suggest_hp(odds, monster_id, wanted, trial.rating),
        {
            tactic: reduce(add, (odds.tally(hero, monster_id, tactic, battles, own) for hero, own in heroes))
            for tactic in TACTICS
        },
        {
            key: odds.chance(hero, monster_id).victory - odds.chance(baseline, monster_id).victory
            for key, hero in bettered.items()
        },
        {key: _worth_to_monster(odds, baseline, monster_id, key) for key in trial.traits},
        {
            stat: _openings(odds, expert_hero(rules, stat), monster_id)
            for stat in rules.stats
            if trial.is_weighed
        },
    )


def baseline_hero(rules: Rules) -> Hero:
    return typical_hero(rules, (0.4,))


def _bettered(hwaet: Hwaet) -> dict[Betterment, Hero]:
    rules, hero = hwaet.rules, baseline_hero(hwaet.rules)
    return {
        **{("stat", stat): _with(hero, stat, hero.stats[stat] + 1) for stat in rules.stats},
        ("stat", "HP"): replace(hero, hp=hero.hp + 1),
        **{("bonus", each.stat): replace(hero, bonus=each.stat) for each in rules.bonuses.values()},
        **{
            ("trait", key): hero.with_traits({key: each})
            for key, each in hwaet.traits.items()
            if each.of == "hero"
        },
    }


def _worth_to_monster(odds: Odds, hero: Hero, monster_id: str, trait: str) -> float:
    hwaet, monster = odds.hwaet, odds.hwaet.monsters[monster_id]
    bare = monster.with_hp(monster.hp - min(hwaet.traits[trait].hp, monster.stages[0].hp - 1))
    bare = bare.model_copy(update={"traits": tuple(each for each in monster.traits if each != trait)})
    without = odds.of(replace(hwaet, monsters={monster_id: bare}))
    return odds.chance(hero, monster_id).victory - without.chance(hero, monster_id).victory


def _with(hero: Hero, stat: str, value: int) -> Hero:
    return replace(hero, stats={**hero.stats, stat: value})


def _suggest_hp(odds: Odds, monster_id: str, wanted: float, now: Rating) -> tuple[int, float]:
    """Steps from the monster's own HP for as long as that brings the chance nearer."""
    hp, victory = odds.hwaet.monsters[monster_id].hp, now.victory
    step, most = (1 if victory > wanted else -1), max(hp, MOST_SUGGESTED_HP)
    best, least = (hp, victory), 1 + max(odds.hwaet.monsters[monster_id].floors, default=0)
    while now.exact and least <= (hp := hp + step) <= most and (victory - wanted) * step > 0:
        _, victory, is_exact = rate(odds, monster_id, hp)
        if not is_exact:
            break
        # Less than a tenth of a point is not worth a change.
        if abs(victory - wanted) < abs(best[1] - wanted) - 0.001:
            best = hp, victory
    return best


def expert_hero(rules: Rules, stat: str) -> Hero:
    return replace(_with(typical_hero(rules, (0,)), stat, rules.creation.stat_dice.highest), bonus=stat)


def _openings(odds: Odds, hero: Hero, monster_id: str) -> dict[str, float] | None:
    try:
        solution = odds.solution(hero, monster_id, hp := odds.hwaet.monsters[monster_id].hp)
    except TooLargeError:
        return None
    graph, column = solution.arrays.graph, solution.arrays.ledgers.column(hero.hp, hp)
    node = graph.entries[0]
    while graph.nodes[node].kind is Kind.SPEND:
        node = graph.nodes[node].children[1]
    if graph.nodes[node].kind is not Kind.CHOOSE:
        # A trait acts before the first choice, so there is no one way to open.
        return None
    worths = BestPlay(solution).worths(node, UNSPENT)[:, 0, 0, column]
    return dict(zip(graph.nodes[node].detail[0], worths.tolist(), strict=True))
