"""A spare copy in the tab's history, which Safari's sweep of a site's storage doesn't reach.

It is the save's head, any friends that are kept apart, and then its pages, latest first. Each is
packed on a line of its own. Room is short, so it goes to the most important things first: the
settings and the games in hand, then the results, and last their moves.
"""

import json
import zlib
from contextlib import suppress

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.records.lines import line_without_moves
from golf.app.storage.store import Storage, StorageError, Store
from golf.engine.errors import GolfError

SPARE, LOST = "spare", "lost"
"""The second is a spare whose save has gone. It waits for the player to ask for it."""
BIRTH = "birth"
"""Of the save that the spare was made from."""
ROOM = 58_000
"""Characters, for both. Chromium keeps 63 kB of an entry across a restart, with its address."""
LIMIT = 48_000
"""The most for one spare, so that a new one has some room beside one that is waiting."""
_CAN_BE_SHORTENED = ("drills", "unfinished", "rounds")
"""The head's lists, least important first. Each can lose its second half."""
_SHORTEST = 8
_IS_CUT = "cut"
"""A member that is added to a head which isn't whole."""


class Spare:
    def __init__(self, tab: Storage, store: Store) -> None:
        self._tab, self._store = tab, store
        self._head: str | None = None
        self._pages: list[str] = []
        """The spare's lines after the first."""
        self._packed: dict[str, tuple[str, str]] = {}
        """By a page's text: the page packed without its moves, and with them."""
        self._friends = "", ""
        """Their JSON, and the line that was packed from it."""

    @property
    def is_stale(self) -> bool:
        return self._store.current and self._store.head is not self._head

    @property
    def lost(self) -> str | None:
        return self._tab.get(LOST)

    def refresh(self) -> Work[None]:
        fitting, room = {}, self._limit - len(self._packed_head()) - len(self._packed_friends())
        for _, page in self._store.pages(latest_first=True):
            if page not in self._packed:
                self._packed[page] = _packed_page(page)
                yield
            if (needed := len(self._packed[page][0]) + 1) > room:
                break
            fitting[page], room = self._packed[page], room - needed
        lines = []
        for bare, whole in fitting.values():
            room -= len(whole) - len(bare)
            lines.append(whole if room >= 0 else bare)
        # If the storage was cleared meanwhile, the pages that were packed before are all there is.
        if not self._store.changed():
            self._pages, self._packed = lines, fitting
            self._write()

    def set_aside_unless_of(self, head: str) -> bool:
        """True if its save has gone. Of two spares that wait, the fuller is kept."""
        if (birth := self._tab.get(BIRTH)) is None or birth in head:
            return False
        if self._head and self.is_stale:
            self._write()
        with suppress(StorageError):
            if len(spare := self._tab.get(SPARE) or "") > len(self.lost or ""):
                self._tab.set(LOST, spare)
            self._tab.remove(SPARE)
            self._tab.remove(BIRTH)
        self._head, self._pages = None, []
        return True

    def as_export(self) -> tuple[str, bool]:
        """Return the lost spare as a copy's text, and whether it has every game."""
        from golf.app.storage.copies import FORMAT, unpacked  # spares the start

        try:
            head, *pages = map(unpacked, (self.lost or "").split())
            data = dict(json.loads(head))
            if isinstance(data.get("friends"), int):
                data |= json.loads(pages.pop(0))
            is_whole = not data.pop(_IS_CUT, False) and len(pages) >= len(range(*data["pages"]))
            lines = [line for page in reversed(pages) for line in page.splitlines()]
            copy = data | {"format": FORMAT, "log": lines + data.get("log", [])}
        except (LookupError, TypeError, ValueError, zlib.error):
            self.forget_lost()
            raise GolfError(say.COPY_DAMAGED.format(fault=say.FAULT_GARBLED)) from None
        return json.dumps(copy), is_whole

    def forget_lost(self) -> None:
        with suppress(StorageError):
            self._tab.remove(LOST)

    @property
    def _limit(self) -> int:
        return min(LIMIT, ROOM - len(self.lost or ""))

    def _packed_head(self) -> str:
        """Pack the head, shortened if it would take more than half of the room."""
        from golf.app.storage.copies import packed  # spares the start

        head = self._store.head or "{}"
        line = packed(head)
        if len(line) <= self._limit // 2:
            return line
        data = json.loads(head)
        for name in _CAN_BE_SHORTENED:
            while len(line) > self._limit // 2 and len(data.get(name, ())) > _SHORTEST:
                data |= {name: data[name][: len(data[name]) // 2], _IS_CUT: True}
                line = packed(json.dumps(data))
        if len(line) > self._limit:
            line = packed(json.dumps(data | {"puzzles": "", _IS_CUT: True}))
        return line

    def _packed_friends(self) -> str:
        """Pack them, without their oldest leaderboards if they would take a quarter of the room."""
        from golf.app.storage.copies import packed  # spares the start

        if (text := self._store.friends_apart) is not self._friends[0]:
            line, data = text and packed(text), json.loads(text or "{}")
            while len(line) > self._limit // 4 and (boards := data["friends"].get("boards")):
                data["friends"]["boards"] = boards[: len(boards) // 2]
                line = packed(json.dumps(data))
            self._friends = text, line
        return self._friends[1]

    def _write(self) -> None:
        self._head = self._store.head
        with suppress(StorageError):
            if self._tab.get(BIRTH) != self._store.birth:
                self._tab.set(BIRTH, self._store.birth)
            lines = self._packed_head(), self._packed_friends(), *self._pages
            self._tab.set(SPARE, "\n".join(filter(None, lines)))


def _packed_page(page: str) -> tuple[str, str]:
    from golf.app.storage.copies import packed  # spares the start

    return packed("\n".join(map(line_without_moves, page.splitlines()))), packed(page)
