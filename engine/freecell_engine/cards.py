"""A card is two characters, its rank and its suit: "JD", "TS"."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def card_label(card: Card) -> str:
    """The card as people read it: "10♠"."""
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]
