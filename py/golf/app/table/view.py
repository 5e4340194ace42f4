"""The scene of the player's own game."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.scene import Mode, Scene
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.records import Records
from golf.app.table.lesson import lesson


def scene(session: Session) -> Scene:
    shown = session.screen.shown
    if shown.study:
        return shown.study.scene(session)
    records, hand = session.records, session.hand
    teaching = not records.settings.taught and not hand.over
    rival, panel = records.rival_of(hand), ""
    if hand.over:
        from golf.app.table.ending import ending  # spares the start

        panel = ending(records)
    return Scene(
        hand.game,
        Mode.PLAY,
        *_heading(hand, records),
        can_undo=bool(hand.game.moves) and not hand.no_undo,
        can_redo=bool(hand.undone),
        message=Message(lesson(hand.game), say.GOT_IT, Do.END_LESSON) if teaching else Message(),
        plan=shown.plan,
        hinted=shown.plan[:1] if shown.hinted else "",
        marks_playable=records.settings.mark_playable or teaching,
        panel=panel,
        against=rival.strokes[0] if rival else None,
    )


def _heading(hand: Hand, records: Records) -> tuple[str, str]:
    """What is being played, and its terms."""
    rules, played = wording.rules_name(hand.game.rules), records.round_of(hand)
    no_undo, rival = say.NO_UNDO if hand.no_undo else None, records.rival_of(hand)
    if played and hand.hole:
        par = say.PAR_IS.format(par=played.pars[hand.hole.number - 1])
        standing = wording.against_par(played.to_par) if played.scores else rules
        versus = rival and say.RIVAL_TOOK.format(name=rival.called, n=rival.strokes[0])
        title = say.HOLE_OF_NINE.format(hole=hand.hole.number)
        return title, wording.dotted(par, versus or standing, no_undo)
    if rival:
        target = say.TO_BEAT(rival.strokes[0]) if rival.strokes[0] else say.TO_MATCH_A_WIN
        title = say.AGAINST.format(name=rival.name) if rival.name else say.AGAINST_A_FRIEND
        return title, wording.dotted(target, rules, no_undo)
    if hand.daily:
        return say.DAILY_DEAL, wording.dotted(wording.day_name(hand.daily), rules, no_undo)
    odds = None if hand.best is None else say.NOT_WINNABLE if hand.best else say.WINNABLE
    number = say.DEAL_SHORT.format(deal=hand.game.deal)
    return say.NAME, wording.dotted(rules, odds, no_undo, None if odds and no_undo else number)
