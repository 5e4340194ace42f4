"""The panel at the end of a game. After very fast play it fills in as the debrief arrives."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Do, Open, Topic, WatchOpponent
from golf.app.kernel.markup import Markup, button, buttons, icon, joined, tag, tip
from golf.app.kernel.screen import Message
from golf.app.model.hand import Feat, Hand
from golf.app.model.marks import HELP
from golf.app.model.openings import OPENING_DEALS
from golf.app.model.records import Records
from golf.app.model.rival import Rival
from golf.app.model.round import CADDIE, Round
from golf.app.model.tour import STAGES
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.table.match import opponent_match, rival_standing, standing
from golf.app.table.stages import is_decided, is_lost, outcome, totals, way_on, what_to_try
from golf.app.table.verdict import play_and_luck, praise, rival_help, rival_play


def ending(records: Records, today: date, aside: Message | None = None) -> Markup:
    hand = records.table
    played, rival, debrief = records.round_of(hand), records.rival_of(hand), hand.debrief
    coached = records.settings.coach
    scoring = played.scoring if played else Scoring.STANDARD
    news = [_feat(feat, figure, scoring) for feat, figure in debrief.feats or ()]
    if hand.daily and records.dailies.has(hand.daily) and (streak := records.dailies.streak(today)):
        news.insert(0, say.DAILY_STREAK(streak))
    if played and played.stage:
        advice = _on_tour(played, hand)
    else:
        news += _good_news(hand, played) if coached and debrief.feats == () else []
        advice = _coaching(hand, rival) if coached else None
    notes = " ".join(filter(None, (rival and rival_help(rival), _note(hand, played))))
    if coached and hand.game.deal in OPENING_DEALS[hand.game.rules.name]:
        notes = f"{say.ABOUT_CADDIE} {notes}".strip()
    triumph = played and played.is_triumph
    story = tag(
        "div.story",
        tag("h2.triumph" if triumph else "h2", _title(hand, played, rival), id="panel-title"),
        tag("p.detail", _detail(hand, played)),
        tag("div.scores", _scores(hand, played, rival, coached)),
        (tag("p.feat", text) for text in news),
        advice,
        tag("p.note", notes) if notes else None,
    )
    return tag("div.ending", _aside(aside), story, _actions(played, rival, coached), id="ending")


def _aside(message: Message | None) -> Markup | None:
    if not (message and message.command):
        return None
    return tag(
        "p.aside", tag("span", message.text), button("offer", message.label, message.command)
    )


def _scores(hand: Hand, played: Round | None, rival: Rival | None, coached: bool) -> Markup:
    game, scoring = hand.game, played.scoring if played else Scoring.STANDARD
    opponent = _score(say.CADDIE, hand.debrief.caddie, Do.WATCH_CADDIE) if coached else None
    if played and hand.hole and hand.hole.number <= len(played.scores):
        name, theirs = wording.character(played.opponent).name, played.scores[-1].theirs
        opponent = _score(name, theirs, WatchOpponent(played.opponent, game.deal, game.rules))
    return joined(
        _score(say.YOU, scoring.of(game.moves)),
        _score(rival.called, scoring.of(rival.games[0]), Do.WATCH_RIVAL) if rival else None,
        opponent,
        # The solver doesn't look for the win that spares most of the stock.
        None if rival or scoring is Scoring.TRADITIONAL else _score(say.BEST_POSSIBLE, hand.best),
    )


def _actions(played: Round | None, rival: Rival | None, coached: bool) -> Markup:
    onward: tuple[str, Command] = say.NEXT_HOLE if played else say.NEXT_DEAL, Do.NEXT
    third = button("button", say.ANSWER if rival else say.SHARE, Open(Topic.SHARE))
    if played and played.complete:
        onward = way_on(played) if played.stage else (say.SCORECARD, Do.NEXT)
    if played and (played.stage or not played.complete):
        third = button("button", say.SCORECARD, Open(Topic.ROUND))
    return buttons(
        button("button.primary", *onward, id="ending-next"),
        button("button", say.REVIEW, Do.REVIEW) if coached else None,
        third,
    )


def _on_tour(played: Round, hand: Hand) -> Markup | None:
    """A course speaks of its own habit and no other."""
    habit, debrief = STAGES[played.stage].habit, hand.debrief
    if is_lost(played):
        return what_to_try(played, debrief.lesson)
    if habit and habit == debrief.kept:
        return tag("p.feat", praise(habit))
    shown = habit or debrief.lesson
    return tip(shown) if shown and not played.complete else None


def _good_news(hand: Hand, played: Round | None) -> list[str]:
    """One line at most, for a game with no personal best."""
    debrief, left = hand.debrief, hand.game.position.cards_left
    is_shown = played is None or played.opponent == CADDIE
    if is_shown and left < (debrief.caddie or 0) and HELP.isdisjoint(hand.marks):
        return [say.BEAT_THE_CADDIE]
    return [praise(debrief.kept)] if debrief.kept else []


def _coaching(hand: Hand, rival: Rival | None) -> Markup | None:
    debrief, left = hand.debrief, hand.game.position.cards_left
    # A first win is left to be enjoyed.
    if rival is None and any(feat is Feat.FIRST_WIN for feat, _ in debrief.feats or ()):
        return tip(debrief.lesson) if debrief.lesson else None
    verdicts = (
        play_and_luck(debrief.grade, left) if debrief.grade else say.GRADING,
        rival_play(rival, debrief.rival_grade) if rival and debrief.rival_grade else None,
    )
    verdict = tag("p.verdict", " ".join(filter(None, verdicts)))
    return joined(verdict, tip(debrief.lesson) if debrief.lesson else None)


def _score(name: str, strokes: int | None, watch: Command | None = None) -> Markup:
    figure = say.NOT_YET if strokes is None else whole(strokes)
    if watch is None:
        return tag("p.score-box", tag("b", figure), tag("small", f" {name}"))
    face = tag("b", figure, icon("play")), tag("small", f" {name}")
    return button("score-box", (face, tag("span.unseen", f" {say.WATCH}")), watch)


def _title(hand: Hand, played: Round | None, rival: Rival | None) -> str:
    left = hand.game.position.cards_left
    if played and played.stage:
        return outcome(played) if is_decided(played) else wording.score(left)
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
    if played and is_decided(played):
        return totals(played)
    if played and played.complete and not played.stage:
        return _who_won(played)
    position = hand.game.position
    if position.cards_left:
        nothing_fits = say.NOTHING_FITS.format(rank=wording.the_rank(position.waste[-1].rank))
        how = _name_explained(hand, played) or wording.capitalised(nothing_fits)
    else:
        how = say.CLEARED_TO_SPARE(len(position.stock)) if position.stock else say.CLEARED_AT_LAST
    parts = [how, say.CARDS_ARE_STROKES] if position.cards_left and not played else [how]
    if hand.seconds:
        parts.append(say.IN_TIME.format(time=wording.time(hand.seconds)))
    if played and not played.complete and not played.stage:
        so_far = wording.against_par(played.to_par)
        parts.append(say.ROUND_SO_FAR(len(played.scores), standing=so_far))
    if played and not played.takes_handicap:
        parts.append(opponent_match(played))
    if played and played.scoring is Scoring.TRADITIONAL:
        parts.append(wording.sentence(say.SCORINGS[played.scoring]))
    return " ".join(parts)


def _who_won(played: Round) -> str:
    """Of a whole round. A friend's result matters more than the opponent's."""
    name, lead = wording.character(played.opponent).within, played.lead
    result = "" if lead is None else standing(lead, name, final=True)
    if played.rival:
        result = rival_standing(played, played.rival)
    is_traditional = played.scoring is Scoring.TRADITIONAL
    scoring = wording.sentence(say.SCORINGS[played.scoring]) if is_traditional else ""
    return " ".join(filter(None, (result, scoring, say.ON_THIS_HOLE)))


def _name_explained(hand: Hand, played: Round | None) -> str:
    """What the title's birdie or bogey is. After a first hole, the round's standing says it."""
    if not played or not hand.hole or played.stage or hand.hole.number == 1:
        return ""
    difference = hand.game.position.cards_left - played.pars[hand.hole.number - 1]
    is_named = difference and difference in say.SCORE_NAMES
    return say.THAT_IS.format(standing=wording.against_par(difference)) if is_named else ""


def _note(hand: Hand, played: Round | None) -> str:
    left = hand.game.position.cards_left
    if played and played.scores and played.scores[-1].strokes != played.scoring.of(hand.game.moves):
        return say.SCORECARD_KEEPS.format(n=whole(played.scores[-1].strokes))
    if hand.logged is not None and hand.logged < left:
        return say.EARLIER_ENDING_STANDS
    taken = wording.help_taken(hand.marks)
    return say.PLAYED_WITH_HELP.format(help=taken) if taken else ""


def _feat(feat: Feat, figure: float, scoring: Scoring) -> str:
    number = int(figure)
    match feat:
        case Feat.FIRST_WIN:
            return say.FIRST_WIN if scoring is Scoring.STANDARD else say.FIRST_WIN_SHORT
        case Feat.CHAIN:
            return say.BEST_CHAIN.format(n=number)
        case Feat.SPARE:
            return say.BEST_SPARE(number)
        case Feat.STREAK:
            return say.BEST_STREAK_YET(number)
        case Feat.ROUND:
            return say.BEST_ROUND_YET.format(standing=wording.against_par(number))
        case Feat.HANDICAP:
            return say.BEST_HANDICAP.format(handicap=wording.tenths(figure))
