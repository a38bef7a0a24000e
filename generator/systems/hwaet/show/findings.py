"""What a game's measurements amount to, in plain sentences."""

from collections.abc import Iterator
from itertools import permutations

from generator.engine.statistics import percent
from generator.publish.charts import MOST_BARS
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.balance import Balance
from generator.systems.hwaet.show.profiles import labelled

# Where a measurement becomes a finding.
STRONG_FLOOR, DOMINANT_ACTION, RARE_ACTION = 0.75, 0.6, 0.03
USELESS, DOMINANT_TIMES, PUSHOVER, HOPELESS, CLEAR_GAP = 0.005, 2, 0.95, 0.15, 0.03


def points(change: float) -> str:
    return f"{round(change * 100, 1) + 0:+.1f}".replace("-", "−")


class Findings:
    def __init__(self, hwaet: Hwaet, balance: Balance) -> None:
        self.hwaet, self.balance, self.words = hwaet, balance, hwaet.words

    def all(self) -> list[str]:
        balance, term, ratings = self.balance, self.words.term, self.balance.ratings
        ranked, found = list(ratings), []
        for floor in sorted(balance.floors, key=lambda each: -each.victory):
            if floor.victory >= STRONG_FLOOR:
                bonus = self.hwaet.rules.bonus_of(floor.stat)
                slots = {
                    "stat": term(floor.stat),
                    "value": floor.hero.stats[floor.stat],
                    "action": term(floor.action),
                }
                hero = (
                    self._say("specialist_with", bonus=term(bonus), **slots)
                    if bonus
                    else self._say("specialist", **slots)
                )
                found.append(
                    self._say(
                        "flat_floor" if floor.flat else "floor",
                        hero=hero,
                        chance=percent(floor.victory),
                        **slots,
                    )
                )
        if len(ranked) > 1:
            hard, easy = (self._rated(ranked[end]) for end in (0, -1))
            found.append(self._say("range", hard=hard, easy=easy))
        hp = {key: self.hwaet.monsters[key].hp for key in ranked}
        upsets = [
            (a, b)
            for a, b in permutations(ranked[:MOST_BARS], 2)
            if hp[a] < hp[b] and ratings[b].victory - ratings[a].victory > CLEAR_GAP
        ]
        if upsets:
            frail, stout = max(
                upsets,
                key=lambda pair: (
                    hp[pair[1]] - hp[pair[0]],
                    ratings[pair[1]].victory - ratings[pair[0]].victory,
                ),
            )
            found.append(self._say("upset", frail=self._rated(frail), stout=self._rated(stout)))
        for key, low, high in (("pushover", PUSHOVER, 2), ("hopeless", -1, HOPELESS)):
            if names := [self.name(each) for each in ranked if low < ratings[each].victory < high]:
                found.append(self._say(key, monsters=self.words.all_of(names[:MOST_BARS])))
        shares = dict.fromkeys(self.hwaet.rules.actions, 0.0) | balance.action_shares()
        for action in self.hwaet.rules.actions:
            if not RARE_ACTION <= shares[action] <= DOMINANT_ACTION:
                key = "rare_action" if shares[action] < RARE_ACTION else "dominant_action"
                found.append(self._say(key, action=term(action), share=percent(shares[action])))
        for kind, worth in (("stat", self.stats()), ("bonus", self.bonuses())):
            found += self._worth_findings(kind, worth)
        found += self._worth_findings("trait", self.traits("hero"))
        best, mindless = (balance.overall(tactic).chance("victory").value for tactic in ("best", "attack"))
        return [
            *found,
            self._say(
                "skill",
                best=percent(best),
                mindless=percent(mindless),
                action=term(self.hwaet.rules.strike),
            ),
        ]

    def _worth_findings(self, kind: str, worth: dict[str, float]) -> Iterator[str]:
        ranked = sorted(worth, key=lambda name: -worth[name])
        if len(ranked) > 1 and worth[ranked[0]] > USELESS:
            dominant = worth[ranked[0]] > DOMINANT_TIMES * worth[ranked[1]]
            slots = {
                "best": ranked[0],
                "most": points(worth[ranked[0]]),
                "worst": ranked[-1],
                "least": points(worth[ranked[-1]]),
            }
            yield self._say(f"{kind}_range", **slots) + (
                " " + self._say("dominant", name=ranked[0]) if dominant else ""
            )
        yield from (self._say("useless", name=name) for name in ranked if abs(worth[name]) < USELESS)
        yield from (
            self._say("harmful", name=name, change=points(worth[name]))
            for name in ranked
            if worth[name] <= -USELESS
        )

    def stats(self) -> dict[str, float]:
        return {self.words.term(stat): self.balance.stat_worth[stat] for stat in self.hwaet.rules.stats}

    def bonuses(self) -> dict[str, float]:
        return {
            self.words.term(key): self.balance.bonus_worth[bonus.stat]
            for key, bonus in self.hwaet.rules.bonuses.items()
        }

    def traits(self, side: str) -> dict[str, float]:
        traits = self.hwaet.traits
        return {
            traits[key].name: each for key, each in self.balance.trait_worth.items() if traits[key].of == side
        }

    def _rated(self, monster_id: str) -> str:
        hp, chance = self.hwaet.monsters[monster_id].hp, percent(self.balance.ratings[monster_id].victory)
        return self._say("rated", name=self.name(monster_id), hp=hp, chance=chance)

    def name(self, monster_id: str) -> str:
        return labelled(self.hwaet, self.hwaet.monsters[monster_id])

    def _say(self, key: str, /, **slots: object) -> str:
        return self.words(f"balance.{key}", **slots)
