"""The balance report: what the measurements say, and what a change of rules did to them."""

from collections.abc import Iterator
from itertools import permutations

from generator.document.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    Table,
    cells,
    listing,
    paragraph,
    text,
)
from generator.engine.statistics import percent
from generator.files.names import fold
from generator.publish.charts import Bar, bar_chart
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.balance import BATTLES, TACTICS, Balance
from generator.systems.hwaet.odds.danger import rate
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.rules.mechanics import mechanics
from generator.systems.hwaet.rules.state import FORFEIT
from generator.systems.hwaet.show.odds_text import hero_line, main_cause, with_margin

# Where a measurement becomes a finding.
STRONG_FLOOR, DOMINANT_ACTION, RARE_ACTION = 0.75, 0.6, 0.03
USELESS, DOMINANT_TIMES, PUSHOVER, HOPELESS, CLEAR_GAP = 0.005, 2, 0.95, 0.15, 0.03
MOST_BARS = 30


def points(change: float) -> str:
    return f"{round(change * 100, 1) + 0:+.1f}".replace("-", "−")


class BalanceReport:
    def __init__(self, hwaet: Hwaet, balance: Balance, wanted: float) -> None:
        self.hwaet, self.balance, self.wanted, self.words = hwaet, balance, wanted, hwaet.words
        self.theme = hwaet.game.theme.model_dump()

    def document(self, other: Hwaet | None) -> Document:
        blocks: list[Block] = [self._heading("findings"), listing(map(text, self.findings()))]
        blocks += [
            *(self._comparison(other) if other else ()),
            *self._monsters(),
            *self._worth(),
            *self._play(),
        ]
        panel = "; ".join(hero_line(self.hwaet, hero) for hero in self.balance.panel)
        method = self._say("method", panel=panel, battles=f"{BATTLES * len(self.balance.panel):,}")
        blocks += [self._heading("how"), paragraph(self.words("odds.method"), " ", method)]
        return Document("balance", self._say("title"), tuple(blocks))

    def findings(self) -> list[str]:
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
            if names := [self._name(each) for each in ranked if low < ratings[each].victory < high]:
                found.append(self._say(key, monsters=self.words.all_of(names[:MOST_BARS])))
        shares = dict.fromkeys(self.hwaet.rules.actions, 0.0) | balance.action_shares()
        for action in self.hwaet.rules.actions:
            if not RARE_ACTION <= shares[action] <= DOMINANT_ACTION:
                key = "rare_action" if shares[action] < RARE_ACTION else "dominant_action"
                found.append(self._say(key, action=term(action), share=percent(shares[action])))
        for kind, worth in (("stat", self._stats()), ("bonus", self._bonuses())):
            found += self._worth_findings(kind, worth)
        best, mindless = (balance.overall(tactic).chance("victory").value for tactic in ("best", "attack"))
        return [
            *found,
            self._say(
                "skill",
                best=percent(best),
                mindless=percent(mindless),
                action=term(self.hwaet.rules.opening.action),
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
        yield from (self._say("useless", name=name) for name in ranked if worth[name] < USELESS)

    def _monsters(self) -> Iterator[Block]:
        balance, words = self.balance, self.words
        yield self._heading("ranked")
        bars = [
            Bar(self._name(key), each.victory, percent(each.victory)) for key, each in balance.ratings.items()
        ]
        yield bar_chart("monsters", self._say("ranked_caption"), bars[:MOST_BARS], self.theme, most=1)
        head = [
            words.terms.resolve("Monster"),
            words.term("HP"),
            words("odds.danger"),
            words("odds.exact"),
            words.terms.resolve("Rounds"),
        ]
        head += [words("odds.cause"), self._say("hp_for", chance=percent(self.wanted))]
        rows = []
        for key, rating in balance.ratings.items():
            tally, (hp, chance) = balance.tallies["best"][key], balance.suggestions[key]
            row = [
                self._name(key),
                str(self.hwaet.monsters[key].hp),
                str(rating.danger),
                ("" if rating.exact else "≈") + percent(rating.victory, 1),
            ]
            rows.append(
                cells(
                    [
                        *row,
                        f"{tally.rounds.value:.1f}",
                        main_cause(self.hwaet, key, tally),
                        f"{hp} ({percent(chance)})",
                    ]
                )
            )
        yield Table(
            cells(head), tuple(rows), ("text", "number", "number", "number", "number", "text", "number")
        )
        yield Paragraph(text(self._say("hp_note")), "note")

    def _worth(self) -> Iterator[Block]:
        yield self._heading("worth")
        yield paragraph(self._say("baseline", hero=hero_line(self.hwaet, self.balance.baseline)))
        worth = {f"+1 {name}": value for name, value in self._stats().items()}
        worth |= {f"+1 {self.words.term('HP')}": self.balance.stat_worth["HP"]} | self._bonuses()
        yield bar_chart(
            "worth",
            self._say("worth_caption"),
            [Bar(name, value, points(value)) for name, value in worth.items()],
            self.theme,
        )

    def _play(self) -> Iterator[Block]:
        words = self.words
        yield self._heading("play")
        shares = dict.fromkeys(self.hwaet.rules.actions, 0.0) | self.balance.action_shares()
        bars = [
            Bar(words("names.no_action") if key == FORFEIT else words.term(key), share, percent(share))
            for key, share in shares.items()
        ]
        yield bar_chart("actions", self._say("actions_caption"), bars, self.theme)
        rows = []
        for tactic in TACTICS:
            tally = self.balance.overall(tactic)
            outcomes = (with_margin(tally.chance(outcome)) for outcome in ("victory", "mutual", "death"))
            rows.append(cells((words(f"odds.tactic_{tactic}"), *outcomes, f"{tally.rounds.value:.1f}")))
        head = (
            self._say("tactic"),
            *(words(f"names.{key}") for key in ("victory", "mutual", "death")),
            words.terms.resolve("Rounds"),
        )
        yield Table(cells(head), tuple(rows), ("wide", "number", "number", "number", "number"))

    def _comparison(self, other: Hwaet) -> Iterator[Block]:
        yield Heading(2, text(self._say("against", title=other.game.settings.title)), "against")
        shared, changed, theirs = (
            [key for key in self.balance.ratings if key in other.playable],
            [],
            Odds(other),
        )
        for key in shared or [""]:
            ours, before = (
                mechanics(game.rules, game.playable_special(key or game.playable[0]))
                for game in (self.hwaet, other)
            )
            changed += [name for name, rule in ours["rules"].items() if rule != before["rules"][name]]
            if key and (ours["special"], self.hwaet.monsters[key].hp) != (
                before["special"],
                other.monsters[key].hp,
            ):
                changed.append(self._name(key))
        changed += [
            key
            for key in ("creation", "panel")
            if getattr(self.hwaet.rules, key) != getattr(other.rules, key)
        ]
        yield paragraph(
            self._say("changed", things=", ".join(dict.fromkeys(changed)))
            if changed
            else self._say("unchanged")
        )
        bars = []
        for key in shared[:MOST_BARS]:
            now, then = self.balance.ratings[key].victory, rate(theirs, key).victory
            bars.append(Bar(self._name(key), now, f"{percent(now)} ({points(now - then)})", then))
        yield (
            bar_chart("against", self._say("against_caption"), bars, self.theme, most=1)
            if bars
            else paragraph(self._say("none_shared"))
        )

    def _stats(self) -> dict[str, float]:
        return {self.words.term(stat): self.balance.stat_worth[stat] for stat in self.hwaet.rules.stats}

    def _bonuses(self) -> dict[str, float]:
        return {
            self.words.term(key): self.balance.bonus_worth[bonus.stat]
            for key, bonus in self.hwaet.rules.bonuses.items()
        }

    def _rated(self, monster_id: str) -> str:
        hp, chance = self.hwaet.monsters[monster_id].hp, percent(self.balance.ratings[monster_id].victory)
        return self._say("rated", name=self._name(monster_id), hp=hp, chance=chance)

    def _name(self, monster_id: str) -> str:
        return self.hwaet.monsters[monster_id].name

    def _heading(self, key: str) -> Heading:
        return Heading(2, text(self._say(key)), fold(key))

    def _say(self, key: str, /, **slots: object) -> str:
        return self.words(f"balance.{key}", **slots)
