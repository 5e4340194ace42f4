"""Making a copy of the records, and the sheet that sends it or takes one in."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import Browser, CopyText, Download, Outcome, SendFile
from golf.app.kernel.jobs import Lane
from golf.app.kernel.markup import Markup, button, buttons, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.storage.copies import as_text, write_export
from golf.app.table.controls import ask_browser
from golf.app.transfer.importing import preview_import, restore_spare


@keeps_dialog
def export(session: Session) -> Work[None]:
    text = yield from _export_text(session)
    session.screen.send(Download(f"golf-solitaire-{session.today}.json", text))
    session.screen.tell(Message(say.LOOK_IN_DOWNLOADS))


@keeps_dialog
def export_damaged(session: Session) -> Work[None]:
    yield from session.save.read_log()
    unreadable = session.save.pages.unreadable_lines()
    text = "\n".join(filter(None, [session.save.store.damaged(), *unreadable]))
    session.screen.send(Download("golf-solitaire-damaged.txt", text))


@keeps_dialog
def offer_to_move(session: Session) -> None:
    session.screen.warn(Message(say.SITE_GONE, say.SAVE_A_COPY, call(export)))


@keeps_dialog
def open_transfer(session: Session) -> None:
    open_when_ready(session, say.TRANSFER, lambda: _transfer(session))


@keeps_dialog
def open_import(session: Session, text: str) -> None:
    session.jobs.start(Lane.SHEET, _read_copy(session, text))


def _read_copy(session: Session, text: str) -> Work[None]:
    # The sheet stays meanwhile, so that pasted text is still there if it is refused.
    session.screen.tell(Message(say.ONE_MOMENT))
    yield from preview_import(session, text, cancel=call(open_transfer))
    session.screen.clear_message()


def _transfer(session: Session) -> Work[Sheet]:
    # A browser shares only straight after a tap. With the log read now, the copy is quick then.
    yield from session.save.read_log()
    return Transfer(session.save.store.damaged() is not None)


@dataclass(frozen=True)
class Transfer(Sheet):
    has_damaged: bool
    by_hand: str = ""
    """The copy as text to be selected, after the clipboard was refused."""

    def content(self, session: Session) -> Content:
        sends, lost = session.device.shares_files, session.save.spare.lost
        forgets = session.device.forgets and not session.site.framed
        paste = tag("textarea", id="pasted", rows=2, autocomplete="off", spellcheck="false")
        damaged = (
            tag("p", say.DAMAGED_KEPT),
            button("button", say.EXPORT_DAMAGED, call(export_damaged)),
        )
        return titled(
            say.TRANSFER,
            button("button.primary", say.BRING_IT_BACK, call(restore_spare)) if lost else None,
            tag("p", say.HOME_SCREEN_STEPS if forgets else say.ABOUT_TRANSFER),
            tag("h3", say.SAVE_A_COPY),
            buttons(
                button("button.primary", say.SEND_COPY, call(self.send_export)) if sends else None,
                button("button" if sends else "button.primary", say.SAVE_FILE, call(export)),
                button("button", say.COPY_AS_TEXT, call(self.copy_export)),
            ),
            tag("div", self._selectable() if self.by_hand else None),
            tag("h3", say.RESTORE_A_COPY),
            button("button", say.OPEN_FILE, call(ask_browser, Browser.CHOOSE_FILE)),
            tag(
                "form.field",
                tag("label", say.PASTE_HERE, paste),
                tag("button.button", say.OPEN),
                sends=lambda typed: call(open_import, typed),
            ),
            tag("p.note", say.ABOUT_IMPORT),
            damaged if self.has_damaged else None,
        )

    @keeps_dialog
    def copy_export(self, session: Session) -> None:
        session.screen.send(CopyText(as_text(finish(_export_text(session)))))

    @keeps_dialog
    def send_export(self, session: Session) -> None:
        # Browsers share a .txt file, but not a .json one.
        name = f"golf-solitaire-{session.today}.txt"
        session.screen.send(SendFile(name, finish(_export_text(session))))

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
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
    log = yield from session.save.read_log()
    text, fingerprint = yield from write_export(session.records, log)
    session.keep(session.records.knowing_copy(fingerprint))
    return text


def _note_copy(session: Session, text: str) -> None:
    session.keep(replace(session.records, copied=session.today))
    session.screen.tell(Message(text))
