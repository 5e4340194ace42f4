"""A round's scorecard, and the sheet that starts another."""

from collections.abc import Sequence
from dataclasses import dataclass

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import (
    Choose,
    Do,
    Open,
    PlayCourse,
    ResumeRound,
    ReviewGame,
    ShareRound,
    StartRound,
    Topic,
    WatchHole,
)
from golf.app.kernel.markup import (
    Child,
    Markup,
    button,
    buttons,
    joined,
    number_form,
    rule_tabs,
    tag,
)
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet, open_when_ready
from golf.app.model.dealing import LAST_COURSE
from golf.app.model.records import Records
from golf.app.model.round import Round
from golf.app.rounds.match import caddie_match, rival_match, strokes_given


def latest_round(records: Records) -> Round | None:
    return records.round_of(records.table) or next(iter(records.rounds), None)


def open_logged_round(session: Session, path: str) -> Work[None]:
    return open_when_ready(session, Scorecard.title, lambda: _logged_scorecard(session, path))


def _logged_scorecard(session: Session, path: str) -> Work[Sheet]:
    return Scorecard((yield from logged_round(session, path)))


def logged_round(session: Session, path: str) -> Work[Round | None]:
    log = yield from session.keeper.read_log()
    return next((each for each in log if isinstance(each, Round) and each.path == path), None)


class Courses(Sheet):
    title = say.NINE_HOLES

    def body(self, session: Session) -> Markup:
        rules = session.next_rules
        return joined(
            tag("p", say.ABOUT_ROUNDS),
            button("button.primary", say.START_ROUND, Do.NEW_ROUND),
            rule_tabs(rules, lambda each: Choose("rules", each.name)),
            number_form(PlayCourse(rules, ""), say.COURSE_BY_NUMBER, LAST_COURSE),
        )


@dataclass(frozen=True)
class Scorecard(Sheet):
    title = say.SCORECARD
    logged: Round | None = None
    """A round from the log. Without one, it shows the round in play."""

    def body(self, session: Session) -> Markup:
        played = self.logged or latest_round(session.records)
        if played is None:
            return Courses().body(session)
        taken = wording.help_taken(played.marks)
        course = say.COURSE_NUMBER.format(course=played.course)
        standing = wording.against_par(played.to_par).capitalize()
        if not (played.scores or played.complete):
            standing = say.ON_THE_TEE
        under_par = played.complete and played.to_par < 0
        return joined(
            tag(
                "div.standing.triumph" if under_par else "div.standing",
                tag("b", standing),
                tag("small", wording.dotted(course, wording.rules_name(played.rules), taken)),
            ),
            tag("p", say.NO_HOLES_KEPT(played.strokes)) if played.totals else _holes(played),
            self._actions(session.records, played),
        )

    def _actions(self, records: Records, played: Round) -> Markup:
        another = button("button", say.ANOTHER_ROUND, Open(Topic.COURSES))
        share = say.ANSWER if played.rival else say.CHALLENGE_A_FRIEND
        if self.logged:
            again = StartRound(played.rules, played.course)
            return buttons(
                button("button.primary", say.PLAY_COURSE_AGAIN, again),
                button("button", share, ShareRound(played.path)) if played.attempt else None,
            )
        if played.complete:
            return buttons(button("button.primary", share, Open(Topic.SHARE)), another)
        play = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
        return buttons(button("button.primary", play, ResumeRound(played.path)), another)


def _holes(played: Round) -> Markup:
    """One row a hole, so that it needs no small print on a phone."""
    rival = played.rival
    names = (say.HOLE, say.PAR, say.YOU, *([rival.called] if rival else []), say.CADDIE)
    rows = []
    for number, par in enumerate(played.pars, 1):
        score = played.scores[number - 1] if number <= len(played.scores) else None
        mine = _score(played, number) if score else None
        theirs = [_rival_score(played, number)] if rival else []
        next_up = number == len(played.scores) + 1
        rows.append(_row(str(number), [par, mine, *theirs, score and score.caddie], next_up))
    table = tag(
        "table.scorecard",
        tag("thead", tag("tr", (tag("th", name, scope="col") for name in names))),
        tag("tbody", rows),
        tag("tfoot", _totals(played)),
    )
    matches = " ".join(filter(None, (rival_match(played), caddie_match(played))))
    opens = tag("p.note", say.HOLES_OPEN) if played.scores else None
    return joined(tag("p.match", matches), table, opens)


def _totals(played: Round) -> list[Markup]:
    """Of the holes played, or of the whole course before the first."""
    holes = len(played.scores) or None
    theirs = [sum(played.rival.strokes[:holes])] if played.rival else []
    mine, caddie = (played.strokes, played.caddie) if holes else (None, None)
    rows = [_row(say.TOTAL, [sum(played.pars[:holes]), mine, *theirs, caddie], False)]
    if given := strokes_given(played):
        net = str(played.strokes - given).replace("-", "−")
        rows.append(_row(say.NET, [None, net, *[None] * len(theirs), caddie], False))
    return rows


def _row(name: str, cells: Sequence[Child], current: bool) -> Markup:
    head = tag("th", name, scope="row", aria_current="true" if current else None)
    return tag("tr", head, (tag("td", cell) for cell in cells))


def _score(played: Round, hole: int) -> Markup:
    """As golfers mark it: circled under par, boxed over, and twice for two or more."""
    game, strokes = played.game(hole), played.scores[hole - 1].strokes
    difference = strokes - played.pars[hole - 1]
    shape = ".circled" if difference < 0 else ".boxed" if difference else ""
    twice = ".twice" if abs(difference) > 1 else ""
    name = say.SCORE_NAMES.get(difference) or wording.against_par(difference)
    face = tag(f"span.score{shape}{twice}", strokes), tag("span.unseen", f" {name}")
    return button("hole", face, ReviewGame(game.deal, game.rules, game.moves))


def _rival_score(played: Round, hole: int) -> Child:
    """Their game opens only once the player has finished that hole."""
    assert played.rival
    strokes, moves = played.rival.strokes[hole - 1], played.rival.games[hole - 1]
    if hole > len(played.scores):
        return strokes
    return button("hole", strokes, WatchHole(played.game(hole).deal, played.rules, moves))
