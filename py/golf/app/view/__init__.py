"""What the table shows of the player's own game: its heading, its scene and its ending."""

# Whatever shows a game has to find its mode.
import golf.app.modes  # noqa: F401
