"""A person at the prompt, as the dice and the deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.cards import FULL_DECK, Card, Deck, parse_card
from generator.engine.dice import Dice
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.play.moments import at_work
from generator.systems.hwaet.play.prompting import Prompt
from generator.systems.hwaet.rules.arena import REPEAT, Rolling, Triggered
from generator.systems.hwaet.rules.effects import StatTest, each_effect
from generator.systems.hwaet.rules.record import Event
from generator.systems.hwaet.show.round_facts import RoundFacts


@dataclass
class OwnDice:
    prompt: Prompt
    deck: Deck
    episode: Episode

    def roll(self, sides: int) -> int:
        return self._ask(f"d{sides}", range(1, sides + 1), self._purpose())

    def stat_die(self, die: Dice) -> int:
        return self._ask(str(die), die.totals, self._purpose())

    def action_die(self, die: Dice) -> int:
        action = self.episode.battle.round.action
        return self._ask(str(die), die.totals, self.episode.hwaet.words.term(action) if action else "")

    def _purpose(self) -> str:
        """A round says what a die is for just before it is rolled, unless it is a stat's test."""
        words, facts, events = (
            self.episode.hwaet.words,
            RoundFacts(self.episode),
            self.episode.battle.round.events,
        )
        if not (events and isinstance(rolling := events[-1], Rolling)):
            return ", ".join(filter(None, (facts.behind(events), self._test(events))))
        if rolling.cause == REPEAT:
            return words.term("repeat-die")
        measure = (
            words.terms.plural("round")
            if rolling.measure == "round"
            else rolling.measure and words.term(rolling.measure)
        )
        source = (
            facts.conditions[rolling.cause].name
            if rolling.cause in facts.conditions
            else facts.behind(events)
        )
        return ", ".join(filter(None, (source, measure)))

    def _test(self, events: Sequence[Event]) -> str:
        """As in "LCK against 8", where the effects at work have only one test."""
        words, matchup, cause = self.episode.hwaet.words, self.episode.battle.matchup, at_work(events)
        if not cause:
            return ""
        source = (
            matchup.conditions[cause.condition].triggers[cause.trigger]
            if isinstance(cause, Triggered)
            else matchup.foe.specials[cause.special]
        )
        tests = [each for each, _ in each_effect(source.effects) if isinstance(each, StatTest)]
        if len(tests) != 1:
            return ""
        return words("report.test", roll=words.term(tests[0].test), target=tests[0].target)

    def _ask(self, die: str, totals: Sequence[int], purpose: str) -> int:
        is_one = die.startswith("d")

        def accept(typed: str) -> int:
            if not (typed.removeprefix("-").isdecimal() and int(typed[:9]) in totals):
                raise ValueError(
                    f"{f'A {die} shows' if is_one else f'{die} comes to'} {totals[0]} to {totals[-1]}."
                )
            return int(typed)

        return self.prompt.ask(f"Roll {'a ' * is_one}{die}{f' ({purpose})' if purpose else ''}:", accept)

    def card(self) -> Card:
        def accept(typed: str) -> Card:
            if not self.deck.take(card := parse_card(typed, self.deck.cards)):
                raise ValueError(f"{card} has been drawn already.")
            return card

        cards = self.deck.cards
        examples = "7H or QS" if cards == FULL_DECK else f"{cards[0].code} or {cards[-1].code}"
        return self.prompt.ask(f"Draw a card (such as {examples}):", accept)

    def shuffle(self) -> None:
        self.deck.shuffle()
