"""The measurements behind a balance report."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from statistics import fmean
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.systems.hwaet.odds.danger import Rating, rate, typical_hero, typical_heroes
from generator.systems.hwaet.odds.graph import Kind, TooLargeError
from generator.systems.hwaet.odds.policies import UNSPENT, BestPlay
from generator.systems.hwaet.odds.service import Odds, Tactic
from generator.systems.hwaet.odds.tally import Tally
from generator.systems.hwaet.rules.hero import Hero

TACTICS: tuple[Tactic, ...] = ("best", "attack", "cautious", "random")
BATTLES = 10_000
MOST_SUGGESTED_HP = 36
# Stats and bonuses are weighed against no more monsters than this, spread over the ranking.
MOST_WEIGHED = 12


class Floor(NamedTuple):
    """The least that a hero who is as good as can be at one stat wins, by opening with one action."""

    stat: str
    hero: Hero
    action: str
    victory: float
    # Whether it is the same against every monster.
    flat: bool


@dataclass(frozen=True)
class Balance:
    typical_heroes: list[Hero]
    # The most dangerous first.
    ratings: dict[str, Rating]
    # The HP nearest to the wanted chance, and the chance at that HP.
    suggestions: dict[str, tuple[int, float]]
    tallies: dict[Tactic, dict[str, Tally]]
    baseline: Hero
    # What one more point of each stat and of HP, and each stat's bonus, adds to the chance of victory.
    stat_worth: dict[str, float]
    bonus_worth: dict[str, float]
    floors: list[Floor]
    # The same for each trait, by id: a hero's against the monsters, and a monster's for those that have it.
    trait_worth: dict[str, float]

    def overall(self, tactic: Tactic) -> Tally:
        return reduce(add, self.tallies[tactic].values())

    def action_shares(self) -> dict[str, float]:
        """Each monster counts alike, however long its battles are."""
        shares = Counter[str]()
        for tally in self.tallies["best"].values():
            shares.update({action: count / tally.actions.total() for action, count in tally.actions.items()})
        return {action: share / shares.total() for action, share in shares.most_common()}


def measure(odds: Odds, wanted: float, seed: int, working_on: Callable[[str], None]) -> Balance:
    rules, heroes = odds.hwaet.rules, typical_heroes(odds.hwaet.rules)
    working_on("Rating each opponent")
    ratings = dict(
        sorted(((each, rate(odds, each)) for each in odds.hwaet.playable), key=lambda item: item[1].victory)
    )
    suggestions, tallies = {}, {tactic: dict[str, Tally]() for tactic in TACTICS}
    for monster_id in ratings:
        working_on(f"Simulating battles against {odds.hwaet.monsters[monster_id].name}")
        suggestions[monster_id] = _suggest_hp(odds, monster_id, wanted, ratings[monster_id])
        for tactic in TACTICS:
            runs = (
                odds.tally(hero, monster_id, tactic, BATTLES, Seeded(seed, number).roll(2**50))
                for number, hero in enumerate(heroes)
            )
            tallies[tactic][monster_id] = reduce(add, runs)

    weighed = list(ratings)[:: -(-len(ratings) // MOST_WEIGHED)]
    baseline = typical_hero(rules, (0.4,))

    def worth(hero: Hero) -> float:
        return fmean(
            odds.chance(hero, each).victory - odds.chance(baseline, each).victory for each in weighed
        )

    working_on("Weighing each stat")
    stat_worth = {stat: worth(_with(baseline, stat, baseline.stats[stat] + 1)) for stat in rules.stats}
    stat_worth["HP"] = worth(replace(baseline, hp=baseline.hp + 1))
    working_on("Weighing each bonus")
    bonus_worth = {bonus.stat: worth(replace(baseline, bonus=bonus.stat)) for bonus in rules.bonuses.values()}
    trait_worth = {}
    for key, trait in odds.hwaet.traits.items():
        working_on(f"Weighing {trait.name}")
        if trait.of == "hero":
            trait_worth[key] = worth(baseline.with_traits({key: trait}))
        elif owners := [each for each in ratings if key in odds.hwaet.monsters[each].traits][:MOST_WEIGHED]:
            trait_worth[key] = fmean(_worth_to_monster(odds, baseline, each, key) for each in owners)
    working_on("Looking for a way to beat everything")
    floors = [floor for stat in rules.stats if (floor := _floor(odds, stat, weighed))]
    return Balance(
        heroes, ratings, suggestions, tallies, baseline, stat_worth, bonus_worth, floors, trait_worth
    )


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


def _floor(odds: Odds, stat: str, monster_ids: list[str]) -> Floor | None:
    rules = odds.hwaet.rules
    hero = replace(_with(typical_hero(rules, (0,)), stat, rules.creation.stat_dice.highest), bonus=stat)
    by_action: dict[str, list[float]] = {}
    for monster_id in monster_ids:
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
        for action, worth in zip(graph.nodes[node].detail[0], worths.tolist(), strict=True):
            by_action.setdefault(action, []).append(worth)
    action = max(by_action, key=lambda each: min(by_action[each]))
    chances = by_action[action]
    return Floor(stat, hero, action, min(chances), len(chances) > 1 and max(chances) - min(chances) < 1e-6)
