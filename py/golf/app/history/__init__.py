"""The sheets that look back: statistics, and the lists of finished and unfinished games."""
