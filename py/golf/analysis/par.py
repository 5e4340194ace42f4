"""A hole's par is the fewest cards that can be left, plus an allowance for not seeing the stock."""

from golf.analysis.profiles import PROFILES

ALLOWANCE = {name: profile.allowance for name, profile in PROFILES.items()}
"""Strokes, by rule set. docs/caddie.md has the method."""
