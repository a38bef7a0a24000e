"""Dice, cards, random tables and the chance behind them."""
