"""A game's own deck, and naming a part of it."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from generator.engine.cards import (
    JOKER,
    JOKER_SIGN,
    RANKS,
    RED,
    SYMBOLS,
    Card,
    Suit,
    rank_called,
    signed_with,
)
from generator.files.faults import unknown
from generator.files.names import fold
from generator.files.schema import Model
from generator.game.fields import listed
from generator.systems.hwaet.rules.effects import Effects
from generator.systems.hwaet.rules.specials import SuitField

MOST_SUITS, MOST_RANKS, MOST_JOKERS, HIGHEST_VALUE = 6, 20, 4, 99
_DASH = re.compile(r"\s*(?:[-–—]|\bto\b)\s*")

Value = Annotated[int, Field(ge=0, le=HIGHEST_VALUE)]
Word = Annotated[str, Field(min_length=1, max_length=12)]
Rank = Annotated[Word, AfterValidator(rank_called)]


def _spelt_out(typed: tuple[str, ...]) -> tuple[str, ...]:
    """[A, 2-4] gives A, 2, 3, 4."""
    ranks: list[str] = []
    for each in typed:
        ends = [rank_called(end) for end in _DASH.split(each)]
        if len(ends) == 2 and all(end.isdecimal() and int(end) <= HIGHEST_VALUE for end in ends):
            run = [*map(str, range(int(ends[0]), int(ends[1]) + 1))]
        else:
            run = (
                _run([*RANKS], ends[0], ends[1])
                if len(ends) == 2 and {*ends} <= {*RANKS}
                else [rank_called(each)]
            )
        if not run:
            raise ValueError(f'"{each}" runs backwards. Put the lower rank first.')
        ranks += run
    if twice := [rank for rank in ranks if [*map(str.lower, ranks)].count(rank.lower()) > 1]:
        raise ValueError(f'The rank "{twice[0]}" is listed twice.')
    if not 2 <= len(ranks) <= MOST_RANKS:
        raise ValueError(f"A deck has 2 to {MOST_RANKS} ranks, and this has {len(ranks)}.")
    return tuple(ranks)


class DeckRules(Model):
    ranks: Annotated[tuple[Word, ...], listed, AfterValidator(_spelt_out)] = tuple(RANKS)
    # Those that differ from a rank's number, or from J 11, Q 12, K 13 and A 14.
    values: dict[Rank, Value] = Field(default_factory=dict)
    # What is printed for a suit. One of a game's own has its id unless this says otherwise.
    signs: dict[SuitField, Word] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _each_rank_has_a_value(self) -> Self:
        for rank in self.values:
            if rank.lower() not in map(str.lower, self.ranks):
                raise ValueError(unknown("rank", rank, self.ranks))
        for rank, value in self.valued():
            if not 0 <= value <= HIGHEST_VALUE:
                raise ValueError(
                    f'Say what "{rank}" is worth, up to {HIGHEST_VALUE}, as in `values: {{{rank}: 11}}`.'
                )
        return self

    def valued(self) -> tuple[tuple[str, int], ...]:
        given = {rank.lower(): value for rank, value in self.values.items()}
        return tuple(
            (rank, given.get(rank.lower(), int(rank) if rank.isdecimal() else RANKS.get(rank, -1)))
            for rank in self.ranks
        )

    def sign(self, suit: Suit) -> str:
        usual = JOKER_SIGN if suit == JOKER else SYMBOLS.get(suit, suit.replace("-", " ").capitalize())
        return self.signs.get(suit, usual)


class Jokers(Model):
    count: Annotated[int, Field(ge=1, le=MOST_JOKERS)] = 2
    value: Value
    # For any action that has no `joker` among its outcomes. A hero who takes no action has the failure.
    success: Effects
    failure: Effects


@lru_cache(maxsize=64)
def cards_of(
    signs: tuple[tuple[Suit, str], ...], ranks: tuple[tuple[str, int], ...], jokers: tuple[int, ...]
) -> tuple[Card, ...]:
    return tuple(
        Card(value, suit, rank, sign)
        for suit, sign in signs
        for rank, value in ([("", each) for each in jokers] if suit == JOKER else ranks)
    )


def cards_meant(typed: str, cards: Sequence[Card]) -> set[Card]:
    """From Q, 2-7, face cards, odd, hearts, red, J-A of clubs, joker, or a list of those."""
    found: set[Card] = set()
    ranks = [*dict.fromkeys(card.rank for card in cards if card.rank)]
    for part in filter(str.strip, re.split(r",|/|\b(?:or|and)\b", typed.lower().replace("\ufe0f", ""))):
        spaced = re.sub(
            r"\b(?:of|any|cards?)\b", " ", re.sub(f"([{''.join(SYMBOLS.values())}])", r" \1 ", part)
        )
        suits = {word: _suits_meant(word, cards) for word in spaced.split()}
        wanted = _ranks_meant(" ".join(word for word in spaced.split() if not suits[word]), ranks)
        among = set[Suit]().union(*suits.values())
        meant = {card for card in cards if card.rank in wanted and (not among or card.suit in among)}
        if not meant:
            raise ValueError(
                f'"{part.strip()}" is no card here. Write a rank, a run such as {ranks[0]}-{ranks[1]}, or a suit.'
            )
        found |= meant
    return found


def cards_label(chosen: Collection[Card], cards: Sequence[Card]) -> str:
    """As in ♦, J–A♦ and 2–4, Q♣♦."""
    by_runs: dict[str, list[str]] = {}
    for sign, group in groupby(dict.fromkeys(cards), lambda card: card.sign):
        suit = [*group]
        runs = [[*run] for is_chosen, run in groupby(suit, lambda card: card in chosen) if is_chosen]
        named = ", ".join("–".join(dict.fromkeys((run[0].rank, run[-1].rank))) for run in runs)
        if runs:
            by_runs.setdefault("" if runs == [suit] else named, []).append(sign)
    return "; ".join(
        signed_with(runs, ("/" if any(each[0].isalnum() for each in signs) else "").join(signs))
        for runs, signs in by_runs.items()
    )


def _suits_meant(word: str, cards: Sequence[Card]) -> set[Suit]:
    colour = {"red": set(RED), "black": set(SYMBOLS) - set(RED)}.get(word)
    return colour or {
        card.suit
        for card in cards
        if word == card.sign.lower() or fold(word).removesuffix("s") == card.suit.removesuffix("s")
    }


def _ranks_meant(typed: str, ranks: list[str]) -> list[str]:
    if not typed:
        return [*ranks, ""]
    if typed in ("face", "faces", "court"):
        return [rank for rank in ranks if not rank.isdecimal() and rank != "A"]
    if typed in ("odd", "even"):
        return [rank for rank in ranks if rank.isdecimal() and int(rank) % 2 == (typed == "odd")]
    known = {rank.lower(): rank for rank in ranks}
    ends = [known.get(rank_called(end).lower(), "") for end in _DASH.split(typed)]
    return _run(ranks, ends[0], ends[-1]) if all(ends) and len(ends) <= 2 else []


def _run(ranks: list[str], first: str, last: str) -> list[str]:
    """An ace may stand at either end."""
    start, stop = ranks.index(first), ranks.index(last)
    return (
        ranks[start:] + ranks[: stop + 1]
        if start > stop and "A" in (first, last)
        else ranks[start : stop + 1]
    )
