"""What one row of History says and does."""

from typing import NamedTuple

from golf.app.kernel.commands import Command


class Row(NamedTuple):
    name: str
    title: str
    about: str
    opens: Command | None
    again: Command | None
    """Plays the same cards again."""
