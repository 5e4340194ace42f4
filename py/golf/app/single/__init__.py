"""A single deal: the way to play that lies beneath all the others."""
