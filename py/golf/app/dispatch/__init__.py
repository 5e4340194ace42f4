"""Carries out commands and links, and runs their work. Nothing else in the app may import it."""
