"""The mechanics of a played round, from its events alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.document.blocks import Span, Text, strong, text
from generator.engine.cards import COURT
from generator.game.terms import capital
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.rules.arena import (
    BONUS,
    OPENING,
    REPEAT,
    Gained,
    Lost,
    Marked,
    Modifiers,
    Opened,
    SpecialLanded,
)
from generator.systems.hwaet.rules.ledger import Healed, Hurt, StatChanged
from generator.systems.hwaet.rules.record import Changed, Event, PlayedRound, Rolled, Spent, Tested
from generator.systems.hwaet.show.profiles import hero_name, labelled, monster_profile
from generator.systems.hwaet.show.rule_text import RuleText


@dataclass
class RoundFacts:
    episode: Episode
    _taught: set[tuple[str, str]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.hwaet, self.words, self.battle = (
            self.episode.hwaet,
            self.episode.hwaet.words,
            self.episode.battle,
        )
        self.conditions = self.battle.matchup.conditions
        hero = hero_name(self.hwaet, self.battle.hero)
        self.names = {
            "hero": hero.reading(capital(hero)),
            "monster": labelled(self.hwaet, self.battle.monster),
        }

    def dice(self, played: PlayedRound) -> Text:
        """The hero's roll, the card with its target, and the result."""
        if not played.card:
            return ()
        words, card = (
            self.words,
            strong(played.card.rank + RuleText(self.hwaet).suit_heading(played.card.suit)),
        )
        if not (played.action and played.rolls):
            return text(strong(words("names.no_action")), "\n", card)
        rolled = played.rolls[-1]
        result = Span(words("names.success" if rolled.success else "names.failure"), emphasis=True)
        return text(
            strong(words.term(played.action)),
            f" {self.roll(rolled)}",
            "\n",
            card,
            f" {self.target(played)}",
            "\n",
            result,
        )

    def roll(self, rolled: Rolled) -> str:
        added = [(self.words.term(self.hwaet.rules.stats[rolled.roll.stat]), rolled.stat_value)]
        if self.battle.hero.vengeance:
            added.append((self.words("report.vengeance"), self.battle.hero.vengeance))
        return _sum(rolled.face, added + self._named(rolled.roll.to_roll), rolled.total)

    def target(self, played: PlayedRound) -> str:
        assert played.card
        return _sum(played.card.value, self._named(played.rolls[-1].roll.to_target), played.rolls[-1].target)

    def effects(self, played: PlayedRound) -> list[str]:
        return [capital(fact) for event in played.events if (fact := self._fact(event, played))]

    def lessons(self, played: PlayedRound) -> list[tuple[str, str]]:
        """The rules that apply for the first time, each with its name. Ask for the rounds in order."""
        fresh = [
            each
            for each in dict.fromkeys(self._rules_at_work(played))
            if each[1] and each not in self._taught
        ]
        self._taught.update(fresh)
        return [(capital(name), rule) for name, rule in fresh]

    def _rules_at_work(self, played: PlayedRound) -> Iterator[tuple[str, str]]:
        words, rules, gambit = self.words, RuleText(self.hwaet), self.hwaet.rules.gambit.action
        sentences = rules.sentences()
        if played.rolls:
            yield (
                words("names.rolled"),
                f"{words('round.roll', die=self.hwaet.rules.die)} {words('teach.suit')}",
            )
            yield (
                words("titles.card_values"),
                words("teach.court") if played.card and played.card.value in COURT else "",
            )
            yield (
                words.term("repeat-die"),
                sentences["repeat"] if REPEAT in dict(played.rolls[0].roll.to_target) else "",
            )
            yield words("report.vengeance"), sentences["vengeance"] if self.battle.hero.vengeance else ""
        elif played.card:
            yield words("names.no_action"), words("teach.no_action")
        if played.action == gambit:
            won, lost = rules.gambit()
            yield words.term(gambit), f"{words('names.success')}: {won} {words('names.failure')}: {lost}"
        for event in played.events:
            match event:
                case Opened(side):
                    yield words.term("opening"), sentences["opening" if side == "hero" else "monster-opening"]
                case SpecialLanded(half):
                    profile = monster_profile(self.hwaet, self.episode.monster_id, None)
                    yield from ((rule.name, rule.text) for rule in profile.rules)
                    yield words.term("damage"), sentences["half"] if half else ""
                case Spent(bonus):
                    yield words.term(bonus), f"{words('sheet.bonus_hint')} {rules.bonus(bonus)}"
                case Changed(Healed("hero"), before, after) if before == after and after.hero_hp:
                    yield words.term("HP"), words("teach.full_health")

    def _fact(self, event: Event, played: PlayedRound) -> str:
        words, names, goes_on = self.words, self.names, played.state is not None
        match event:
            case Changed(Hurt(side, amount, cause)) if cause in self.conditions:
                return words(
                    "report.hurt_by", name=names[side], amount=amount, condition=self.conditions[cause].name
                )
            case Changed(Hurt(side, amount)):
                return words("report.hurt", name=names[side], amount=amount)
            case Changed(Healed(side), before, after) if after != before:
                return words("report.healed", name=names[side], amount=after.hp(side) - before.hp(side))
            case Changed(StatChanged(stat), before, after) if (
                after.hero_hp or played.ledger.outcome == "mutual"
            ):
                name = words.term(self.hwaet.rules.stats[stat])
                return words("report.stat", stat=name, before=before.stats[stat], after=after.stats[stat])
            case Gained(condition, timer, _) if timer and goes_on:
                return words(
                    "report.gained_for",
                    condition=self._condition(condition),
                    rounds=words.count(timer, "round"),
                )
            case Gained(condition, _, False) if goes_on:
                return words("report.gained", condition=self._condition(condition))
            case Lost(condition) if played.ledger.hero_hp:
                return words("report.lost", condition=self._condition(condition))
            case Marked(condition, marks):
                return words("report.marked", marks=marks, counter=self.conditions[condition].counter)
            case Opened(side) if goes_on:
                return words("report.opening", name=names[side])
            case SpecialLanded(half):
                return (
                    words("report.half", special=self.battle.matchup.special.name)
                    if half
                    else self.battle.matchup.special.name
                )
            case Tested(stat, face, value, target):
                roll = _sum(face, [(words.term(self.hwaet.rules.stats[stat]), value)], face + value)
                return words("report.test", roll=roll, target=target)
            case Spent(bonus):
                spent = words("report.spent", bonus=words.term(bonus))
                if len(played.rolls) > 1:
                    return f"{spent}: {words('report.rerolled', face=played.rolls[0].face)}"
                return (
                    f"{spent}: {words('report.discarded', card=played.discarded)}"
                    if played.discarded
                    else spent
                )
        return ""

    def _condition(self, condition_id: str) -> str:
        condition = self.conditions[condition_id]
        return condition.name if condition.of == "hero" else f"{condition.name} ({self.names['monster']})"

    def _named(self, modifiers: Modifiers) -> list[tuple[str, int]]:
        terms = {OPENING: "opening", REPEAT: "repeat-die", BONUS: "bonus"}
        return [
            (self.words.term(terms[why]) if why in terms else self.conditions[why].name, amount)
            for why, amount in modifiers
        ]


def _sum(start: int, added: list[tuple[str, int]], total: int) -> str:
    terms = "".join(f" {'−' if amount < 0 else '+'}\u00a0{abs(amount)}\u00a0{why}" for why, amount in added)
    return f"{start}{terms} =\u00a0{str(total).replace('-', '−')}" if added else str(start)
