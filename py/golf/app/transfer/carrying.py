"""Games that go from one page to another without the save: out of a frame, or when saving fails.

js/page/carried.js takes the copy there.
"""

from dataclasses import replace

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.kernel.mode import leaderboard_of, mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.friends import Friends
from golf.app.model.log import Log
from golf.app.model.marks import HELP, write_marks
from golf.app.records.records import Records
from golf.app.storage.copies import as_text, packed, read_export, write_export
from golf.app.table.controls import close
from golf.app.table.links import deal_link
from golf.app.transfer.importing import additions, preview_import, with_their_choices
from golf.engine.errors import BadInputError


def unsaved_copy(session: Session) -> str:
    """Return all that the next page won't find in the storage, or nothing if it is all saved."""
    records = session.records
    return as_text(_export(records, list(records.unfiled))) if session.save.failing else ""


def own_tab_link(session: Session) -> str:
    """Return the end of a link that carries the table's game to a tab with another save."""
    records, hand = session.records, session.hand
    if hand.over or hand.played_for or leaderboard_of(records):
        return f"#copy={packed(_export(*_about_the_table(session)))}"
    link = deal_link(hand.game)
    if not hand.begun:
        return link
    taken = f"&with={write_marks(marks)}" if (marks := hand.marks & HELP) else ""
    return f"{link}{taken}{'&noundo' if hand.no_undo else ''}&played={hand.game.moves}"


def take_over(session: Session, text: str, *, is_ours: bool) -> Work[None]:
    """Play on from a copy that has come with the page. One from elsewhere has to ask first."""
    try:
        if not (is_ours or session.save.store.head is None):
            yield from preview_import(session, text, cancel=call(close))
            return
        theirs = (yield from read_export(text, session.hand)).records
    except BadInputError as error:
        session.screen.warn(Message(say.BAD_LINK.format(why=error)))
        return
    outcome = yield from additions(session, theirs)
    records = with_their_choices(session, outcome.records, theirs)
    records = replace(records, unfiled=(*records.unfiled, *outcome.entries))
    for played in theirs.rounds:
        if played.complete:
            records = records.with_round(played)
    # This save may have taken the same game further.
    further = (each for each in records.hands if each.key.startswith(theirs.table.key))
    hand = next(further, theirs.table) if theirs.table.begun else theirs.table
    session.keep(records.switched(hand, session.clock.now()))


def _about_the_table(session: Session) -> tuple[Records, Log]:
    """Return the table's game with its results, its round, its friends and the Tour's progress."""
    records, hand = session.records, session.hand
    contest = mode_of(records).contest()
    rounds = tuple(each for each in records.rounds if each.contest == contest)
    log: Log = [*session.save.results_of(contest.deals), *(r for r in rounds if r.complete)]
    boards = tuple(each for each in records.friends.leaderboards if each.contest == contest)
    groups = tuple(g for g in records.friends.groups if any(b.group == g.id for b in boards))
    part = Records(
        table=hand,
        settings=records.settings,
        stamp=records.stamp,
        rounds=rounds,
        tour=records.tour,
        friends=Friends(records.friends.name, groups, boards),
    )
    return part, log


def _export(records: Records, log: Log) -> str:
    text, _ = finish(write_export(records, log))
    return text
