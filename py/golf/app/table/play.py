"""Moves, forwards and back."""

from dataclasses import replace

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.mode import mode_of
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.table.fair_play import warn_before_help
from golf.app.table.lesson import has_learnt
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW


def move(session: Session, move: str) -> None:
    screen, before = session.screen, session.hand
    if not allowed(session, before.game, move):
        return
    hand = session.stopwatch.credited(before)
    seconds = hand.seconds or int(session.records.settings.timer and not hand.moved)
    hand = replace(begun(session, hand), seconds=seconds).play(move)
    session.keep(session.records.played(hand, session.clock.now()))
    if hand.over or has_learnt(hand.game):
        session.keep_setting("taught", True)
    screen.follow_move(move)
    announce(session, hand.game)
    if move == DRAW or hand.over:
        speak_rival(session)
    if hand.over:
        mode_of(session.records).after_ending(session)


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
        session.screen.speak(say.YOU_WIN, Cue.WON)
    elif not position.legal_moves:
        session.screen.speak(f"{say.NO_MOVES_LEFT} {say.CARDS_LEFT(position.cards_left)}", Cue.LOST)


def speak_rival(session: Session) -> None:
    if rival := mode_of(session.records).rival(session):
        session.screen.speak(say.OPPONENT_HAS(rival.left))


def begun(session: Session, hand: Hand) -> Hand:
    """Return the hand as a begun game, with an id and its mode's first marks."""
    if hand.begun:
        return hand
    marks = mode_of(session.records, hand).first_marks(session)
    return replace(hand.marked(*marks), id=session.new_id(), kind=_kind(hand))


def _kind(hand: Hand) -> Kind | None:
    """A gentle deal counts as one when it comes by a link or by its number, too."""
    if hand.kind is not Kind.ANY:
        return hand.kind
    from golf.analysis.gentle import gentle_deals  # spares the start

    return Kind.GENTLE if hand.game.deal in gentle_deals(hand.game.rules) else Kind.ANY


def undo(session: Session) -> None:
    hand = undoable(session)
    if hand.game.moves.endswith(DRAW):
        warn_before_help(session)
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
