"""The scene of the player's own game."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.scene import Mode, Scene
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.records import Records
from golf.app.model.round import Round
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.table.heading import heading
from golf.app.table.lesson import lesson
from golf.app.table.links import challenge_link


def scene(session: Session) -> Scene:
    shown = session.screen.shown
    if shown.study:
        return shown.study.scene(session)
    records, hand = session.records, session.hand
    teaching = not records.settings.taught and not hand.over
    rival, panel = records.rival_of(hand), ""
    if hand.over:
        from golf.app.table.ending import ending  # spares the start

        panel = ending(records, session.today, shown.message if shown.message.is_aside else None)
    return Scene(
        hand.game,
        Mode.PLAY,
        *heading(records),
        can_undo=bool(hand.game.moves) and not hand.no_undo,
        can_redo=bool(hand.undone),
        message=_standing_message(records, teaching),
        plan=shown.plan,
        evidence=shown.evidence,
        hinted=shown.plan[:1] if shown.hinted else "",
        marks_playable=records.settings.mark_playable or teaching,
        panel=panel,
        against=rival.strokes[0] if rival else None,
        caddie=hand.debrief.caddie if hand.debriefed else None,
        address=challenge_address(records),
    )


def _standing_message(records: Records, teaching: bool) -> Message:
    hand, played = records.table, records.round_of(records.table)
    if played and not hand.over and (text := _about_hole(played, hand)):
        return Message(text)
    return Message(lesson(hand.game), say.GOT_IT, Do.END_LESSON) if teaching else Message()


def _about_hole(played: Round, hand: Hand) -> str:
    if hand.hole and hand.hole.number == len(played.scores):
        return say.SCORECARD_KEEPS.format(n=whole(played.scores[-1].strokes))
    if hand.game.moves:
        return ""
    if played.stage:
        from golf.app.table.stages import on_the_tee  # spares the start

        return on_the_tee(played)
    if played.scores:
        return ""
    if played.scoring is Scoring.TRADITIONAL:
        name = wording.sentence(say.SCORINGS[played.scoring])
        return f"{name} {say.ABOUT_SCORING[played.scoring]}"
    return say.ABOUT_PAR.format(par=played.pars[0])


def challenge_address(records: Records) -> str:
    challenge = records.challenge_in_play
    return challenge_link(challenge) if challenge else ""
