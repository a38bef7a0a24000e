"""A standard deck of playing cards, aces high."""

import re
from typing import Literal, NamedTuple

from generator.engine.chance import Chance

Suit = Literal["spades", "hearts", "clubs", "diamonds"]
SYMBOLS: dict[Suit, str] = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
COURT = {11: "J", 12: "Q", 13: "K", 14: "A"}
_OTHER_RANKS = {10: ("t", "ten"), 11: ("jack",), 12: ("queen",), 13: ("king",), 14: ("ace",)}


class Card(NamedTuple):
    value: int
    suit: Suit

    @property
    def rank(self) -> str:
        return COURT.get(self.value, str(self.value))

    @property
    def code(self) -> str:
        """As typed in a file: 7H, 10S, QD."""
        return self.rank + self.suit[0].upper()

    def __str__(self) -> str:
        return self.rank + SYMBOLS[self.suit]


FULL_DECK = tuple(Card(value, suit) for suit in SYMBOLS for value in range(2, 15))


def parse_card(typed: str) -> Card:
    """From 7H, 10♠, qd, TS or "queen of hearts"."""
    text = re.sub(r"\bof\b|[\s\ufe0f-]", "", typed.lower()).translate(str.maketrans("♠♥♣♦♤♡♧♢", "shcdshcd"))
    for card in FULL_DECK:
        ranks = (card.rank.lower(), *_OTHER_RANKS.get(card.value, ()))
        suits = (card.suit[0], card.suit, card.suit[:-1])
        if any(text in (rank + suit, suit + rank) for rank in ranks for suit in suits):
            return card
    raise ValueError(f'"{typed}" is not a card. Write its rank and its suit, such as 7H, 10S or QD.')


class Deck:
    """Drawn without replacement, and shuffled again when it runs out."""

    def __init__(self) -> None:
        self._left = list(FULL_DECK)

    def shuffle(self) -> None:
        self._left = list(FULL_DECK)

    def draw(self, chance: Chance) -> Card:
        card = self._left[chance.roll(len(self._left)) - 1]
        self.take(card)
        return card

    def take(self, card: Card) -> bool:
        """For a card drawn at the table. False if it cannot be in the deck."""
        if card not in self._left:
            return False
        self._left.remove(card)
        if not self._left:
            self.shuffle()
        return True
