"""FEUD: percentile Tests, skirmishes on hexes, and reputations."""
