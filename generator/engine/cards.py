"""Playing cards: the standard deck, aces high, and a game's own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.chance import Chance

Suit = str
SYMBOLS: dict[Suit, str] = {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}
RED = ("hearts", "diamonds")
# Jokers are a suit of their own, with no rank.
JOKER, JOKER_SIGN = "joker", "★"
COURT = {11: "J", 12: "Q", 13: "K", 14: "A"}
RANKS = {COURT.get(value, str(value)): value for value in range(2, 15)}
_OTHER_RANKS = {10: ("t", "ten"), 11: ("jack",), 12: ("queen",), 13: ("king",), 14: ("ace",)}


class Card(NamedTuple):
    value: int
    suit: Suit
    rank: str
    # Its suit as it is printed: a symbol or a word.
    sign: str

    @property
    def code(self) -> str:
        """As typed in a file: 7H, 10S, QD, 3 cups, joker."""
        return (
            self.rank + self.suit[0].upper() if self.suit in SYMBOLS else f"{self.rank} {self.suit}".strip()
        )

    def __str__(self) -> str:
        return signed_with(self.rank, self.sign)


def signed_with(ranks: str, sign: str) -> str:
    """As in 7♥, J–A♦ and Page Cups."""
    return f"{ranks} {sign}".strip() if sign[:1].isalnum() else ranks + sign


FULL_DECK = tuple(
    Card(value, suit, rank, sign) for suit, sign in SYMBOLS.items() for rank, value in RANKS.items()
)
JOKERS = ("Red Joker", "Black Joker")
_SIGNS = str.maketrans({sign: f" {suit} " for sign, suit in zip("♠♥♣♦♤♡♧♢", "shcdshcd", strict=True)})
_SUIT_WORDS: dict[str, tuple[str, ...]] = {
    **{word: (suit,) for suit in SYMBOLS for word in (suit, suit[:-1], suit[0])},
    "red": ("hearts", "diamonds"),
    "black": ("spades", "clubs"),
}
_RANK_WORDS = {
    **{
        word: str(at)
        for at, word in enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine"], 2)
    },
    **{word: str(value) for value, words in _OTHER_RANKS.items() for word in words},
    **{letter.lower(): str(value) for value, letter in COURT.items()},
    "1": "14",
}


def parse_card(typed: str, cards: Sequence[Card] = FULL_DECK) -> Card:
    """From 7H, 10♠, qd, TS or "queen of hearts"."""
    text = _bare(typed)
    found = {card for card in cards if text == _bare(card.code)}
    for card in () if found else cards:
        ranks = (_bare(card.rank), *_OTHER_RANKS.get(RANKS.get(card.rank, 0), ()))
        suits = map(_bare, (card.suit[0], card.suit, card.suit.removesuffix("s"), card.sign))
        if any(text in (rank + suit, suit + rank) for suit in suits for rank in ranks):
            found.add(card)
    if len(found) == 1:
        return found.pop()
    if cards == FULL_DECK:
        raise ValueError(f'"{typed}" is not a card. Write its rank and its suit, such as 7H, 10S or QD.')
    examples = f"{cards[0].code} or {cards[-1].code}"
    raise ValueError(
        f'"{typed}" is not a card of this game. Write its rank and its suit, such as {examples}.'
    )


def rank_called(typed: str) -> str:
    """J for j or jack. A rank of a game's own stays as it is typed."""
    word = typed.strip().lower()
    known = _RANK_WORDS.get(word) or _RANK_WORDS.get(word.removesuffix("s"))
    return COURT.get(int(known), known) if known and word != "1" else typed.strip()


def _bare(typed: str) -> str:
    return re.sub(r"\bof\b|[\s\ufe0f-]", "", typed.lower()).translate(str.maketrans("♠♥♣♦♤♡♧♢", "shcdshcd"))


def cards_named(typed: str) -> frozenset[str]:
    """All that a table's cell stands for: 7H, hearts, red, Q, 2-5, A-3, face cards, J-K of clubs, or a list."""
    found: set[str] = set()
    for part in re.split(r",|/|&|\b(?:or|and)\b", typed.lower().replace("\ufe0f", "")):
        if part.strip() and not (cards := _group(part)):
            return frozenset()
        found |= cards if part.strip() else set()
    return frozenset(found)


def _group(typed: str) -> set[str]:
    if joker := re.fullmatch(r"\s*(?:any |an? )?(red|black)? ?jokers?\s*", typed):
        return {each for each in JOKERS if each.lower().startswith(joker[1] or "")}
    words = re.sub(r"\b(?:of|any|cards?)\b|[()]", " ", typed.translate(_SIGNS))
    words = re.sub(r"(?<![a-z])(\d+|[jqkat])([shcd])\b", r"\1 \2", words)
    words = re.sub(r"\bto\b|[–—-]", " - ", re.sub(r"\b(?:face|court)s?\b", "j-k", words))
    suits, ranks = set[str](), ""
    for word in words.split():
        if word in _SUIT_WORDS:
            suits.update(_SUIT_WORDS[word])
        else:
            ranks += f" {_RANK_WORDS.get(word) or _RANK_WORDS.get(word.removesuffix('s'), word)}"
    ends = re.fullmatch(r" ([2-9]|1[0-4])(?: - ([2-9]|1[0-4]))?", ranks)
    if not (ends or (not ranks and (suits or "any" in typed))):
        return set()
    low, high = (int(ends[1]), int(ends[2] or ends[1])) if ends else (2, 14)
    # A run that starts at the ace counts it low.
    values = {14, *range(2, high + 1)} if low == 14 != high else set(range(low, high + 1))
    return {str(card) for card in FULL_DECK if card.value in values and card.suit in (suits or SYMBOLS)}


class Deck:
    """Drawn without replacement, and shuffled again when it runs out."""

    def __init__(self, cards: Sequence[Card] = FULL_DECK) -> None:
        self.cards, self._left = cards, list(cards)

    def shuffle(self) -> None:
        self._left = list(self.cards)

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
