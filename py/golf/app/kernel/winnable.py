"""Random deals that can be won, found ahead of time so that New needn't wait."""

from collections.abc import Callable

from golf.analysis.work import Work
from golf.app.kernel.jobs import Job
from golf.app.model.dealing import first_winnable
from golf.engine.deals import LAST_DEAL
from golf.engine.rules import Rules

_AHEAD = 2


class WinnableDeals:
    def __init__(self, dice: Callable[[int], int]) -> None:
        self._dice = dice
        self._found: dict[Rules, list[int]] = {}

    def take(self, rules: Rules) -> int | None:
        """Take a winnable deal that was found earlier, if there is one."""
        found = self._found.get(rules)
        return found.pop(0) if found else None

    def find(self, rules: Rules) -> Work[int]:
        return first_winnable(iter(lambda: self._dice(LAST_DEAL), 0), rules)

    def prepare(self, rules: Rules) -> Job:
        """The work of getting some ready, unless enough are."""
        return self._fill(rules) if len(self._found.get(rules, ())) < _AHEAD else None

    def _fill(self, rules: Rules) -> Work[None]:
        found = self._found.setdefault(rules, [])
        while len(found) < _AHEAD:
            found.append((yield from self.find(rules)))
