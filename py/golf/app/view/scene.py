"""The scene of the player's own game."""

from golf.app import phrases as say
from golf.app.kernel.mode import mode_of
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.hand import GoodNews
from golf.app.model.marks import Mark
from golf.app.table.controls import end_lesson
from golf.app.table.lesson import lesson
from golf.app.view.heading import heading_of
from golf.engine.position import DRAW, PICKS


def scene(session: Session) -> Scene:
    shown = session.screen.shown
    if shown.study:
        return shown.study.scene(session)
    records, hand = session.records, session.hand
    teaching = not records.settings.taught and not hand.over
    mode, heading, panel = mode_of(records), heading_of(records), None
    if hand.over:
        from golf.app.view.ending import ending_panel  # spares the start

        panel = ending_panel(
            records, session.today, shown.message if shown.message.is_aside else None
        )
    message = Message(heading.line)
    if teaching and not heading.line:
        message = Message(lesson(hand.game), say.GOT_IT, call(end_lesson))
    return Scene(
        hand.game,
        View.PLAY,
        heading.title,
        heading.subtitle,
        can_undo=bool(hand.game.moves) and not hand.no_undo,
        can_redo=bool(hand.undone),
        commands={"heading": heading.opens},
        message=message,
        plan=shown.plan,
        evidence=shown.evidence,
        hinted=shown.plan[:1] if shown.hinted else "",
        marks_playable=records.settings.mark_playable or teaching,
        panel=panel,
        at_once=PICKS + DRAW,
        friends="" if hand.over else heading.friends,
        against=heading.against,
        caddie=hand.notes.caddie,
        link=shown.opening,
        address=_friends_link(session),
        has_trophy=hand.notes.news in ((GoodNews.COURSE, 0), (GoodNews.TROPHY, 0)),
        place=mode.place(),
        rivals=(*filter(None, [mode.rival(session)]), *heading.rivals),
    )


def line_under_cards(session: Session, shown_scene: Scene) -> Message:
    """Return what was just said, unless the dialog or an ending shows that, or else the scene's."""
    shown = session.screen.shown
    is_elsewhere = shown.sheet or (shown.message.is_aside and shown_scene.panel)
    return shown.message if shown.message.text and not is_elsewhere else shown_scene.message


def _friends_link(session: Session) -> str:
    """It stays in the address during the first go. Later, a reload would open that go's ending."""
    hand, (game, link) = session.hand, session.linked or (None, "")
    is_first_go = hand.fewest_logged is None and Mark.REPEAT not in hand.marks
    return link if game and game.is_same_deal(hand.game) and is_first_go and not hand.over else ""
