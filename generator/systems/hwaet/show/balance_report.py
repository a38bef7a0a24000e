"""The balance report: what the measurements say, and what a change of rules did to them."""

from collections.abc import Iterator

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
from generator.publish.charts import MOST_BARS, Bar, bar_chart
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.balance import BATTLES, TACTICS
from generator.systems.hwaet.odds.danger import rate
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.rules.mechanics import mechanics
from generator.systems.hwaet.rules.state import FORFEIT
from generator.systems.hwaet.show.findings import Findings, points
from generator.systems.hwaet.show.odds_text import hero_line, main_cause, with_margin


class BalanceReport(Findings):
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

    def _heading(self, key: str) -> Heading:
        return Heading(2, text(self._say(key)), fold(key))
