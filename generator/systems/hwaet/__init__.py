"""HWÆT: a solo duel, a d12 against a deck of cards."""
