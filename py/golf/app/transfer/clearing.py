"""Clearing the statistics, and bringing them back."""

from datetime import date

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.commands import Command, keeps_dialog
from golf.app.kernel.markup import button, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.storage.cleared import DAYS_KEPT, Cleared
from golf.app.storage.copies import as_text, read_export, write_export
from golf.app.storage.store import StorageError
from golf.app.transfer.exporting import export
from golf.app.transfer.importing import additions, store
from golf.engine.errors import GolfError


@keeps_dialog
def ask_about_clearing(session: Session, back: Command) -> None:
    open_sheet(session, ClearQuestion(back))


class ClearQuestion(Sheet):
    def __init__(self, back: Command) -> None:
        self._back = back

    def content(self, session: Session) -> Content:
        return titled(
            say.CLEAR_QUESTION,
            tag("p", f"{say.ABOUT_CLEARING} {say.KEPT_FOR_DAYS(DAYS_KEPT)}"),
            # The safe choice lies where the button that opened this was.
            tag(
                "div.buttons.stacked",
                button("button.danger", say.CLEAR, call(self.clear)),
                button("button", say.SAVE_A_COPY_FIRST, call(export)),
                button("button.primary", say.KEEP_THEM, self._back),
            ),
        )

    def clear(self, session: Session) -> None:
        """It is done in one piece, so that nothing the player does next can cut it short."""
        save = session.save
        log = finish(save.read_log())
        if not log:
            session.screen.tell(Message(say.NOTHING_TO_CLEAR))
            return
        kept, taken = session.records.split_by_clear()
        copy, _ = finish(write_export(taken, log))
        try:
            lasts = save.clear(kept, Cleared(session.today, as_text(copy)))
        except StorageError as error:
            raise GolfError(say.NOTHING_CLEARED.format(cause=error)) from None
        text = say.STATISTICS_CLEARED if lasts else say.CLEARED_WITH_NO_ROOM
        session.screen.tell(Message(text, say.UNDO_CLEARING, call(bring_back)))


@keeps_dialog
def bring_back(session: Session, day: date | None = None) -> Work[None]:
    """Undo that day's clearings, or else the latest one."""
    held = session.save.bin.look(session.today)
    wanted = [each for each in held if each.day == day] if day else held[-1:]
    if not wanted:
        raise GolfError(say.NOTHING_TO_BRING_BACK)
    copy = yield from read_export("\n".join(each.copy for each in wanted), session.hand)
    outcome = finish(additions(session, copy.records))
    try:
        store(session, outcome)
    except StorageError as error:
        raise GolfError(say.NOTHING_IMPORTED.format(cause=error)) from None
    session.save.bin.hold([each for each in held if each not in wanted])
    text = say.BROUGHT_BACK_BUT(len(copy.faults)) if copy.faults else say.BROUGHT_BACK
    session.screen.tell(Message(text))
