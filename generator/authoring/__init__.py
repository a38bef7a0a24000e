"""Helping an author: starting a game, copying things into it, and previewing it."""
