"""A battle in prose. Each sentence answers to an event, so it stays true under any rules."""

from collections import Counter
from collections.abc import Container, Iterator

from generator.battle.wordings import least_told
from generator.engine.chance import Seeded
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.rules.arena import Helpless, Opened, SpecialLanded, Triggered
from generator.systems.hwaet.rules.effects import Kill, Side
from generator.systems.hwaet.rules.ledger import BLOW, GAMBIT, LAST_LUCK, Healed, Hurt, Killed
from generator.systems.hwaet.rules.record import Changed, Event, PlayedRound, Spent, Tested
from generator.systems.hwaet.show.profiles import called, hero_name


def exchange(dealt: int, taken: int, success: bool) -> str:
    """The key of the story for a round's blows."""
    if dealt and taken:
        return "trade_ahead" if dealt > taken else "trade_behind" if taken > dealt else "trade_even"
    if dealt:
        return "hit" if success else "glancing"
    if taken:
        return "grazed" if success else "struck"
    return "held_off" if success else "in_vain"


class Narrator:
    """Give several narrators one `told`, and they do not repeat each other."""

    def __init__(self, episode: Episode, told: Counter[str] | None = None) -> None:
        self.episode, self.battle, self.words = episode, episode.battle, episode.hwaet.words
        self.special, self.conditions = self.battle.matchup.special, self.battle.matchup.conditions
        self.names = {
            "hero": hero_name(episode.hwaet, self.battle.hero),
            "monster": called(episode.hwaet, self.battle.monster),
        }
        self.told = Counter[str]() if told is None else told
        self.seen: set[object] = set()
        self.previous = ""

    def stories(self, only: Container[int] | None = None) -> list[str]:
        """One for each round, which is empty for a round that is not among those wanted."""
        return [
            self._story(played) if only is None or played.number in only else ""
            for played in self.battle.rounds
        ]

    def _story(self, played: PlayedRound) -> str:
        sentences = []
        for sentence in filter(None, self._sentences(played)):
            sentences.append(sentence)
            self.previous = sentence
        return " ".join(sentences)

    def _sentences(self, played: PlayedRound) -> Iterator[str]:
        changes = [event.change for event in played.events if isinstance(event, Changed)]
        blows = {each.side: each.amount for each in changes if isinstance(each, Hurt) and each.cause == BLOW}
        causes = {each.cause for each in changes if isinstance(each, Killed)}
        fatal: list[str] = []
        outcome_told = False
        for index, event in enumerate(played.events):
            # The hero's blow is told before the special that answers it, though they land together.
            if blows and (
                isinstance(event, SpecialLanded) or self._is_blow(event) or self._is_avoiding(event)
            ):
                yield self._say(self._exchange(blows, played))
                blows, outcome_told = {}, True
            if isinstance(event, Triggered):
                trigger = self.conditions[event.condition].triggers[event.trigger]
                # A special's own stories have one wording each, so they are told once.
                story = "" if event in self.seen else self.words.fill(trigger.story, **self.names)
                self.seen.add(event)
                if Kill(kill="hero") in trigger.effects:
                    fatal.append(story)
                else:
                    yield story
                outcome_told |= bool(story) and trigger.when in ("success", "failure", "forfeit")
            elif sentence := self._of_event(event, played, played.events[:index], outcome_told):
                yield sentence
                outcome_told |= isinstance(
                    event, SpecialLanded | Opened | Changed | Helpless
                ) or self._is_avoiding(event)
        yield from fatal
        if played.card and not outcome_told and played.state:
            yield self._say(self._exchange({}, played) if played.rolls else "nothing")
        if not played.ledger.monster_hp and GAMBIT not in causes:
            yield self._say("slain")
        if not played.ledger.hero_hp and LAST_LUCK not in causes and not any(fatal):
            yield self._say("fallen")

    def _of_event(self, event: Event, played: PlayedRound, earlier: list[Event], outcome_told: bool) -> str:
        match event:
            case SpecialLanded():
                first = self.special.name not in self.seen
                self.seen.add(self.special.name)
                own = first and self.words.fill(self.special.story, **self.names)
                return own or self._say("special_first" if first else "special_again")
            case Opened(side) if played.state:
                return self._say(f"{side}_opening" if played.rolls or side == "hero" else "free_opening")
            case Helpless():
                return self._say("helpless")
            case Tested() if event.success and not any(isinstance(each, SpecialLanded) for each in earlier):
                return self._say("recovers")
            case Spent(bonus):
                kind = self.episode.hwaet.rules.bonuses[bonus].kind
                return self._say(
                    f"reroll_{'won' if played.rolls[-1].success else 'lost'}" if kind == "reroll" else kind
                )
            case Changed(Healed(side), before, after) if after != before and (
                side == "monster" or not outcome_told
            ):
                return self._say("recover" if side == "hero" else "monster_recovers")
            case Changed(Killed(side, cause)) if cause == GAMBIT:
                return self._say("gambit_won" if side == "monster" else "gambit_lost")
            case Changed(Killed(_, cause)) if cause == LAST_LUCK:
                return self._say("last_luck")
        return ""

    def _exchange(self, blows: dict[Side, int], played: PlayedRound) -> str:
        success = bool(played.rolls and played.rolls[-1].success)
        return exchange(blows.get("monster", 0), blows.get("hero", 0), success)

    def _is_blow(self, event: Event) -> bool:
        return isinstance(event, Changed) and isinstance(event.change, Hurt) and event.change.cause == BLOW

    def _is_avoiding(self, event: Event) -> bool:
        return isinstance(event, Spent) and self.episode.hwaet.rules.bonuses[event.bonus].kind == "avoid"

    def _say(self, key: str) -> str:
        wordings = self.words.wordings(f"story.{key}", special=self.special.name, **self.names)
        # The same battle is always told the same way, with no seed to keep.
        order = Seeded(
            self.names["hero"], self.names["monster"], str(self.battle.rounds[0].card), key
        ).ranked(map(str, range(len(wordings))))
        return least_told(self.told, key, wordings, map(int, order), self.previous)
