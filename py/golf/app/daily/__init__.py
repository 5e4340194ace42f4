"""The daily deal: playing it, its streak and its calendar."""
