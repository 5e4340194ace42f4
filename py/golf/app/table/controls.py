"""The controls that are always there. They act on the study, if one is on the table."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import Browser, Outcome
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.table import deals, play
from golf.engine.position import DRAW


def move(session: Session, move: str) -> Job:
    if study := session.screen.shown.study:
        return study.move(session, move)
    play.move(session, move)
    return None


def draw(session: Session) -> Job:
    return move(session, DRAW)


def undo(session: Session) -> None:
    if study := session.screen.shown.study:
        study.step(session, -1)
    else:
        play.undo(session)


def redo(session: Session) -> None:
    if study := session.screen.shown.study:
        study.step(session, 1)
    else:
        play.redo(session)


def reset(session: Session) -> None:
    if study := session.screen.shown.study:
        study.go_to(session, 0)
    else:
        deals.reset(session)


def done(session: Session) -> None:
    """Go back to the study that this one came from, or to the player's own game."""
    if study := session.screen.shown.study:
        session.screen.study(study.came_from)
        back = say.BACK_TO_REVIEW if study.came_from else say.BACK_TO_GAME
        session.screen.tell(Message(), f"{back} {wording.state(session.game_shown)}")
        if not study.came_from and (through := session.screen.shown.came_through):
            session.screen.open(through)


def escape(session: Session) -> None:
    """Put away whatever is uppermost on the table."""
    screen, shown = session.screen, session.screen.shown
    if shown.plan:
        screen.point_out("")
        screen.speak(say.HINT_CLEARED)
    elif shown.alert.text:
        screen.dismiss()
    else:
        done(session)


@keeps_dialog
def describe(session: Session) -> None:
    session.screen.speak(wording.table(session.game_shown))
    if not session.screen.shown.study:
        play.speak_rival(session)


@keeps_dialog
def end_lesson(session: Session) -> None:
    session.keep_setting("taught", True)


@keeps_dialog
def close(session: Session) -> None:
    session.screen.close()


@keeps_dialog
def dismiss(session: Session) -> None:
    session.screen.dismiss()


@keeps_dialog
def tell(session: Session, text: str) -> None:
    session.screen.tell(Message(text))


@keeps_dialog
def ask_browser(session: Session, request: Browser) -> None:
    if request is Browser.OWN_TAB:
        session.screen.dismiss()
    session.screen.send(request)


@keeps_dialog
def report(session: Session, outcome: Outcome) -> None:
    """Tell the open sheet how its request to the device went."""
    if sheet := session.screen.shown.sheet:
        sheet.hear_outcome(session, outcome)


@keeps_dialog
def tick(session: Session) -> None:
    """Count a second that has passed with the page in view."""
    hand, shown = session.hand, session.screen.shown
    if hand.seconds and not (hand.over or shown.study or shown.sheet):
        session.stopwatch.tick(hand)
