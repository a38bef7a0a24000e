"""A standard deck of playing cards, aces high."""

from typing import Literal, NamedTuple

from generator.engine.chance import Chance

Suit = Literal["spades", "hearts", "clubs", "diamonds"]
SYMBOLS: dict[Suit, str] = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
COURT = {11: "J", 12: "Q", 13: "K", 14: "A"}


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


class Deck:
    """Drawn without replacement, and shuffled again when it runs out."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._left = list(FULL_DECK)

    def shuffle(self) -> None:
        self._left = list(FULL_DECK)

    def draw(self) -> Card:
        if not self._left:
            self.shuffle()
        return self._left.pop(self._chance.roll(len(self._left)) - 1)
