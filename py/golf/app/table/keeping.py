"""Telling a player, once, that their browser won't keep the save."""

from contextlib import suppress

from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.errands import Browser
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.storage.store import StorageError

_TOLD = "golf.warned"
"""No part of the save."""
_GAMES_WORTH_KEEPING = 3


def warn_once(session: Session) -> None:
    """At an ending, once there is something to lose."""
    if not session.device.forgets or session.storage.get(_TOLD):
        return
    pages = session.keeper.store.pages()
    logged = len(session.records.unfiled) + sum(page.count("\n") + 1 for _, page in pages)
    if session.site.framed:
        message = Message(say.FRAME_FORGETS, say.OWN_TAB, Do.ASK_BROWSER(Browser.OWN_TAB))
    elif logged >= _GAMES_WORTH_KEEPING:
        message = Message(say.BROWSER_FORGETS, say.KEEP_THEM_SAFE, Open.TRANSFER)
    else:
        return
    with suppress(StorageError):
        session.storage.set(_TOLD, "told")
        session.screen.tell(message._replace(is_aside=True))
