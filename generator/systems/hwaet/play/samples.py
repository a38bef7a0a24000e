"""Finding battles that are worth showing."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.chance import Seeded
from generator.files.cache import cached
from generator.files.faults import Place
from generator.files.node import Node
from generator.files.schema import parse
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.play.log_schema import LoggedRound
from generator.systems.hwaet.play.log_writing import round_data
from generator.systems.hwaet.play.replaying import Replay
from generator.systems.hwaet.rules.arena import SpecialLanded
from generator.systems.hwaet.rules.battle import Battle
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.tactics import Sensible

GOOD_LENGTH = range(4, 9)
FIGHTS_PER_PAIR = 250
MOST_PAIRS = 5


@dataclass(frozen=True)
class Wanted:
    outcome: str | None = None
    rounds: range | None = None
    special: bool = False
    actions: tuple[str, ...] = ()
    without: str | None = None

    def merits(self, battle: Battle) -> tuple[bool, ...]:
        taken = {played.action for played in battle.rounds}
        landed = any(isinstance(event, SpecialLanded) for played in battle.rounds for event in played.events)
        return self.merits_of(battle.outcome, len(battle.rounds), taken, landed)

    def merits_of(
        self, outcome: str, rounds: int, taken: Collection[str | None], landed: bool
    ) -> tuple[bool, ...]:
        """Each thing wanted, the weightiest first."""
        return (
            self.outcome in (None, outcome),
            *(action in taken for action in self.actions),
            self.rounds is None or rounds in self.rounds,
            landed or not self.special,
            self.without is None or self.without not in taken,
        )


class _Found(NamedTuple):
    hero: Hero
    monster_id: str
    merits: list[bool]
    # As a log has them.
    rounds: list[object]
    chances: list[float]


def sample_episodes(odds: Odds, heroes: Sequence[Hero], seed: int) -> list[Episode]:
    """One for each kind of ending, which between them show every action, as far as best play allows."""
    hwaet, gambit = odds.hwaet, odds.hwaet.rules.gambit_action
    steady = tuple(hwaet.rules.steady_actions)
    monsters, fighters, samples = (
        Seeded(seed, "samples").ranked(hwaet.playable),
        list(heroes),
        list[Episode](),
    )
    for ending, actions in (
        (("victory", steady), ("death", (gambit,) if gambit else ()), ("mutual", ())) if monsters else ()
    ):
        wanted, chance, tried = (
            Wanted(ending, GOOD_LENGTH, True, actions, None if gambit in actions else gambit or None),
            Seeded(seed, "sample", ending),
            [],
        )
        for pair in range(MOST_PAIRS):
            hero, monster_id = fighters[pair % len(fighters)], monsters[pair % len(monsters)]
            tried.append(_best_of_pair(odds, hero, monster_id, wanted, chance, seed))
            if all(tried[-1].merits):
                break
        best = _replayed(hwaet, max(tried, key=lambda each: each.merits))
        subject = hwaet.subject(best.battle.monster, best.battle.hero)
        best.scene = {
            each: hwaet.prompt(each, chance, [other.scene[each] for other in samples], subject)
            for each in hwaet.scene_tables
        }
        if not best.battle.ledger.hero_hp:
            best.last_words = hwaet.prompt(
                hwaet.rules.last_words_table,
                chance,
                [other.last_words for other in samples],
                best.closing_subject(),
            )
        samples.append(best)
        # Those who have had their turn go to the back.
        monsters.sort(key=lambda each: each == best.monster_id)
        fighters.sort(key=lambda each: each == best.battle.hero)
    return samples


def _best_of_pair(
    odds: Odds, hero: Hero, monster_id: str, wanted: Wanted, chance: Seeded, seed: int
) -> _Found:
    """It is cached as a log, so that a change of wording tells the same battle without solving anything."""

    def search() -> bytes:
        best = _searched(odds, hero, monster_id, wanted, chance)
        rounds, chances = map(round_data, best.battle.rounds), (round(each, 6) for each in best.chances)
        return json.dumps([wanted.merits(best.battle), [*rounds], [*chances]]).encode()

    key = odds.key(hero, monster_id, "sample", odds.hwaet.monsters[monster_id].hp, wanted, seed)
    return _Found(hero, monster_id, *json.loads(cached(key, search)))


def _searched(odds: Odds, hero: Hero, monster_id: str, wanted: Wanted, chance: Seeded) -> Episode:
    """The first of the best."""
    hwaet, adviser = odds.hwaet, odds.adviser(hero, monster_id)

    def played(attempt: int) -> Episode:
        battle = hwaet.battle(hero, monster_id, hwaet.fate(chance.stream(attempt)), Sensible())
        return Episode(hwaet, monster_id, battle, adviser).play_out(adviser or Sensible())

    best = played(0)
    merits, start = wanted.merits(best.battle), best.battle.start
    for attempt in range(1, 1 if adviser and adviser.solution.timed else FIGHTS_PER_PAIR):
        if all(merits):
            break
        if adviser:
            outline = adviser.preview.of(hwaet.fate(chance.stream(attempt)), start.hero_hp, start.monster_hp)
            if wanted.merits_of(*outline, landed=True) <= merits:
                continue
        if wanted.merits((episode := played(attempt)).battle) > merits:
            best, merits = episode, wanted.merits(episode.battle)
    return best


def _replayed(hwaet: Hwaet, found: _Found) -> Episode:
    replay = Replay(hwaet, found.hero, found.monster_id, "Round")
    episode = Episode(hwaet, found.monster_id, replay.battle, chances=found.chances)
    for node in (Node.of(each, Place(hwaet.game.folders.own)) for each in found.rounds):
        replay.play(episode, parse(LoggedRound, node), node)
    return episode
