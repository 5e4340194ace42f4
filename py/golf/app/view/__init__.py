"""What the table shows of the player's own game: its heading, its scene and its ending."""
