"""Odds for a game's heroes and monsters, solved once and cached by their mechanics.

NumPy is imported only when something has to be solved, since that takes longer than reading the cache.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from generator.engine.chance import Seeded
from generator.files.cache import cached, code_fingerprint, fingerprint
from generator.game.game import Game
from generator.systems.hwaet.game import NOBODY, Hwaet
from generator.systems.hwaet.odds.exploring import explore
from generator.systems.hwaet.odds.graph import TooLargeError
from generator.systems.hwaet.odds.tally import Tally
from generator.systems.hwaet.rules.battle import Player, first_ledger
from generator.systems.hwaet.rules.effects import Heal, each_effect
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.ledger import Limits
from generator.systems.hwaet.rules.matchup import Matchup
from generator.systems.hwaet.rules.mechanics import effect_lists, mechanics
from generator.systems.hwaet.rules.tactics import HABITS, AtRandom, Habitual, Sensible
from generator.systems.once import once

if TYPE_CHECKING:
    from generator.systems.hwaet.odds.adviser import Adviser
    from generator.systems.hwaet.odds.arrays import Arrays, GraphArrays
    from generator.systems.hwaet.odds.solver import Solution

Tactic = Literal["best", "sensible", "attack", "cautious", "random"]
# The round-by-round engine is slow, so it plays no more than this.
MOST_SLOW_BATTLES = 2_000
# One solve serves every total of the monster's HP up to the first of these, or up to a multiple of the second.
FEW_HP, SHARED_HP = 6, 12
# Earlier advisers are kept for as long as their solutions are this small together.
KEPT_CELLS = 300_000
_SYSTEM = Path(__file__).parent.parent


class Prospect(NamedTuple):
    victory: float
    # Why it had to be simulated, or "" if it is exact.
    too_large: str = ""


def mechanics_key(matchup: Matchup) -> str:
    code = code_fingerprint(
        _SYSTEM / "odds", _SYSTEM / "rules", _SYSTEM / "play", _SYSTEM.parent.parent / "engine"
    )
    return fingerprint(json.dumps(mechanics(matchup)), code)


@dataclass(eq=False)
class Odds:
    hwaet: Hwaet
    _graphs: dict[tuple[str, tuple[str, ...]], "GraphArrays | str"] = field(default_factory=dict)
    _mechanics: dict[object, str] = field(default_factory=dict)
    _curves: dict[str, list[float] | str] = field(default_factory=dict)
    _healers: dict[str, bool] = field(default_factory=dict)
    _advisers: dict[str, "Adviser | None"] = field(default_factory=dict)

    def __reduce__(self) -> tuple[type["Odds"], tuple[Hwaet]]:
        """For another process, which is sent only what a battle is played by."""
        hwaet = self.hwaet
        return Odds, (
            Hwaet(cast(Game, None), hwaet.rules, hwaet.specials, hwaet.monsters, traits=hwaet.traits),
        )

    def of(self, hwaet: Hwaet) -> "Odds":
        """For the same game, or the same under other rules, keeping only the graphs that are made already."""
        return Odds(hwaet, self._graphs)

    def chance(self, hero: Hero, monster_id: str, monster_hp: int | None = None) -> Prospect:
        hp = monster_hp or self.hwaet.monsters[monster_id].hp
        # Healing stops at starting HP, so a monster that heals needs a solve of its own.
        # So does a boss, which is large enough as it is.
        most = (
            hp if self._heals(hero, monster_id) or self.hwaet.monsters[monster_id].phases else _shared_hp(hp)
        )
        key = self.key(hero, monster_id, "curve", most)

        def solve() -> bytes:
            try:
                return json.dumps(self.solution(hero, monster_id, most).by_monster_hp()).encode()
            except TooLargeError as error:
                return json.dumps(str(error)).encode()

        if key not in self._curves:
            self._curves[key] = json.loads(cached(key, solve))
        if not isinstance(curve := self._curves[key], str):
            return Prospect(curve[hp - 1])

        def guess() -> bytes:
            return repr(
                self.tally(hero, monster_id, "sensible", MOST_SLOW_BATTLES, 0, hp).chance("victory").value
            ).encode()

        return Prospect(float(cached(self.key(hero, monster_id, "guess", hp), guess)), curve)

    def tally(
        self,
        hero: Hero,
        monster_id: str,
        tactic: Tactic,
        battles: int,
        seed: int,
        monster_hp: int | None = None,
    ) -> Tally:
        """Battles with the game's own deck. Rules too large for the fast simulator get fewer, round by round."""
        hp = monster_hp or self.hwaet.monsters[monster_id].hp
        if tactic != "sensible":
            from generator.systems.hwaet.odds.policies import BestPlay, ByHabit
            from generator.systems.hwaet.odds.simulator import simulate

            try:
                solution = self.solution(hero, monster_id, hp) if tactic == "best" else None
                arrays = solution.arrays if solution else self.arrays(hero, monster_id, hp)
                policy = (
                    BestPlay(solution)
                    if solution
                    else ByHabit(arrays, HABITS[tactic])
                    if tactic in HABITS
                    else None
                )
                return simulate(arrays, policy, battles, Seeded(seed, monster_id).roll(2**50), hp)
            except TooLargeError:
                pass
        chance = Seeded(seed, "tally")
        player = self.player(hero, monster_id, "sensible" if tactic == "best" else tactic, chance)
        played = (
            self.hwaet.battle(hero, monster_id, self.hwaet.fate(chance), player, hp)
            for _ in range(min(battles, MOST_SLOW_BATTLES))
        )
        return Tally.of(each.play_out() for each in played)

    def player(self, hero: Hero, monster_id: str, tactic: Tactic, chance: Seeded) -> Player:
        if tactic == "best":
            return self.adviser(hero, monster_id) or Sensible()
        return (
            Sensible()
            if tactic == "sensible"
            else AtRandom(chance)
            if tactic == "random"
            else Habitual(HABITS[tactic])
        )

    def adviser(self, hero: Hero, monster_id: str) -> "Adviser | None":
        """None where the rules are too large to solve."""
        from generator.systems.hwaet.odds.adviser import Adviser

        hp = self.hwaet.monsters[monster_id].hp
        key, kept = self.key(hero, monster_id, hp), self._advisers
        if key not in kept:
            while sum(each.solution.spent.held.size for each in kept.values() if each) > KEPT_CELLS:
                del kept[next(iter(kept))]
            try:
                kept[key] = Adviser(self.solution(hero, monster_id, hp))
            except TooLargeError:
                kept[key] = None
        return kept[key]

    def solution(self, hero: Hero, monster_id: str, monster_hp: int) -> "Solution":
        from generator.systems.hwaet.odds.solver import Solution

        return Solution(self.arrays(hero, monster_id, monster_hp))

    def arrays(self, hero: Hero, monster_id: str, monster_hp: int) -> "Arrays":
        from generator.systems.hwaet.odds.arrays import Arrays, GraphArrays

        matchup, rules = self.hwaet.playable_matchup(monster_id, hero), self.hwaet.rules
        key = self.mechanics(monster_id, hero), matchup.bonus_ids
        if key not in self._graphs:
            try:
                self._graphs[key] = GraphArrays(matchup, explore(matchup))
            except TooLargeError as error:
                self._graphs[key] = str(error)
        if isinstance(shared := self._graphs[key], str):
            raise TooLargeError(shared)
        limits = Limits(hero.hp, monster_hp, rules.highest_stat, self.hwaet.monsters[monster_id].floors)
        return Arrays(shared, first_ledger(rules, hero, monster_hp), limits, hero.vengeance)

    def mechanics(self, monster_id: str, hero: Hero = NOBODY) -> str:
        """The same for any two battles that play alike, whatever their wording and their HP."""
        monster = self.hwaet.monsters[monster_id]
        # The game keeps each of its matchups, with the hero's traits, so no other trait takes the id of one.
        alike = (
            (monster.special,) if monster.is_ordinary else monster_id,
            hero.bonus,
            *((key, id(trait)) for key, trait in hero.traits.items()),
        )
        if alike not in self._mechanics:
            self._mechanics[alike] = mechanics_key(self.hwaet.playable_matchup(monster_id, hero))
        return self._mechanics[alike]

    def _heals(self, hero: Hero, monster_id: str) -> bool:
        if (key := self.mechanics(monster_id, hero)) not in self._healers:
            self._healers[key] = any(
                isinstance(effect, Heal) and effect.to == "monster"
                for effects in effect_lists(self.hwaet.matchup(monster_id, hero))
                for effect, _ in each_effect(effects)
            )
        return self._healers[key]

    def key(self, hero: Hero, monster_id: str, *question: object) -> str:
        return fingerprint(
            self.mechanics(monster_id, hero),
            repr(
                (
                    sorted(hero.stats.items()),
                    sorted(hero.locked),
                    hero.hp,
                    hero.bonus,
                    hero.vengeance,
                    self.hwaet.monsters[monster_id].floors,
                    question,
                )
            ),
        )


def _shared_hp(hp: int) -> int:
    return FEW_HP if hp <= FEW_HP else -(-hp // SHARED_HP) * SHARED_HP


@once
def odds_of(hwaet: Hwaet) -> Odds:
    """What all of a game's pages share."""
    return Odds(hwaet)
