"""Making a copy of the records, and the sheet that sends it or takes one in."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.commands import Do, Offer, Outcome
from golf.app.kernel.errands import CopyText, Download, SendFile
from golf.app.kernel.markup import Markup, button, buttons, joined, sending, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet, open_when_ready
from golf.app.storage.copies import as_text, write_export


def export(session: Session) -> Work[None]:
    text = yield from _export_text(session)
    session.screen.send(Download(f"golf-solitaire-{session.today}.json", text))
    _note_copy(session, say.FILE_SAVED)


def export_damaged(session: Session) -> Work[None]:
    unreadable = yield from session.keeper.pages.unreadable_lines()
    text = "\n".join(filter(None, [session.keeper.store.damaged(), *unreadable]))
    session.screen.send(Download("golf-solitaire-damaged.txt", text))


def open_transfer(session: Session) -> Work[None]:
    return open_when_ready(session, Transfer.title, lambda: _transfer(session))


def _transfer(session: Session) -> Work[Sheet]:
    # A browser shares only straight after a tap. With the log read now, the copy is quick then.
    yield from session.keeper.read_log()
    return Transfer(session.keeper.store.damaged() is not None)


@dataclass(frozen=True)
class Transfer(Sheet):
    title = say.TRANSFER
    has_damaged: bool
    by_hand: str = ""
    """The copy as text to be selected, after the clipboard was refused."""

    def body(self, session: Session) -> Markup:
        sends = session.device.shares_files
        paste = tag("textarea", id="pasted", rows=2, autocomplete="off", spellcheck="false")
        damaged = (
            tag("p", say.DAMAGED_KEPT),
            button("button", say.EXPORT_DAMAGED, Do.EXPORT_DAMAGED),
        )
        return joined(
            tag("p", say.ABOUT_TRANSFER),
            tag("h3", say.FROM_THIS_DEVICE),
            buttons(
                button("button.primary", say.SEND_COPY, Do.SEND_EXPORT) if sends else None,
                button("button" if sends else "button.primary", say.SAVE_FILE, Do.EXPORT),
                button("button", say.COPY_AS_TEXT, Do.COPY_EXPORT),
            ),
            tag("div", self._selectable() if self.by_hand else None),
            tag("h3", say.TO_THIS_DEVICE),
            button("button", say.OPEN_FILE, Do.CHOOSE_FILE),
            tag(
                "form.field",
                tag("label", say.PASTE_HERE, paste),
                tag("button.button", say.OPEN),
                **sending(Offer(b"")),
            ),
            tag("p.note", say.ABOUT_IMPORT),
            damaged if self.has_damaged else None,
        )

    def act(self, session: Session, command: Do) -> None:
        if command is Do.COPY_EXPORT:
            session.screen.send(CopyText(as_text(finish(_export_text(session)))))
        elif command is Do.SEND_EXPORT:
            # Browsers share a .txt file, but not a .json one.
            name = f"golf-solitaire-{session.today}.txt"
            session.screen.send(SendFile(name, finish(_export_text(session))))

    def report(self, session: Session, outcome: Outcome) -> None:
        if outcome is Outcome.REFUSED:
            session.screen.open(replace(self, by_hand=as_text(finish(_export_text(session)))))
            session.screen.tell(Message(say.COPY_IT_YOURSELF))
        elif outcome is not Outcome.CANCELLED:
            _note_copy(session, say.TEXT_COPIED if outcome is Outcome.COPIED else say.COPY_SENT)

    def _selectable(self) -> Markup:
        return tag(
            "textarea.sendable",
            self.by_hand,
            id="sendable",
            readonly=True,
            aria_label=say.YOUR_COPY,
        )


def _export_text(session: Session) -> Work[str]:
    log = yield from session.keeper.read_log()
    records = session.records
    session.keep(records.having_met(records))
    return (yield from write_export(records, log))


def _note_copy(session: Session, text: str) -> None:
    session.keep(replace(session.records, copied=session.today))
    session.screen.tell(Message(text))
