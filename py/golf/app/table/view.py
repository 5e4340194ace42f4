"""The scene of the player's own game."""

from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.scene import Mode, Scene
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.marks import Mark
from golf.app.table.lesson import lesson
from golf.app.ways import way_of
from golf.engine.position import DRAW, PICKS


def scene(session: Session) -> Scene:
    shown = session.screen.shown
    if shown.study:
        return shown.study.scene(session)
    records, hand = session.records, session.hand
    teaching = not records.settings.taught and not hand.over
    way, panel = way_of(records), ""
    heading = way.heading()
    if hand.over:
        from golf.app.table.ending import ending_panel  # spares the start

        panel = ending_panel(way, session.today, shown.message if shown.message.is_aside else None)
    message = Message(heading.line)
    if teaching and not heading.line:
        message = Message(lesson(hand.game), say.GOT_IT, Do.END_LESSON)
    return Scene(
        hand.game,
        Mode.PLAY,
        heading.title,
        heading.subtitle,
        can_undo=bool(hand.game.moves) and not hand.no_undo,
        can_redo=bool(hand.undone),
        heading_opens=heading.opens,
        message=message,
        plan=shown.plan,
        evidence=shown.evidence,
        hinted=shown.plan[:1] if shown.hinted else "",
        marks_playable=records.settings.mark_playable or teaching,
        panel=panel,
        at_once=PICKS + DRAW,
        friends="" if hand.over else heading.friends,
        against=heading.against,
        caddie=hand.debrief.caddie if hand.debriefed else None,
        address=_friends_link(session),
    )


def _friends_link(session: Session) -> str:
    """It stays in the address during the first go. Later, a reload would open that go's ending."""
    hand, (game, link) = session.hand, session.linked or (None, "")
    is_first_go = hand.fewest_logged is None and Mark.REPEAT not in hand.marks
    return link if game and game.is_same_deal(hand.game) and is_first_go and not hand.over else ""
