"""A round's scorecard."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import (
    Child,
    Markup,
    button,
    buttons,
    joined,
    tag,
)
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, open_when_ready, titled
from golf.app.model.round import Round
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.rounds.match import course_name, opponent_match, rival_match
from golf.app.rounds.setup import Courses
from golf.app.tour.match import is_decided, is_lost, outcome, stage_name, way_on, what_to_try


def open_scorecard(session: Session, key: str = "") -> Job:
    """Of the logged round with this key, or else of the one in play."""
    if key:
        return open_when_ready(session, say.SCORECARD, lambda: _logged_scorecard(session, key))
    session.screen.open(Scorecard() if session.records.rounds else Courses())
    return None


def _logged_scorecard(session: Session, key: str) -> Work[Sheet]:
    return Scorecard((yield from logged_round(session, key)))


def logged_round(session: Session, key: str) -> Work[Round | None]:
    log = yield from session.keeper.read_log()
    return next((each for each in log if isinstance(each, Round) and each.key == key), None)


@dataclass(frozen=True)
class Scorecard(Sheet):
    logged: Round | None = None
    """A round from the log. Without one, it shows the round in play."""

    def content(self, session: Session) -> Content:
        played = self.logged or session.records.latest_round
        if played is None:
            return Courses().content(session)
        taken = wording.help_taken(played.marks)
        name, rules = round_name(played), wording.rules_name(played.rules)
        scoring = say.SCORINGS[played.scoring] if played.scoring is Scoring.STANDARD else None
        return titled(
            say.SCORECARD,
            tag(
                "div.standing.triumph" if played.is_triumph else "div.standing",
                tag("b", _headline(played)),
                tag("small", wording.dotted(name, None if played.stage else scoring, rules, taken)),
            ),
            tag("p", say.NO_HOLES_KEPT(played.strokes)) if played.totals else _holes(played),
            what_to_try(played) if is_lost(played) else None,
            self._actions(played),
        )

    def _actions(self, played: Round) -> Markup:
        share = say.ANSWER if played.rival else say.CHALLENGE_A_FRIEND
        if self.logged:
            again = say.FRESH_HOLES if played.stage else say.PLAY_COURSE_AGAIN
            return buttons(
                button("button.primary", again, round_again(played)),
                button("button", share, Open.SHARE(played.key)) if played.attempt else None,
            )
        other = button("button", say.ANOTHER_ROUND, Open.COURSES)
        if not played.complete:
            play = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
            other = button("button", say.TOUR, Open.TOUR) if played.stage else other
            return buttons(button("button.primary", play, Do.RESUME_ROUND(played.key)), other)
        if played.stage:
            return buttons(button("button.primary", *way_on(played)))
        return buttons(button("button.primary", share, Open.SHARE), other)


def round_name(played: Round) -> str:
    venue = played.venue
    return course_name(venue) if venue else wording.dotted(say.TOUR, stage_name(played.stage))


def round_again(played: Round) -> Command:
    venue = played.venue
    return Do.START_ROUND(*venue, played.opponent) if venue else Do.PLAY_STAGE(played.stage)


def _headline(played: Round) -> str:
    if not (played.scores or played.complete):
        return say.ON_THE_TEE
    if not played.stage:
        return wording.capitalised(wording.against_par(played.to_par))
    if is_decided(played):
        return outcome(played)
    return say.AGAINST.format(name=wording.character(played.opponent).within)


def _holes(played: Round) -> Markup:
    """One row a hole, so that it needs no small print on a phone."""
    rival, opponent = played.rival, wording.character(played.opponent).name
    names = (say.HOLE, say.PAR, say.YOU, *([rival.called] if rival else []), opponent)
    rows = []
    for number, par in enumerate(played.pars, 1):
        is_played = number <= len(played.scores)
        mine = _score(played, number) if is_played else None
        friends = [_rival_score(played, number)] if rival else []
        theirs = _opponent_score(played, number) if is_played else None
        next_up = number == len(played.scores) + 1
        rows.append(_row(str(number), [par, mine, *friends, theirs], next_up))
    table = tag(
        "table.scorecard",
        tag("thead", tag("tr", (tag("th", name, scope="col") for name in names))),
        # The totals come first, since nine holes are taller than a phone.
        tag("tbody.totals", _totals(played)),
        tag("tbody", rows),
    )
    matches = (
        f"{rival_match(played)} {'' if is_decided(played) else opponent_match(played)}".strip()
    )
    opens = tag("p.note", say.HOLES_OPEN) if played.scores else None
    return joined(tag("p.match", matches) if matches else None, table, opens)


def _totals(played: Round) -> list[Markup]:
    """Of the holes played, or of the whole course before the first."""
    holes = len(played.scores) or None
    friends = [played.total_of(played.rival.games[:holes])] if played.rival else []
    mine, theirs = (played.strokes, played.theirs) if holes else (None, None)
    rows = [_row(say.TOTAL, [sum(played.pars[:holes]), mine, *friends, theirs], False)]
    if given := played.strokes_given:
        net = played.strokes - given
        rows.append(_row(say.NET, [None, net, *[None] * len(friends), theirs], False))
    return rows


def _row(name: str, cells: Sequence[Child], current: bool) -> Markup:
    head = tag("th", name, scope="row", aria_current="true" if current else None)
    shown = (whole(cell) if isinstance(cell, int) else cell for cell in cells)
    return tag("tr", head, (tag("td", cell) for cell in shown))


def _score(played: Round, hole: int) -> Markup:
    """As golfers mark it: circled under par, boxed over, and twice for two or more."""
    game, strokes = played.game(hole), played.scores[hole - 1].strokes
    difference = strokes - played.pars[hole - 1]
    shape = ".circled" if difference < 0 else ".boxed" if difference else ""
    twice = ".twice" if abs(difference) > 1 else ""
    name = say.SCORE_NAMES.get(difference) or wording.against_par(difference)
    face = tag(f"span.score{shape}{twice}", whole(strokes)), tag("span.unseen", f" {name}")
    return button("hole", face, Do.REVIEW(game))


def _rival_score(played: Round, hole: int) -> Child:
    """Their game opens only once the player has finished that hole."""
    assert played.rival
    moves = played.rival.games[hole - 1]
    strokes = whole(played.scoring.of(moves))
    if hole > len(played.scores):
        return strokes
    return button("hole", strokes, Do.WATCH_FRIEND(replace(played.game(hole), moves=moves)))


def _opponent_score(played: Round, hole: int) -> Child:
    strokes = played.scores[hole - 1].theirs
    if strokes is None:
        return None
    face = whole(strokes), tag("span.unseen", f" {say.WATCH}")
    return button("hole", face, Do.WATCH_OPPONENT(played.opponent, played.game(hole).rewound(0)))
