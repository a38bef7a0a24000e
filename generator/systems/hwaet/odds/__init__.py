"""Exact and simulated odds, worked out from the same round that play uses."""
