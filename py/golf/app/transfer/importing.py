"""Taking in a copy: a preview of what it will do and leave out, and then all of that or nothing."""

from dataclasses import dataclass, replace
from itertools import chain

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, button, buttons, joined, tag
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import fill, titled
from golf.app.model.hand import Hand
from golf.app.model.log import Entry, Log, identity, results, union, without_moves
from golf.app.model.result import Result
from golf.app.plural import whole
from golf.app.records.merge import merge
from golf.app.records.parts import PARTS, Change
from golf.app.records.records import Records
from golf.app.storage.copies import Copy, read_export
from golf.app.storage.store import StorageError
from golf.engine.errors import BadInputError, GolfError

_GRADED_LATE = 3
"""A copy made straight after a game lacks its grade. This many of the latest get theirs here."""
_FAULTS_LISTED = 3


@dataclass(frozen=True)
class Import:
    """What an import comes to."""

    records: Records
    entries: Log
    """Those that add to the log."""
    our_log: Log
    log: Log
    """Ours with theirs."""


def preview_import(session: Session, text: str, cancel: Command) -> Work[None]:
    try:
        copy = yield from read_export(text, Hand(session.hand.game.rewound(0)))
    except BadInputError as error:
        raise BadInputError(say.NOTHING_CHANGED.format(why=error)) from None
    yield from fill(session, lambda: _preview(session, copy, cancel))


def restore_spare(session: Session) -> None:
    spare = session.save.spare
    if not spare.lost:
        raise GolfError(say.NOTHING_TO_BRING_BACK)
    text, is_whole = spare.as_export()
    copy = finish(read_export(text, session.hand))
    chosen = with_their_choices(session, session.records, copy.records).settings
    take_in(session, copy)
    session.keep(replace(session.records, settings=chosen))
    spare.forget_lost()
    session.screen.dismiss()
    session.screen.tell(Message(say.IMPORTED if is_whole else say.BACK_BUT_THE_OLDEST))


def with_their_choices(session: Session, records: Records, theirs: Records) -> Records:
    """Take every setting from this device's own copy, but for those that were changed since."""
    settings = session.records.settings.filled_from(theirs.settings, session.site.settings)
    return replace(records, settings=settings)


def take_in(session: Session, copy: Copy) -> None:
    """It is done in one piece, so that nothing the player does next can cut it short."""
    try:
        # Worked out again, since another tab may have played a moment ago.
        store(session, finish(_work_out(session, copy)))
    except StorageError as error:
        raise GolfError(say.NOTHING_IMPORTED.format(cause=error)) from None
    session.screen.study(None)


def _preview(session: Session, copy: Copy, cancel: Command) -> Work[Sheet]:
    outcome = yield from _work_out(session, copy)
    # As if the whole log were unfiled, and no game were on the table.
    before = replace(session.records.off_the_table(), unfiled=tuple(outcome.our_log))
    after = replace(outcome.records.off_the_table(), unfiled=tuple(outcome.log))
    game = mode_of(outcome.records).name()
    changes = (
        part.preview(Change(getattr(before, name), getattr(after, name), game))
        for name, part in PARTS.items()
    )
    return Preview(copy, tuple(filter(None, changes)), cancel)


def additions(session: Session, theirs: Records) -> Work[Import]:
    """Our records with what theirs add. The table stays ours."""
    our_log = yield from session.save.read_log()
    log = yield from union(chain(our_log, theirs.unfiled))
    known = {identity(entry): entry for entry in our_log}
    yield
    entries = [entry for entry in log if _adds(entry, known.get(identity(entry)))]
    yield
    return Import(merge(session.records, replace(theirs, unfiled=()), log), entries, our_log, log)


def _work_out(session: Session, copy: Copy) -> Work[Import]:
    theirs = copy.records
    if copy.fingerprint in session.records.copies:
        # This device has had those games in hand and those settings, and has gone on from there.
        only_its_log = replace(session.records, unfiled=theirs.unfiled, watched=theirs.watched)
        return (yield from additions(session, only_its_log))
    outcome = yield from additions(session, theirs)
    settings = session.records.settings.merged(theirs.settings, session.site.settings)
    records = replace(outcome.records, settings=settings).knowing_copy(copy.fingerprint)
    if not any(each.ended and each.id == theirs.table.id for each in results(outcome.our_log)):
        records = _with_their_table(records, session.records, theirs)
    return replace(outcome, records=records)


def store(session: Session, outcome: Import) -> None:
    """Save all of it, or raise StorageError."""
    save, latest = session.save, outcome.entries[-_GRADED_LATE:]
    ungraded = [each for each in latest if isinstance(each, Result) and each.awaits_grade]
    records = replace(outcome.records, unfiled=(*outcome.records.unfiled, *ungraded))
    save.store.add(records, [each for each in outcome.entries if each not in ungraded])
    save.adopt(records)
    finish(save.pages.drop_old_moves())


@dataclass(frozen=True)
class Preview(Sheet):
    copy: Copy
    changes: tuple[str, ...]
    cancel: Command

    def content(self, session: Session) -> Content:
        changes = [tag("li", change) for change in self.changes]
        return titled(
            say.IMPORT_QUESTION,
            (tag("p", say.IMPORT_WILL), tag("ul", changes))
            if changes
            else tag("p", say.NOTHING_NEW),
            self._left_out(),
            buttons(
                button("button.primary", say.IMPORT, call(self.take_in)),
                button("button", say.CANCEL, self.cancel),
            ),
        )

    def take_in(self, session: Session) -> None:
        take_in(session, self.copy)
        session.screen.tell(Message(say.IMPORTED))

    def _left_out(self) -> Markup | None:
        faults = self.copy.faults
        if not faults:
            return None
        listed = list(faults[:_FAULTS_LISTED])
        if more := len(faults) - len(listed):
            listed.append(say.AND_MORE.format(n=whole(more)))
        items = tag("ul", (tag("li", fault) for fault in listed))
        return joined(tag("p", say.LEFT_OUT(len(faults))), items)


def _adds(entry: Entry, ours: Entry | None) -> bool:
    """Moves that were dropped here for their age aren't worth bringing back."""
    return ours is None or (entry is not ours and without_moves(entry) != without_moves(ours))


def _with_their_table(merged: Records, ours: Records, theirs: Records) -> Records:
    """The copy's game takes the table if it was taken up after ours, or ours is untouched."""
    hand = theirs.table
    waiting = next((each for each in merged.unfinished if each.key == hand.key), None)
    if waiting and (hand.stamp > ours.table.stamp or not ours.table.begun):
        return merged.switched(waiting, 0)
    next_hole = not hand.begun and mode_of(merged, hand).has_more_to_play()
    return merged.switched(hand, 0) if next_hole and not ours.table.begun else merged
