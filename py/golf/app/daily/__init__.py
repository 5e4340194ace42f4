"""The daily deal: playing it, and its calendar."""
