"""The one place for practice, and sharing a puzzle."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.leak import diagnosis
from golf.app.kernel import wording
from golf.app.kernel.choosers import choosing
from golf.app.kernel.commands import Do
from golf.app.kernel.errands import SendLink
from golf.app.kernel.markup import button, figures, icon, item, rule_tabs, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, open_when_ready, titled
from golf.app.model.log import Log
from golf.app.plural import whole
from golf.app.puzzles.play import puzzle_link
from golf.app.puzzles.standing import standing
from golf.app.table.sending import Sending
from golf.engine.rules import Rules


def open_puzzles(session: Session) -> Work[None]:
    def make() -> Work[Sheet]:
        yield
        return Puzzles(session.chosen_rules, (yield from session.keeper.read_log()))

    return open_when_ready(session, say.PUZZLES, make)


@dataclass(frozen=True)
class Puzzles(Sheet):
    rules: Rules
    log: Log | None
    """Until it has been searched for a habit to work on, which can take seconds."""
    habit: str | None = None

    def completed(self) -> Work[Sheet] | None:
        return self._with_habit(self.log) if self.log else None

    def _with_habit(self, log: Log) -> Work[Sheet]:
        return replace(self, log=None, habit=(yield from diagnosis(log, self.rules)))

    def content(self, session: Session) -> Content:
        (ratings, run), drills = standing(session.records.puzzles), session.records.drills
        due, own, later = len(drills.due(session.today)), len(drills.untried), icon("later")
        unrated = [
            item(say.MISSED_BEFORE, whole(due), Do.PRACTISE_DUE, later) if due else None,
            item(say.FROM_YOUR_GAMES, whole(own), Do.PRACTISE_SLIP, later) if own else None,
        ]
        if habit := self.habit:
            work = Do.PRACTISE_HABIT(self.rules, habit)
            unrated.append(item(say.YOUR_LEAK, wording.habit_name(habit), work, later))
        return titled(
            say.PUZZLES,
            tag("p", say.ABOUT_PUZZLES),
            button("button.primary", say.NEXT_PUZZLE, Do.NEXT_PUZZLE(self.rules)),
            figures((say.RATING, ratings[-1]), (say.RIGHT_IN_A_ROW, run)),
            rule_tabs(self.rules, lambda each: choosing("rules", each.name)),
            tag("div", tag("h3", say.UNRATED), unrated) if any(unrated) else None,
        )


def share_puzzle(session: Session, rules: Rules, number: int) -> None:
    session.screen.open(SharedPuzzle(rules, number))


@dataclass(frozen=True)
class SharedPuzzle(Sending):
    rules: Rules
    number: int

    def content(self, session: Session) -> Content:
        return titled(say.SHARE, self.ways_to_send(session))

    def message(self, session: Session) -> SendLink:
        heading = wording.dotted(say.NAME, say.PUZZLE_NUMBER.format(n=self.number))
        link = session.device.address + puzzle_link(self.rules, self.number)
        return SendLink(f"{heading}\n{say.PUZZLE_TASK}", link)
