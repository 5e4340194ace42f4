"""A progress bar on standard error, when that is a terminal."""

import sys
import time
from typing import Self

_WIDTH = 20
_SECONDS_BETWEEN_DRAWS = 0.1


class Progress:
    """Prints each deal's line, and keeps the bar below them."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._wanted = total > 1 and sys.stderr is not None and sys.stderr.isatty()
        self._shares_screen = sys.stdout.isatty()
        self._started = self._drawn_at = time.monotonic()
        self._bar = ""

    def __enter__(self) -> Self:
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def print(self, line: str) -> None:
        self._done += 1
        if self._shares_screen or time.monotonic() - self._drawn_at > _SECONDS_BETWEEN_DRAWS:
            self._erase()
        print(line, flush=True)
        if not self._bar:
            self._draw()

    def _draw(self) -> None:
        if not self._wanted:
            return
        self._drawn_at = time.monotonic()
        filled = "#" * (_WIDTH * self._done // self._total)
        self._bar = f"[{filled:-<{_WIDTH}}] {self._done:,}/{self._total:,}"
        if self._done:
            each = (self._drawn_at - self._started) / self._done
            minutes, seconds = divmod(round(each * (self._total - self._done)), 60)
            self._bar += f", {minutes}:{seconds:02} left"
        print(self._bar, end="", file=sys.stderr, flush=True)

    def _erase(self) -> None:
        if self._bar:
            print("\r" + " " * len(self._bar), end="\r", file=sys.stderr, flush=True)
            self._bar = ""
