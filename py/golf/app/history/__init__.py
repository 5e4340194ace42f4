"""The sheets that look back: statistics, scorecards, and the lists of games."""
