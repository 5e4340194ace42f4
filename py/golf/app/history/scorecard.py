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
from golf.app.kernel.way import Step
from golf.app.model.round import Round
from golf.app.plural import whole
from golf.app.rounds.match import course_name, head_start, opponent_match
from golf.app.rounds.setup import Courses
from golf.app.standings.places import places
from golf.app.tour.match import stage_name, way_on


def open_scorecard(session: Session, key: str = "") -> Job:
    """Of the logged round with this key, or else of the one in play."""
    if key:
        return open_when_ready(session, say.SCORECARD, lambda: _logged_scorecard(session, key))
    session.screen.open(Scorecard() if session.records.latest_round else Courses())
    return None


def _logged_scorecard(session: Session, key: str) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    return Scorecard(next((r for r in log if isinstance(r, Round) and r.key == key), None))


@dataclass(frozen=True)
class Scorecard(Sheet):
    logged: Round | None = None
    """A round from the log. Without one, it shows the round in play."""

    def content(self, session: Session) -> Content:
        played = self.logged or session.records.latest_round
        if played is None:
            return Courses().content(session)
        name, rules = round_name(played), wording.rules_name(played.rules)
        friends = session.records.friends
        board = friends.board(played.venue)
        others = places(friends, board, friends.others_on(board)) if board else []
        theirs = {each.name: board.finishes[each.person].games for each in others if board}
        return titled(
            say.SCORECARD,
            tag(
                "div.standing.triumph" if played.won else "div.standing",
                tag("b", _headline(played)),
                tag("small", wording.dotted(name, rules)),
            ),
            tag("p", say.NO_HOLES_KEPT(played.strokes))
            if played.totals
            else _holes(played, theirs),
            self._actions(played),
        )

    def _actions(self, played: Round) -> Markup:
        venue = played.venue
        share = Step(say.SHARE, Open.SHARE(venue)) if venue else Step(say.TOUR, Open.TOUR)
        if self.logged:
            again = say.FRESH_HOLES if played.stage else say.PLAY_COURSE_AGAIN
            steps = [Step(again, round_again(played)), share]
        elif not played.complete:
            play = Step(
                say.PLAY_HOLE.format(hole=len(played.scores) + 1), Do.RESUME_ROUND(played.key)
            )
            steps = [play, share, Step(say.GIVE_UP_ROUND, Do.GIVE_UP_ROUND(played.key))]
        else:
            steps = (
                [way_on(played)] if played.stage else [share, Step(say.ANOTHER_ROUND, Open.COURSES)]
            )
        return buttons(button("button" if n else "button.primary", *s) for n, s in enumerate(steps))


def round_name(played: Round) -> str:
    venue = played.venue
    return course_name(venue) if venue else wording.dotted(say.TOUR, stage_name(played.stage))


def round_again(played: Round) -> Command:
    venue = played.venue
    return Do.START_ROUND(*venue, played.opponent) if venue else Do.PLAY_STAGE(played.stage)


def _headline(played: Round) -> str:
    if played.course and (played.scores or played.complete):
        return wording.capitalised(wording.against_par(played.to_par))
    return say.AGAINST.format(name=wording.character(played.opponent).within)


def _holes(played: Round, friends: dict[str, tuple[str, ...]]) -> Markup:
    """One row a hole, so that it needs no small print on a phone."""
    names = say.HOLE, say.PAR, say.YOU, *friends, wording.character(played.opponent).name
    rows = []
    for number, par in enumerate(played.pars, 1):
        is_played = number <= len(played.scores)
        mine = _score(played, number) if is_played else None
        others = [_friends_score(played, number, *each) for each in friends.items()]
        theirs = _opponent_score(played, number) if is_played else None
        next_up = number == len(played.scores) + 1
        rows.append(_row(str(number), [par, mine, *others, theirs], next_up))
    table = tag(
        "table.scorecard",
        tag("thead", tag("tr", (tag("th", tag("bdi", name), scope="col") for name in names))),
        # The totals come first, since nine holes are taller than a phone.
        tag("tbody.totals", _totals(played, list(friends.values()))),
        tag("tbody", rows),
    )
    match = f"{opponent_match(played)} {head_start(played)}".strip()
    opens = tag("p.note", say.HOLES_OPEN) if played.scores else None
    return joined(tag("p.match", match) if match else None, tag("div.wide", table), opens)


def _totals(played: Round, friends: list[tuple[str, ...]]) -> Markup:
    """Of the holes played, or of the whole course before the first."""
    holes = len(played.scores) or None
    others = [sum(map(played.scoring.of, games[:holes])) for games in friends]
    mine, theirs = (played.strokes, played.theirs) if holes else (None, None)
    name = say.AFTER_HOLE.format(n=holes) if holes and not played.complete else say.TOTAL
    return _row(name, [sum(played.pars[:holes]), mine, *others, theirs], False)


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
    name = wording.against_par(difference)
    face = tag(f"span.score{shape}{twice}", whole(strokes)), tag("span.unseen", f" {name}")
    return button("hole", face, Do.REVIEW(game))


def _friends_score(played: Round, hole: int, name: str, games: tuple[str, ...]) -> Child:
    """Their game opens only once the player has finished that hole."""
    moves = games[hole - 1]
    strokes = whole(played.scoring.of(moves))
    if hole > len(played.scores):
        return strokes
    return button("hole", strokes, Do.WATCH_FRIEND(replace(played.game(hole), moves=moves), name))


def _opponent_score(played: Round, hole: int) -> Child:
    strokes = played.scores[hole - 1].theirs
    if strokes is None:
        return None
    face = whole(strokes), tag("span.unseen", f" {say.WATCH}")
    return button("hole", face, Do.WATCH_OPPONENT(played.opponent, played.game(hole).rewound(0)))
