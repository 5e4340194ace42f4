"""The game on the table: dealing it, playing it, and what is said about it."""
