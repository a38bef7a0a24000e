"""Chances of whole frays, found by playing them many times."""
