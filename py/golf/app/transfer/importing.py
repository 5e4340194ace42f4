"""Taking in a copy: a preview of what it will do and leave out, and then all of that or nothing."""

from dataclasses import dataclass, replace
from itertools import chain

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open, Topic
from golf.app.kernel.markup import Markup, button, buttons, joined, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet, fill
from golf.app.model.log import Log, identity, results, union, without_moves
from golf.app.model.merge import merge
from golf.app.model.openings import OPENING_DEALS, opening_hand
from golf.app.model.records import Entry, Records
from golf.app.model.result import Result
from golf.app.plural import whole
from golf.app.storage.copies import Copy, read_export
from golf.app.storage.store import StorageError
from golf.engine.errors import BadInputError, GolfError
from golf.engine.rules import EASY

_GRADED_LATE = 3
"""A copy made straight after a game lacks its grade. This many of the latest get theirs here."""
_FAULTS_LISTED = 3


@dataclass(frozen=True)
class Import:
    """What an import comes to."""

    records: Records
    entries: Log
    """Those that add to the log."""
    new_results: int


def offer(session: Session, content: bytes) -> Work[None]:
    try:
        copy = yield from read_export(content, opening_hand(OPENING_DEALS[EASY.name][0], EASY))
    except BadInputError as error:
        raise BadInputError(say.NOTHING_CHANGED.format(why=error)) from None
    yield from fill(session, lambda: _preview(session, copy))


def _preview(session: Session, copy: Copy) -> Work[Sheet]:
    return Preview(copy, (yield from _work_out(session, copy.records)))


def additions(session: Session, theirs: Records) -> Work[Import]:
    """Our records with what theirs add. The table and the settings stay ours."""
    our_log = yield from session.keeper.read_log()
    log = yield from union(chain(our_log, theirs.unfiled))
    known = {identity(entry): entry for entry in our_log}
    yield
    entries = [entry for entry in log if _adds(entry, known.get(identity(entry)))]
    yield
    new_results = sum(identity(entry) not in known for entry in entries)
    return Import(merge(session.records, theirs, log), entries, new_results)


def _work_out(session: Session, theirs: Records) -> Work[Import]:
    if theirs.fingerprint in session.records.copies:
        # This device has had those games in hand and those settings, and has gone on from there.
        only_its_log = replace(session.records, unfiled=theirs.unfiled, watched=theirs.watched)
        return (yield from additions(session, only_its_log))
    outcome = yield from additions(session, theirs)
    records, our_log = outcome.records, (yield from session.keeper.read_log())
    if not any(each.ended and each.id == theirs.table.id for each in results(our_log)):
        records = _with_their_table(records, session.records, theirs)
    return replace(outcome, records=replace(records.having_met(theirs), settings=theirs.settings))


def store(session: Session, outcome: Import) -> None:
    """Save all of it, or raise StorageError."""
    keeper, latest = session.keeper, outcome.entries[-_GRADED_LATE:]
    ungraded = [each for each in latest if isinstance(each, Result) and each.awaits_grade]
    records = replace(outcome.records, unfiled=(*outcome.records.unfiled, *ungraded))
    keeper.store.add(records, [each for each in outcome.entries if each not in ungraded])
    keeper.adopt(records)
    finish(keeper.pages.drop_old_moves())


@dataclass(frozen=True)
class Preview(Sheet):
    title = say.IMPORT_QUESTION
    copy: Copy
    outcome: Import

    def body(self, session: Session) -> Markup:
        changes = [tag("li", change) for change in self._changes(session.records)]
        return joined(
            (tag("p", say.IMPORT_WILL), tag("ul", changes))
            if changes
            else tag("p", say.NOTHING_NEW),
            self._left_out(),
            buttons(
                button("button.primary", say.IMPORT, Do.IMPORT),
                button("button", say.CANCEL, Open(Topic.TRANSFER)),
            ),
        )

    def act(self, session: Session, command: Do) -> None:
        """It is done in one piece, so that nothing the player does next can cut it short."""
        if command is not Do.IMPORT:
            return
        try:
            # Worked out again, since another tab may have played a moment ago.
            store(session, finish(_work_out(session, self.copy.records)))
        except StorageError as error:
            raise GolfError(say.NOTHING_IMPORTED.format(cause=error)) from None
        session.screen.study(None)
        session.screen.tell(Message(say.IMPORTED))

    def _changes(self, ours: Records) -> list[str]:
        merged = self.outcome.records
        had = {hand.path for hand in ours.hands} | {each.path for each in ours.rounds}
        had |= {each.key for each in ours.challenges}
        games = sum(hand.unfinished and hand.path not in had for hand in merged.hands)
        rounds = sum(each.path not in had for each in merged.rounds)
        challenges = sum(bool(each.rival) and each.key not in had for each in merged.challenges)
        table = wording.hand_name(merged.table, merged)
        changes = {
            say.WILL_ADD_RESULTS(self.outcome.new_results): self.outcome.new_results,
            say.WILL_ADD_GAMES(games): games,
            say.WILL_ADD_ROUNDS(rounds): rounds,
            say.WILL_ADD_CHALLENGES(challenges): challenges,
            say.WILL_ADD_TOUR: merged.tour != ours.tour,
            say.WILL_SWITCH.format(game=table): merged.table.game != ours.table.game,
            say.WILL_USE_SETTINGS: merged.settings != ours.settings,
        }
        return [change for change, applies in changes.items() if applies]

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
    waiting = next((each for each in merged.unfinished if each.path == hand.path), None)
    if waiting and (hand.stamp > ours.table.stamp or not ours.table.begun):
        return merged.switched(waiting, 0)
    next_hole = not hand.begun and merged.round_of(hand)
    return merged.switched(hand, 0) if next_hole and not ours.table.begun else merged
