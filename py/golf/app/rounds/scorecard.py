"""A round's scorecard, and the row of History that opens it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.review import review
from golf.app.coach.summary import handicap_line
from golf.app.coach.watching import watch_friend
from golf.app.friends.share import open_share
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import Child, Markup, button, buttons, joined, tag
from golf.app.kernel.row import Row
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.model.round import Round
from golf.app.plural import whole
from golf.app.rounds.play import give_up_round, resume_round, start_round
from golf.app.rounds.rows import match_result, round_name
from golf.app.rounds.setup import RoundsSheet, open_rounds


@keeps_dialog
def open_scorecard(session: Session, key: str) -> None:
    open_when_ready(session, say.SCORECARD, lambda: _scorecard(session, key))


def finished_row(played: Round, friends: str | None) -> Row:
    """Return a round's row in History. `friends` says how it stands against them."""
    name, rules = round_name(played), wording.rules_name(played.rules)
    match = match_result(played).removesuffix(say.FULL_STOP)
    return Row(
        name,
        say.A_ROUND.format(to_par=wording.against_par(played.to_par)),
        wording.dotted(name, rules, friends or match),
        opens=call(open_scorecard, played.key) if played.scores else None,
        again=call(start_round, played.contest) if played.contest else None,
    )


def _scorecard(session: Session, key: str) -> Work[Sheet]:
    """Find the round, which another tab may have played further, or may have cleared."""
    log = yield from session.save.read_log()
    for each in (*session.records.rounds, *log):
        if isinstance(each, Round) and each.key.startswith(key):
            is_latest = each in session.records.rounds
            return Scorecard(each, is_latest, handicap_line(log))
    return RoundsSheet()


@dataclass(frozen=True)
class Scorecard(Sheet):
    played: Round
    is_latest: bool
    """Whether it is in play or has just ended, and isn't from History."""
    handicap: str

    def content(self, session: Session) -> Content:
        played, friends = self.played, session.records.friends
        leaderboard = friends.leaderboard(played.contest)
        theirs = {}
        if leaderboard:
            theirs = {name: leaderboard.finishes[name].games for name in leaderboard.others}
        about = wording.dotted(round_name(played), wording.rules_name(played.rules))
        remark = self.handicap if self.is_latest and played.complete else match_result(played)
        return titled(
            say.SCORECARD,
            tag(
                "div.round-score.triumph" if _is_triumph(played) else "div.round-score",
                tag("b", _headline(played)),
                tag("small", about),
            ),
            tag("p.remark", remark) if remark else None,
            _holes(played, theirs) if played.pars else tag("p", say.CARDS_LEFT(played.strokes)),
            buttons(
                button("button" if number else "button.primary", *step)
                for number, step in enumerate(self._steps())
            ),
        )

    def _steps(self) -> list[Step]:
        played, contest = self.played, self.played.contest
        share = [Step(say.SHARE, call(open_share, contest))] if contest else []
        if not played.complete:
            play = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
            give_up = Step(say.GIVE_UP_ROUND, call(give_up_round, played.key))
            return [Step(play, call(resume_round, played.key)), *share, give_up]
        if contest and not self.is_latest:
            return [Step(say.PLAY_ROUND_AGAIN, call(start_round, contest)), *share]
        return [*share, Step(say.ANOTHER_ROUND, call(open_rounds))]


def _is_triumph(played: Round) -> bool:
    return played.complete and played.to_par < 0


def _headline(played: Round) -> str:
    if played.scores or played.complete:
        return wording.capitalised(wording.against_par(played.to_par))
    return say.PAR_IS.format(par=sum(played.pars))


def _holes(played: Round, friends: dict[str, tuple[str, ...]]) -> Markup:
    """Each hole has a row, so that a phone needs no small print."""
    names = say.HOLE, say.PAR, say.YOU, *friends
    rows = []
    for number, par in enumerate(played.pars, 1):
        mine = _score(played, number) if number <= len(played.scores) else None
        others = [_friends_score(played, number, *each) for each in friends.items()]
        rows.append(_row(str(number), [par, mine, *others], number == len(played.scores) + 1))
    table = tag(
        "table.scorecard",
        tag("thead", tag("tr", (tag("th", tag("bdi", name), scope="col") for name in names))),
        # The totals come first, since nine holes are taller than a phone.
        tag("tbody.totals", _totals(played, list(friends.values()))),
        tag("tbody", rows),
    )
    note = tag("p.note", say.HOLES_OPEN) if played.scores else None
    return joined(tag("div.wide", table), note)


def _totals(played: Round, friends: list[tuple[str, ...]]) -> Markup:
    """Add up the holes that have been played, or all of them before the first."""
    holes = len(played.scores) or None
    others = [sum(map(played.strokes_for, games[:holes])) for games in friends]
    name = say.AFTER_HOLE.format(n=holes) if holes and not played.complete else say.TOTAL
    return _row(name, [sum(played.pars[:holes]), played.strokes if holes else None, *others], False)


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
    return button("hole", face, call(review, game))


def _friends_score(played: Round, hole: int, name: str, games: tuple[str, ...]) -> Child:
    """Their game opens only once the player has finished that hole."""
    moves = games[hole - 1]
    strokes = whole(played.strokes_for(moves))
    if hole > len(played.scores):
        return strokes
    return button(
        "hole", strokes, call(watch_friend, replace(played.game(hole), moves=moves), name)
    )
