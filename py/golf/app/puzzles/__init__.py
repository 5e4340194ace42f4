"""Puzzles with a proof and a rating, and the unrated positions that are found beside them."""
