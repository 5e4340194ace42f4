"""What is worked out and written down after a game, in the background.

Unless play was very fast, coach/ahead.py has done the thinking already. Each step looks at the
records afresh when it has its answer, since they may have changed meanwhile.
"""

from dataclasses import replace

from golf.analysis.work import Work
from golf.app.coach.figures import checked_grades
from golf.app.coach.memory import caddie_game, grades_of, solution
from golf.app.kernel.jobs import Job
from golf.app.kernel.mode import mode_of
from golf.app.kernel.session import Session
from golf.app.model.drills import Drill
from golf.app.model.hand import EndingNotes
from golf.app.model.log import Entry
from golf.app.model.result import Result
from golf.app.view.ending import ending_of
from golf.app.view.good_news import good_news
from golf.engine.game import Game
from golf.engine.position import stars


def after_game(session: Session) -> Work[None]:
    save = session.save
    # Another game may end during any step, so it goes round until nothing is left to do.
    while True:
        while step := _next_step(session):
            yield from step
        if not session.records.unfiled:
            return
        pages = save.store.page_count
        save.file()
        if save.store.page_count == pages:
            return
        # This is done so seldom that a clock which is briefly wrong won't cause it.
        save.bin.drop_expired(session.today)
        yield from save.pages.drop_old_moves()


def _next_step(session: Session) -> Job:
    """What the ending on the table is waiting for comes first, and then the log."""
    hand = session.hand
    if hand.over:
        if hand.notes.news is None:
            return _find_news(session, hand.game)
        if hand.notes.most_stars is None:
            return _find_most_stars(session, hand.game)
        if hand.notes.slips is None:
            return _grade(session, hand.game)
        if hand.notes.caddie is None:
            return _finish_notes(session, hand.game)
    results = (each for each in session.records.unfiled if isinstance(each, Result))
    return next((_grade(session, each.game) for each in results if each.awaits_grade), None)


def _find_news(session: Session, game: Game) -> Work[None]:
    records = session.records
    news = yield from good_news(records, (yield from session.save.read_log()))
    if _note(session, game, EndingNotes(news=news)):
        session.screen.speak(ending_of(session.records, session.today).news)


def _find_most_stars(session: Session, game: Game) -> Work[None]:
    start = game.rewound(0).position
    # The solver stops at the first draw that can win, so its win has the most to spare.
    end = start.after((yield from solution(start)).moves)
    _note(session, game, EndingNotes(most_stars=stars(end.cards_left, end.spare)))


def _grade(session: Session, game: Game) -> Work[None]:
    """Give the log what the choices cost, and keep the worst slip to be practised."""
    grades = yield from grades_of(game)
    turns = (yield from checked_grades(game)).turns
    records, worst = session.records, max(turns, key=lambda turn: turn.gravity)

    def graded(entry: Entry) -> Entry:
        if isinstance(entry, Result) and entry.game == game and entry.lost is None:
            return entry._replace(lost=round(10 * grades.lost) / 10)
        return entry

    if (unfiled := tuple(map(graded, records.unfiled))) != records.unfiled:
        drills = records.drills
        drills = drills.adding(Drill(game.rewound(worst.index))) if worst.slip else drills
        session.keep(replace(records, unfiled=unfiled, drills=drills))
    _note(session, game, EndingNotes(slips=sum(turn.slip for turn in turns)))


def _finish_notes(session: Session, game: Game) -> Work[None]:
    caddie, handicap = (yield from caddie_game(game)).position.cards_left, None
    if mode_of(session.records).shows_handicap():
        from golf.app.coach.summary import handicap_in  # spares the start

        handicap = handicap_in((yield from session.save.read_log()))
    _note(session, game, EndingNotes(caddie=caddie, handicap=handicap))


def _note(session: Session, game: Game, found: EndingNotes) -> bool:
    """Add to the notes of the ending on the table. False if this game isn't there any more."""
    hand = session.hand
    if hand.game == game:
        known = {name: value for name, value in found._asdict().items() if value is not None}
        session.keep_hand(replace(hand, notes=hand.notes._replace(**known)))
    return hand.game == game
