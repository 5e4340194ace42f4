"""Joins commands and links to the features. Nothing else in the app may import it."""
