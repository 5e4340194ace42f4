"""A repeating timer that can be told again and again what it should be doing."""

from typing import Any

from pyscript import window


class Timer:
    def __init__(self, listener: Any) -> None:
        self._listener = listener
        self._interval: int | None = None
        self._handle = 0

    def set(self, milliseconds: int | None) -> None:
        """None stops it."""
        if milliseconds != self._interval:
            window.clearInterval(self._handle)
            self._interval = milliseconds
            self._handle = window.setInterval(self._listener, milliseconds) if milliseconds else 0
