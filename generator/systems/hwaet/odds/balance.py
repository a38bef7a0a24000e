"""The measurements behind a balance report."""

from collections import Counter
from dataclasses import dataclass
from functools import partial, reduce
from operator import add
from statistics import fmean
from typing import NamedTuple

from generator.engine.cores import map_on_cores
from generator.engine.progress import Progress
from generator.systems.hwaet.odds.danger import Rating, rate, typical_heroes
from generator.systems.hwaet.odds.service import Odds, Tactic
from generator.systems.hwaet.odds.tally import Tally
from generator.systems.hwaet.odds.trial import TACTICS, Trial, baseline_hero, expert_hero, run_trial
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.schema import Rules

BATTLES = 10_000
# Stats and bonuses are weighed against no more monsters than this, spread over the ranking.
MOST_WEIGHED = 12
# Roughly, to tell how many cores are worth starting.
SECONDS_A_MONSTER = 1.0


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


def measure(odds: Odds, wanted: float, seed: int, working_on: Progress) -> Balance:
    hwaet, rules, rated = odds.hwaet, odds.hwaet.rules, dict[str, Rating]()
    for done, monster_id in enumerate(playable := hwaet.playable):
        working_on("Rating each opponent", done, len(playable))
        rated[monster_id] = rate(odds, monster_id)
    ratings = dict(sorted(rated.items(), key=lambda item: item[1].victory))
    weighed = list(ratings)[:: -(-len(ratings) // MOST_WEIGHED)]
    owners = {
        key: [each for each in ratings if key in hwaet.monsters[each].traits][:MOST_WEIGHED]
        for key, trait in hwaet.traits.items()
        if trait.of != "hero"
    }
    trials = [
        Trial(each, rating, each in weighed, [key for key in owners if each in owners[key]])
        for each, rating in ratings.items()
    ]
    tell = partial(working_on, "Simulating battles, and weighing stats, bonuses and traits")
    tell(0, len(trials))
    work = partial(run_trial, odds, wanted, BATTLES, seed)
    results = dict(
        zip(ratings, map_on_cores(work, trials, SECONDS_A_MONSTER * len(trials), tell), strict=True)
    )

    def worth(kind: str, key: str) -> float:
        return fmean(results[each].gains[kind, key] for each in weighed)

    return Balance(
        typical_heroes(rules),
        ratings,
        {key: each.suggestion for key, each in results.items()},
        {tactic: {key: each.tallies[tactic] for key, each in results.items()} for tactic in TACTICS},
        baseline_hero(rules),
        {stat: worth("stat", stat) for stat in (*rules.stats, "HP")},
        {bonus.stat: worth("bonus", bonus.stat) for bonus in rules.bonuses.values()},
        [
            floor
            for stat in rules.stats
            if (floor := _floor(rules, stat, [results[each].openings[stat] for each in weighed]))
        ],
        {
            key: fmean(results[each].trait_worth[key] for each in owners[key])
            if key in owners
            else worth("trait", key)
            for key in hwaet.traits
            if key not in owners or owners[key]
        },
    )


def _floor(rules: Rules, stat: str, openings: list[dict[str, float] | None]) -> Floor | None:
    by_action: dict[str, list[float]] = {}
    for worths in openings:
        if worths is None:
            return None
        for action, worth in worths.items():
            by_action.setdefault(action, []).append(worth)
    action = max(by_action, key=lambda each: min(by_action[each]))
    chances = by_action[action]
    is_flat = len(chances) > 1 and max(chances) - min(chances) < 1e-6
    return Floor(stat, expert_hero(rules, stat), action, min(chances), is_flat)
