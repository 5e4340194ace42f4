"""The sheets that list games: the latest of the log, and the unfinished ones."""

from dataclasses import dataclass

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import (
    Command,
    PlayCourse,
    PlayDaily,
    PlayDeal,
    Resume,
    ResumeRound,
    ReviewGame,
    ShowRound,
)
from golf.app.kernel.markup import Markup, button, captioned, icon, item, joined, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet, open_when_ready
from golf.app.model.log import Log
from golf.app.model.records import Records
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.table.verdict import SLIP

_LISTED = 50


def open_history(session: Session) -> Work[None]:
    return open_when_ready(session, History.title, _history(session))


def _history(session: Session) -> Work[Sheet]:
    log = yield from session.keeper.read_log()
    return History(log[-_LISTED:][::-1])


@dataclass(frozen=True)
class History(Sheet):
    title = say.HISTORY
    latest: Log

    def body(self, session: Session) -> Markup:
        rows = [_round(each) if isinstance(each, Round) else _game(each) for each in self.latest]
        return tag("ul.history", rows) if rows else tag("p", say.NO_HISTORY)


class Unfinished(Sheet):
    title = say.UNFINISHED

    def body(self, session: Session) -> Markup:
        items = unfinished_items(session.records)
        return tag("div.items", items) if items else tag("p", say.NO_UNFINISHED)


def unfinished_items(records: Records) -> list[Markup]:
    """The games and rounds that are waiting, latest first. A round stands for its hole."""
    waiting: dict[str, tuple[int, Markup]] = {}
    for played in records.rounds:
        if not played.complete and played is not records.round_of(records.table):
            name = say.HOLE_OF_COURSE.format(hole=len(played.scores) + 1, course=played.course)
            about = wording.dotted(
                wording.rules_name(played.rules), wording.against_par(played.to_par)
            )
            waiting[played.path] = played.stamp, item(name, about, ResumeRound(played.path))
    for hand in records.unfinished:
        left = say.CARDS_LEFT(hand.game.position.cards_left)
        about = wording.dotted(wording.rules_name(hand.game.rules), left)
        row = item(wording.hand_name(hand, records), about, Resume(hand.path))
        its_round = records.round_of(hand)
        if its_round and hand.hole and hand.hole.number > len(its_round.scores):
            waiting.pop(its_round.path, None)
        waiting[hand.path] = hand.stamp, row
    return [row for _, row in sorted(waiting.values(), reverse=True)]


def _game(result: Result) -> Markup:
    name, again = say.DEAL_NUMBER.format(deal=result.deal), PlayDeal(result.rules, str(result.deal))
    replay: Command = again
    if result.daily:
        name = say.DAILY_OF.format(day=wording.day_name(result.daily))
        replay = PlayDaily(result.daily, result.rules)
    play = None
    if grade := result.grade:
        play = say.LOST_BY_CHOICE.format(strokes=wording.tenths(grade.lost))
        play = play if grade.lost >= SLIP else say.WELL_PLAYED
    title = wording.score(result.strokes) if result.ended else say.GIVEN_UP
    about = wording.dotted(
        name, wording.rules_name(result.rules), play, wording.help_taken(result.marks)
    )
    review = ReviewGame(result.deal, result.rules, result.moves)
    return _row(title, about, review if result.moves and result.ended else None, replay, name)


def _round(played: Round) -> Markup:
    name = say.COURSE_NUMBER.format(course=played.course)
    title = say.A_ROUND.format(standing=wording.against_par(played.to_par))
    about = wording.dotted(name, wording.rules_name(played.rules), wording.help_taken(played.marks))
    again = PlayCourse(played.rules, str(played.course))
    return _row(title, about, ShowRound(played.path) if played.scores else None, again, name)


def _row(title: str, about: str, opens: Command | None, again: Command, name: str) -> Markup:
    face = (
        item(title, about, opens, icon("later"))
        if opens
        else tag("p.item", captioned(title, about))
    )
    label = say.PLAY_AGAIN.format(game=name)
    return tag(
        "li", joined(face, button("again", icon("reset"), again, aria_label=label, title=label))
    )
