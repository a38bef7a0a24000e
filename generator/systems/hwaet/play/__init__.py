"""Battles as they are played, saved, typed up and replayed."""
