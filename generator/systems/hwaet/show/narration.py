"""A played round as prose and as facts, from its events alone."""

from collections import Counter
from collections.abc import Iterator

from generator.document.blocks import Span, Text, strong, text
from generator.engine.chance import Seeded
from generator.game.terms import capital
from generator.game.words import fill_slots
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.rules.arena import (
    BONUS,
    OPENING,
    REPEAT,
    Gained,
    Helpless,
    Lost,
    Marked,
    Modifiers,
    Opened,
    SpecialLanded,
    Triggered,
)
from generator.systems.hwaet.rules.ledger import BLOW, GAMBIT, LAST_LUCK, Healed, Hurt, Killed, StatChanged
from generator.systems.hwaet.rules.record import Battle, Changed, Chose, Event, PlayedRound, Spent, Tested
from generator.systems.hwaet.rules.state import FORFEIT
from generator.systems.hwaet.show.profiles import called, hero_name
from generator.systems.hwaet.show.rule_text import RuleText


class _Turn:
    """Stands in for a die, to take a phrase's wordings one after another."""

    def __init__(self, count: int) -> None:
        self.count = count

    def roll(self, sides: int) -> int:
        return self.count % sides + 1


class Narrator:
    def __init__(self, hwaet: Hwaet, battle: Battle, chance: Seeded) -> None:
        self.hwaet, self.words, self.battle, self.chance = hwaet, hwaet.words, battle, chance
        self.special = hwaet.special_of(battle.monster)
        self.conditions = hwaet.rules.conditions | self.special.conditions
        self.names = {"hero": hero_name(hwaet, battle.hero), "monster": called(hwaet, battle.monster)}
        self.told: Counter[str] = Counter()

    def dice(self, played: PlayedRound) -> Text:
        """The hero's roll, then the card and its target."""
        words, spans = self.words, []
        if played.action and played.action != FORFEIT:
            spans.append(strong(words.term(played.action)))
        elif played.card:
            spans.append(strong(words("names.no_action")))
        if played.rolls:
            rolled = played.rolls[-1]
            added = [(words.term(self.hwaet.rules.stats[rolled.roll.stat]), rolled.stat_value)]
            if self.battle.hero.vengeance:
                added.append((words("report.vengeance"), self.battle.hero.vengeance))
            spans.append(
                Span(f" {_sum(rolled.face, added + self._named(rolled.roll.to_roll), rolled.total)}")
            )
        if played.card:
            suit = RuleText(self.hwaet).suit_heading(played.card.suit)
            spans += [Span("\n"), strong(played.card.rank + suit)]
        if played.rolls and played.card:
            spans.append(
                Span(f" {_sum(played.card.value, self._named(rolled.roll.to_target), rolled.target)}")
            )
            spans += [
                Span("\n"),
                Span(words("names.success" if rolled.success else "names.failure"), emphasis=True),
            ]
        return text(*spans)

    def story(self, played: PlayedRound) -> str:
        sentences = list(self._sentences(played))
        if played.ledger.outcome == "unfinished" and not sentences:
            sentences.append(self._say("nothing"))
        causes = {
            e.change.cause for e in played.events if isinstance(e, Changed) and isinstance(e.change, Killed)
        }
        if not played.ledger.monster_hp and GAMBIT not in causes:
            sentences.append(self._say("slain"))
        if not played.ledger.hero_hp and LAST_LUCK not in causes:
            sentences.append(self._say("fallen"))
        return " ".join(filter(None, sentences))

    def facts(self, played: PlayedRound) -> list[str]:
        return [capital(fact) for event in played.events if (fact := self._fact(event, played))]

    def _sentences(self, played: PlayedRound) -> Iterator[str]:
        blows = {
            event.change.side: event.change.amount
            for event in played.events
            if isinstance(event, Changed) and isinstance(event.change, Hurt) and event.change.cause == BLOW
        }
        last: list[str] = []
        for event in played.events:
            # The hero's blow is told before the special that answers it, though they land together.
            if blows and (isinstance(event, SpecialLanded) or _is_blow(event)):
                yield self._say(_exchange(blows.get("monster", 0), blows.get("hero", 0)))
                blows = {}
            match event:
                case Triggered(condition, number):
                    trigger = self.conditions[condition].triggers[number]
                    key = f"{condition}/{number}"
                    # What happens every round is worth telling once.
                    if trigger.story and not (trigger.when == "round-start" and self.told[key]):
                        self.told[key] += 1
                        story = fill_slots(trigger.story, **self.names)
                        fatal = any(getattr(effect, "kill", None) for effect in trigger.effects)
                        if fatal:
                            last.append(story)
                        else:
                            yield story
                case SpecialLanded():
                    first = self.special.story and not self.told["special"]
                    self.told["special"] += 1
                    yield (
                        fill_slots(self.special.story, **self.names)
                        if first
                        else self._say("special_again" if self.told["special"] > 1 else "special_first")
                    )
                case Opened(side):
                    yield self._say(f"{side}_opening")
                case Helpless():
                    yield self._say("helpless")
                case Spent(bonus):
                    yield self._say(self.hwaet.rules.bonuses[bonus].kind)
                case Changed(Healed("hero"), before, after) if after.hero_hp > before.hero_hp:
                    yield self._say("recover")
                case Changed(Killed(side, cause)) if cause == GAMBIT:
                    yield self._say("gambit_won" if side == "monster" else "gambit_lost")
                case Changed(Killed(_, cause)) if cause == LAST_LUCK:
                    yield self._say("last_luck")
        yield from last

    def _fact(self, event: Event, played: PlayedRound) -> str:
        words, short = self.words, {"hero": self.names["hero"], "monster": self.battle.monster.name}
        match event:
            case Changed(Hurt(side, amount, cause)) if cause in self.conditions:
                return words(
                    "report.hurt_by", name=short[side], amount=amount, condition=self.conditions[cause].name
                )
            case Changed(Hurt(side, amount)):
                return words("report.hurt", name=short[side], amount=amount)
            case Changed(Healed(side), before, after) if after != before:
                return words("report.healed", name=short[side], amount=after.hp(side) - before.hp(side))
            case Changed(StatChanged(stat), before, after):
                name = words.term(self.hwaet.rules.stats[stat])
                return words("report.stat", stat=name, before=before.stats[stat], after=after.stats[stat])
            case Gained(condition, timer, _) if timer:
                name = self.conditions[condition].name
                return words("report.gained_for", condition=name, rounds=words.count(timer, "round"))
            case Gained(condition, _, False):
                return words("report.gained", condition=self.conditions[condition].name)
            case Lost(condition) if played.ledger.hero_hp:
                return words("report.lost", condition=self.conditions[condition].name)
            case Marked(condition, marks):
                return words("report.marked", marks=marks, counter=self.conditions[condition].counter)
            case Opened(side):
                return words("report.opening", name=short[side])
            case SpecialLanded(half):
                return words("report.half", special=self.special.name) if half else self.special.name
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
            case Chose(action) if action == FORFEIT:
                return words("report.forfeit")
        return ""

    def _say(self, key: str) -> str:
        turn = _Turn(self.chance.stream(key).roll(720) + self.told[key])
        self.told[key] += 1
        return self.words.vary(turn, f"story.{key}", special=self.special.name, **self.names)

    def _named(self, modifiers: Modifiers) -> list[tuple[str, int]]:
        terms = {OPENING: "opening", REPEAT: "repeat-die", BONUS: "bonus"}
        return [
            (self.words.term(terms[why]) if why in terms else self.conditions[why].name, amount)
            for why, amount in modifiers
        ]


def _is_blow(event: Event) -> bool:
    return isinstance(event, Changed) and isinstance(event.change, Hurt) and event.change.cause == BLOW


def _exchange(dealt: int, taken: int) -> str:
    if dealt and taken:
        return "trade_ahead" if dealt > taken else "trade_behind" if taken > dealt else "trade_even"
    return "hit" if dealt else "struck"


def _sum(start: int, added: list[tuple[str, int]], total: int) -> str:
    terms = "".join(f" {'−' if amount < 0 else '+'}\u00a0{abs(amount)}\u00a0{why}" for why, amount in added)
    return f"{start}{terms} =\u00a0{total}" if added else str(start)
