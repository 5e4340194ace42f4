"""Moves, forwards and back."""

from dataclasses import replace

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.screen import Cue, Message
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark
from golf.app.table.lesson import has_learnt
from golf.engine.errors import GolfError
from golf.engine.game import Game

_GRACE = 60 * 60
"""A daily deal opened just before midnight is on time if play begins within this many seconds."""


def move(session: Session, move: str) -> None:
    screen, before = session.screen, session.hand
    if not allowed(session, before.game, move):
        return
    hand = begun(session, session.stopwatch.credited(before)).play(move)
    session.keep(session.records.played(hand, session.clock.now()))
    if hand.over or has_learnt(hand.game):
        session.keep_setting("taught", True)
    screen.follow_move(move)
    announce(session, hand.game)
    if hand.over:
        played = session.records.round_of(hand)
        if played and played.broke_par and before.logged is None:
            screen.speak(say.ROUND_UNDER_PAR, Cue.UNDER_PAR)
        if session.hand.logged == before.logged:
            screen.speak(say.EARLIER_ENDING_STANDS)


def allowed(session: Session, game: Game, move: str) -> bool:
    """Whether the move is legal. If it isn't, the player is told why."""
    if move not in game.position.legal_moves:
        session.screen.refuse(wording.why_not(game.position, move), move)
        return False
    return True


def announce(session: Session, game: Game) -> None:
    """Say and sound the move that was just made, and the ending if it was the last."""
    position = game.position
    session.screen.speak(wording.last_move(game), Cue.DRAW if not game.chain else Cue.PICK)
    if not position.cards_left:
        session.screen.speak(say.HOLE_IN_ONE, Cue.WON)
    elif not position.legal_moves:
        session.screen.speak(say.NO_MOVES_LEFT(position.cards_left), Cue.LOST)


def begun(session: Session, hand: Hand) -> Hand:
    """The hand as a try: with an id, and marked if it is a daily deal that is begun late."""
    if hand.begun:
        return hand
    late = hand.daily and not _on_time(session, hand)
    return replace(hand.marked(Mark.LATE) if late else hand, id=session.new_id(), kind=_kind(hand))


def _kind(hand: Hand) -> Kind | None:
    """A gentle deal counts as one when it comes by a link or by its number, too."""
    if hand.kind is not Kind.ANY:
        return hand.kind
    from golf.analysis.gentle import gentle_deals  # spares the start

    return Kind.GENTLE if hand.game.deal in gentle_deals(hand.game.rules) else Kind.ANY


def undo(session: Session) -> None:
    hand = undoable(session)
    rewind(session, hand, len(hand.game.moves) - 1)
    session.screen.speak(f"{say.UNDONE} {wording.state(session.hand.game)}")


def redo(session: Session) -> None:
    if not session.hand.undone:
        raise GolfError(say.NOTHING_TO_REDO)
    move(session, session.hand.undone[0])


def undoable(session: Session) -> Hand:
    if session.hand.no_undo:
        raise GolfError(say.UNDO_IS_OFF)
    if not session.hand.game.moves:
        raise GolfError(say.NOTHING_TO_UNDO)
    return session.hand


def rewind(session: Session, hand: Hand, count: int) -> None:
    session.keep_hand(hand.rewound(count))
    session.screen.point_out("")
    session.screen.speak("", Cue.UNDO)


def tick(session: Session) -> None:
    hand, shown = session.hand, session.screen.shown
    if session.records.settings.timer and hand.unfinished and not (shown.study or shown.sheet):
        session.stopwatch.tick(hand)


def describe(session: Session) -> None:
    study = session.screen.shown.study
    session.screen.speak(wording.table(study.shown if study else session.hand.game))


def escape(session: Session) -> None:
    """Put away whatever is uppermost on the table."""
    screen, shown = session.screen, session.screen.shown
    if shown.plan:
        screen.point_out("")
        screen.speak(say.HINT_CLEARED)
    elif shown.alert.text:
        screen.dismiss()
    else:
        leave_study(session)


def leave_study(session: Session) -> None:
    """Back to the study that this one came from, or to the player's own game."""
    if study := session.screen.shown.study:
        session.screen.study(study.came_from)
        back = say.BACK_TO_REVIEW if study.came_from else say.BACK_TO_GAME
        game = study.came_from.shown if study.came_from else session.hand.game
        session.screen.tell(Message(), f"{back} {wording.state(game)}")
        study.left(session)


def _on_time(session: Session, hand: Hand) -> bool:
    clock, start = session.clock, hand.game.rewound(0)
    just_opened = abs(clock.now() - hand.stamp) < _GRACE and clock.date_at(hand.stamp) == hand.daily
    started_again = any(
        other.daily and other.game.rewound(0) == start and Mark.LATE not in other.marks
        for other in session.records.unfinished
    )
    return hand.daily is None or hand.daily >= session.today or just_opened or started_again
