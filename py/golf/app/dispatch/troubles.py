"""Telling the player of trouble with their save, and what they can do about it."""

from contextlib import suppress

from golf.app import phrases as say
from golf.app.kernel.device import Browser
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.menu import openers
from golf.app.storage.save import Fault, Trouble
from golf.app.storage.store import StorageError
from golf.app.table.controls import ask_browser

_TOLD = "golf.warned"
"""This key is no part of the save."""
_GAMES_WORTH_KEEPING = 3


def report_troubles(session: Session) -> None:
    for trouble in session.save.take_troubles():
        alert = _alert(trouble, framed=session.site.framed)
        if trouble.has_passed:
            session.screen.withdraw(alert)
        else:
            session.screen.warn(alert)


def _alert(trouble: Trouble, *, framed: bool) -> Message:
    match trouble.fault:
        case Fault.CANNOT_SAVE:
            text = say.CANNOT_SAVE.format(cause=trouble.cause)
            if framed:
                return Message(text, say.OWN_TAB, call(ask_browser, Browser.OWN_TAB))
            return Message(text, say.SAVE_A_COPY, call(openers.export))
        case Fault.DAMAGED:
            text = say.SAVE_DAMAGED.format(fault=trouble.cause)
            return Message(text, say.EXPORT_ORIGINAL, call(openers.export_damaged))
        case Fault.DELETED:
            return Message(say.SAVE_DELETED, say.BRING_IT_BACK, call(openers.restore_spare))
        case Fault.TOO_NEW:
            return Message(say.SAVE_NEWER, say.RELOAD, call(ask_browser, Browser.RELOAD))


def warn_if_browser_forgets(session: Session) -> None:
    """Say so once, at an ending, when there is something to lose."""
    if not session.device.forgets or session.storage.get(_TOLD):
        return
    pages = session.save.store.pages()
    logged = len(session.records.unfiled) + sum(page.count("\n") + 1 for _, page in pages)
    if session.site.framed:
        message = Message(say.FRAME_FORGETS, say.OWN_TAB, call(ask_browser, Browser.OWN_TAB))
    elif logged >= _GAMES_WORTH_KEEPING:
        message = Message(say.BROWSER_FORGETS, say.KEEP_THEM_SAFE, call(openers.open_transfer))
    else:
        return
    with suppress(StorageError):
        session.storage.set(_TOLD, "told")
        session.screen.tell(message._replace(is_aside=True))
