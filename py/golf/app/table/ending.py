"""The panel at the end of a game. After very fast play it fills in as the debrief arrives."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.markup import Markup, button, buttons, icon, tag, tip
from golf.app.kernel.screen import Message
from golf.app.kernel.way import Ending, ScoreBox, Step, Way
from golf.app.model.hand import Feat, Hand
from golf.app.model.marks import HELP
from golf.app.model.openings import OPENING_DEALS
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.records.records import Records
from golf.app.table.verdict import play_and_luck, praise


def ending_panel(way: Way, today: date, aside: Message | None) -> Markup:
    ending, game, coached = way.ending(today), way.hand.game, way.records.settings.coach
    is_first = coached and game.deal in OPENING_DEALS[game.rules.name]
    note = f"{say.ABOUT_CADDIE if is_first else ''} {ending.note}".strip()
    story = tag(
        "div.story",
        tag("h2.triumph" if ending.triumph else "h2", ending.title, id="panel-title"),
        tag("p.detail", ending.detail),
        tag("div.scores", (_box(each) for each in (*ending.scores, ending.best) if each)),
        (tag("p.feat", text) for text in ending.news),
        tag("p.verdict", ending.verdict) if ending.verdict else None,
        ending.tip,
        tag("p.note", note) if note else None,
    )
    actions = buttons(
        button("button.primary", *way.next_step(), id="ending-next"),
        button("button", say.REVIEW, Do.REVIEW) if coached else None,
        button("button", *ending.last_button),
    )
    return tag("div.ending", _aside(aside), story, actions, id="ending")


def plain_ending(records: Records) -> Ending:
    """A single deal's, which the other ways to play make their own from."""
    hand, coached = records.table, records.settings.coach
    debrief, left = hand.debrief, hand.game.position.cards_left
    how, time = how_it_ended(hand)
    caddie = [ScoreBox(say.CADDIE, debrief.caddie, Do.WATCH_CADDIE)] if coached else []
    # A first win is left to be enjoyed.
    is_first_win = any(feat is Feat.FIRST_WIN for feat, _ in debrief.feats or ())
    return Ending(
        title=wording.score(left),
        detail=" ".join(filter(None, (how, say.CARDS_ARE_STROKES if left else "", time))),
        scores=(ScoreBox(say.YOU, left), *caddie),
        best=ScoreBox(say.BEST_POSSIBLE, hand.best),
        news=news(records, Scoring.STANDARD, caddie_shown=True),
        verdict=verdict(hand) if coached and not is_first_win else "",
        tip=tip(debrief.lesson) if coached and debrief.lesson else None,
        note=_note(hand),
        last_button=Step(say.SHARE, Open.SHARE),
    )


def how_it_ended(hand: Hand) -> tuple[str, str]:
    """A sentence on its last move, and one on its time if the clock was on."""
    position = hand.game.position
    how = say.CLEARED_TO_SPARE(len(position.stock)) if position.stock else say.CLEARED_AT_LAST
    if position.cards_left:
        top = wording.the_rank(position.waste[-1].rank)
        how = wording.capitalised(say.NOTHING_FITS.format(rank=top))
    return how, say.IN_TIME.format(time=wording.time(hand.seconds)) if hand.seconds else ""


def news(records: Records, scoring: Scoring, *, caddie_shown: bool) -> tuple[str, ...]:
    """The personal bests, or with none of those one line at most from the coach."""
    hand, debrief = records.table, records.table.debrief
    if debrief.feats != () or not records.settings.coach:
        return feats_in_words(hand, scoring)
    beat_caddie = hand.game.position.cards_left < (debrief.caddie or 0)
    if caddie_shown and beat_caddie and HELP.isdisjoint(hand.marks):
        return (say.BEAT_THE_CADDIE,)
    return (praise(debrief.kept),) if debrief.kept else ()


def feats_in_words(hand: Hand, scoring: Scoring) -> tuple[str, ...]:
    return tuple(_feat(feat, figure, scoring) for feat, figure in hand.debrief.feats or ())


def verdict(hand: Hand) -> str:
    grade = hand.debrief.grade
    return play_and_luck(grade, hand.game.position.cards_left) if grade else say.GRADING


def _note(hand: Hand) -> str:
    if hand.fewest_logged is not None and hand.fewest_logged < hand.game.position.cards_left:
        return say.EARLIER_ENDING_STANDS
    taken = wording.help_taken(hand.marks)
    return say.PLAYED_WITH_HELP.format(help=taken) if taken else ""


def _box(score: ScoreBox) -> Markup:
    figure = say.NOT_YET if score.strokes is None else whole(score.strokes)
    name = tag("small", f" {score.name}")
    if score.watch is None:
        return tag("p.score-box", tag("b", figure), name)
    face = tag("b", figure, icon("play")), name, tag("span.unseen", f" {say.WATCH}")
    return button("score-box", face, score.watch)


def _aside(message: Message | None) -> Markup | None:
    if not (message and message.command):
        return None
    return tag(
        "p.aside", tag("span", message.text), button("offer", message.label, message.command)
    )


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
