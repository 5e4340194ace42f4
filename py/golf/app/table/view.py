"""The scene of the player's own game."""

from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.scene import Mode, Scene
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.table.lesson import lesson
from golf.app.ways import way_of
from golf.engine.position import DRAW, PICKS


def scene(session: Session) -> Scene:
    shown = session.screen.shown
    if shown.study:
        return shown.study.scene(session)
    records, hand = session.records, session.hand
    teaching = not records.settings.taught and not hand.over
    way, panel, linked = way_of(records), "", session.linked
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
        address=linked[1] if linked and linked[0].is_same_deal(hand.game) and not hand.over else "",
    )
