"""Games in hand, the log of what has happened, and what the log adds up to."""
