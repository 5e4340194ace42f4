"""Playing inside someone else's page, where a browser keeps the game's storage apart."""

from contextlib import suppress

from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.errands import Browser
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.marks import HELP, write_marks
from golf.app.records.records import Records
from golf.app.storage.store import StorageError
from golf.app.table.links import Watch, watch_link
from golf.app.ways import way_of

_TOLD = "golf.framed"
"""No part of the save."""


def tell_once(session: Session) -> None:
    """Where nothing can be stored, the session has its own warning. Any other comes first."""
    if not (session.storage.get(_TOLD) or session.screen.shown.alert.text):
        with suppress(StorageError):
            session.storage.set(_TOLD, "told")
            session.screen.warn(
                Message(say.KEPT_APART, say.OWN_TAB, Do.ASK_BROWSER(Browser.OWN_TAB), is_aside=True)
            )


def own_tab_link(records: Records) -> str:
    """The query that carries the table's game to a tab with another save."""
    hand = records.table
    if hand.over:
        return watch_link(Watch(hand.game, len(hand.game.moves)))
    link = way_of(records).links().afresh
    if not hand.begun:
        return link
    taken = f"&with={write_marks(marks)}" if (marks := hand.marks & HELP) else ""
    return f"{link}{taken}{'&noundo' if hand.no_undo else ''}&played={hand.game.moves}"
