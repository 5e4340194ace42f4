"""The panel at the end of a game. After very fast play it fills in as the debrief arrives."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Do, Open, Topic
from golf.app.kernel.markup import Markup, button, buttons, icon, joined, tag, tip
from golf.app.model.hand import Feat, Hand
from golf.app.model.marks import HELP
from golf.app.model.records import Records
from golf.app.model.rival import Rival
from golf.app.model.round import Round
from golf.app.table.verdict import play_and_luck, praise, rival_help, rival_play_and_luck


def ending(records: Records, today: date) -> Markup:
    hand = records.table
    played, rival, debrief = records.round_of(hand), records.rival_of(hand), hand.debrief
    left = hand.game.position.cards_left
    onward = say.NEXT_DEAL if not played else say.SCORECARD if played.complete else say.NEXT_HOLE
    coached = records.settings.coach
    scores = (
        _score(say.YOU, left),
        _score(rival.called, rival.strokes[0], Do.WATCH_RIVAL) if rival else None,
        _score(say.CADDIE, debrief.caddie, Do.WATCH_CADDIE) if coached else None,
        None if rival else _score(say.BEST_POSSIBLE, hand.best),
    )
    news = [_feat(feat, figure) for feat, figure in debrief.feats or ()]
    if hand.daily and records.dailies.has(hand.daily) and (streak := records.dailies.streak(today)):
        news.insert(0, say.DAILY_STREAK(streak))
    if coached and debrief.feats == ():
        news += _good_news(hand)
    notes = " ".join(filter(None, (rival and rival_help(rival), _note(hand, played))))
    under_par = played and played.complete and played.to_par < 0
    story = tag(
        "div.story",
        tag("h2.triumph" if under_par else "h2", _title(hand, played, rival), id="panel-title"),
        tag("p.detail", _detail(hand, played)),
        tag("div.scores", scores),
        (tag("p.feat", text) for text in news),
        _coaching(hand, rival) if coached else None,
        tag("p.note", notes) if notes else None,
    )
    third = button("button", say.ANSWER if rival else say.SHARE, Open(Topic.SHARE))
    if played and not played.complete:
        third = button("button", say.SCORECARD, Open(Topic.ROUND))
    actions = buttons(
        button("button.primary", onward, Do.NEXT, id="ending-next"),
        button("button", say.REVIEW, Do.REVIEW) if coached else None,
        third,
    )
    return tag("div.ending", joined(story, actions), id="ending")


def _good_news(hand: Hand) -> list[str]:
    """One line at most, for a game with no personal best."""
    debrief, left = hand.debrief, hand.game.position.cards_left
    if left < (debrief.caddie or 0) and HELP.isdisjoint(hand.marks):
        return [say.BEAT_THE_CADDIE]
    return [praise(debrief.kept)] if debrief.kept else []


def _coaching(hand: Hand, rival: Rival | None) -> Markup:
    debrief, left = hand.debrief, hand.game.position.cards_left
    verdicts = (
        play_and_luck(debrief.grade, left) if debrief.grade else say.GRADING,
        rival_play_and_luck(rival, debrief.rival_grade) if rival and debrief.rival_grade else None,
    )
    verdict = tag("p.verdict", " ".join(filter(None, verdicts)))
    return joined(verdict, tip(debrief.lesson) if debrief.lesson else None)


def _score(name: str, strokes: int | None, watch: Command | None = None) -> Markup:
    figure = say.NOT_YET if strokes is None else str(strokes)
    if watch is None:
        return tag("p.score-box", tag("b", figure), tag("small", f" {name}"))
    face = tag("b", figure, icon("play")), tag("small", f" {name}")
    return button("score-box", (face, tag("span.unseen", f" {say.WATCH}")), watch)


def _title(hand: Hand, played: Round | None, rival: Rival | None) -> str:
    left = hand.game.position.cards_left
    if played and played.complete:
        phrase = say.ROUND_WON if played.to_par < 0 else say.ROUND_OVER
        return phrase.format(standing=wording.against_par(played.to_par))
    if played and hand.hole and left:
        difference = left - played.pars[hand.hole.number - 1]
        name = say.SCORE_NAMES.get(difference) or wording.against_par(difference)
        return say.HOLE_SCORE.format(strokes=say.STROKES(left), name=name)
    if rival and not played:
        theirs = rival.strokes[0]
        if left == theirs:
            return say.ALL_SQUARE
        if left < theirs:
            return say.YOU_WIN_BY.format(n=theirs - left)
        return say.THEY_WIN_BY.format(name=rival.called, n=left - theirs)
    return wording.score(left)


def _detail(hand: Hand, played: Round | None) -> str:
    position = hand.game.position
    if position.cards_left:
        how = say.NOTHING_FITS.format(rank=wording.rank_name(position.waste[-1].rank))
    else:
        how = say.CLEARED_TO_SPARE(len(position.stock)) if position.stock else say.CLEARED_AT_LAST
    parts = [how, say.CARDS_ARE_STROKES] if position.cards_left and not played else [how]
    if hand.seconds:
        parts.append(say.IN_TIME.format(time=wording.time(hand.seconds)))
    if played and not played.complete:
        standing = wording.against_par(played.to_par)
        parts.append(say.ROUND_SO_FAR(len(played.scores), standing=standing))
    return " ".join(parts)


def _note(hand: Hand, played: Round | None) -> str:
    left = hand.game.position.cards_left
    if played and played.scores and played.scores[-1].strokes != left:
        return say.SCORECARD_KEEPS.format(n=played.scores[-1].strokes)
    if hand.logged is not None and hand.logged < left:
        return say.EARLIER_ENDING_STANDS
    taken = wording.help_taken(hand.marks)
    return say.PLAYED_WITH_HELP.format(help=taken) if taken else ""


def _feat(feat: Feat, figure: float) -> str:
    number = int(figure)
    match feat:
        case Feat.FIRST_WIN:
            return say.FIRST_WIN
        case Feat.CHAIN:
            return say.BEST_CHAIN.format(n=number)
        case Feat.SPARE:
            return say.BEST_SPARE(number)
        case Feat.STREAK:
            return say.BEST_STREAK_YET.format(n=number)
        case Feat.ROUND:
            return say.BEST_ROUND_YET.format(standing=wording.against_par(number))
        case Feat.HANDICAP:
            return say.BEST_HANDICAP.format(handicap=wording.tenths(figure))
