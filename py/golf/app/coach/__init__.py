"""Hints, the review, trying again and practice. The start loads none of it."""
