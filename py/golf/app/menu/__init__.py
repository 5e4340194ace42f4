"""The menu, and the sheets that belong to no one feature."""
