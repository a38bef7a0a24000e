"""Meadhall: one folder of a tabletop game in, everything its table and its readers need out."""
