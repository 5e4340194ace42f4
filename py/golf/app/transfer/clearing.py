"""Clearing the statistics, and bringing them back."""

from dataclasses import replace

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open, Topic
from golf.app.kernel.markup import Markup, button, buttons, joined, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.hand import Hand
from golf.app.model.log import union
from golf.app.model.merge import merge
from golf.app.model.records import Records
from golf.app.storage.cleared import DAYS_KEPT, Cleared
from golf.app.storage.copies import as_text, read_export, write_export
from golf.app.storage.store import StorageError
from golf.app.transfer.importing import additions, store
from golf.engine.errors import GolfError


class ClearQuestion(Sheet):
    title = say.CLEAR_QUESTION

    def body(self, session: Session) -> Markup:
        return joined(
            tag("p", f"{say.ABOUT_CLEARING} {say.KEPT_FOR_DAYS(DAYS_KEPT)}"),
            buttons(
                button("button.primary", say.KEEP_THEM, Open(Topic.STATISTICS)),
                button("button", say.SAVE_A_COPY_FIRST, Do.EXPORT),
                button("button.danger", say.CLEAR, Do.CLEAR),
            ),
        )

    def act(self, session: Session, command: Do) -> None:
        if command is Do.CLEAR:
            _clear(session)


def _clear(session: Session) -> None:
    """It is done in one piece, so that nothing the player does next can cut it short."""
    keeper, records = session.keeper, session.records
    log = finish(keeper.read_log())
    if not log:
        session.screen.tell(Message(say.NOTHING_TO_CLEAR))
        return
    kept = records.without_history()
    taken = Records(
        records.settings,
        Hand(records.table.game.rewound(0)),
        tuple(hand for hand in records.unfinished if hand not in kept.unfinished),
        challenges=tuple(each for each in records.challenges if each not in kept.challenges),
        drills=records.drills,
    )
    if earlier := keeper.bin.look(session.today):
        taken_before = finish(read_export(earlier.copy.encode(), taken.table)).records
        log = finish(union([*taken_before.unfiled, *log]))
        taken = merge(taken, taken_before, log)
    copy = as_text(finish(write_export(taken, log)))
    lasts = keeper.clear(kept, Cleared(session.today, copy))
    text = say.STATISTICS_CLEARED if lasts else say.CLEARED_WITH_NO_ROOM
    session.screen.tell(Message(text, say.UNDO_CLEARING, Do.BRING_BACK))


def bring_back(session: Session) -> Work[None]:
    keeper = session.keeper
    cleared = keeper.bin.look(session.today)
    if cleared is None:
        raise GolfError(say.NOTHING_TO_BRING_BACK)
    copy = yield from read_export(cleared.copy.encode(), session.hand)
    outcome = finish(additions(session, copy.records))
    # Its room is needed if the storage is full.
    keeper.bin.empty()
    try:
        store(session, outcome)
    except StorageError:
        keeper.bin.put(cleared)
        records = outcome.records
        session.keep(replace(records, unfiled=(*outcome.entries, *records.unfiled)))
    text = say.BROUGHT_BACK_BUT(len(copy.faults)) if copy.faults else say.BROUGHT_BACK
    session.screen.tell(Message(text))
