"""Backing up or moving: the sheets that send a copy and take one in."""
