"""The one place for practice."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.leak import diagnosis
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import button, figures, icon, item, rule_tabs, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_when_ready, titled
from golf.app.model.log import Log
from golf.app.plural import whole
from golf.app.puzzles.play import next_puzzle
from golf.app.puzzles.practice import practise_due, practise_habit, practise_slip
from golf.app.puzzles.ratings import rating_history
from golf.app.puzzles.run import start_run
from golf.engine.rules import Rules


@keeps_dialog
def open_puzzles(session: Session) -> None:
    open_in_rules(session, session.chosen_rules)


@keeps_dialog
def open_in_rules(session: Session, rules: Rules) -> None:
    """Choosing the puzzles' rules leaves those of the player's game as they are."""

    def make() -> Work[Sheet]:
        yield
        return Puzzles(rules, (yield from session.save.read_log()))

    open_when_ready(session, say.PUZZLES, make)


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
        history, drills = rating_history(session.records.puzzles), session.records.drills
        rating = say.PROVISIONAL_RATING if history.is_provisional else say.RATING
        due, own, later = len(drills.due(session.today)), len(drills.untried), icon("later")
        unrated = [
            item(say.MISSED_BEFORE, whole(due), call(practise_due), later) if due else None,
            item(say.FROM_YOUR_GAMES, whole(own), call(practise_slip), later) if own else None,
        ]
        if habit := self.habit:
            work = call(practise_habit, self.rules, habit)
            unrated.append(item(say.YOUR_LEAK, wording.habit_name(habit), work, later))
        summary = say.RULE_SUMMARIES[self.rules.name]
        return titled(
            say.PUZZLES,
            tag("p", say.ABOUT_PUZZLES),
            button("button.primary", say.NEXT_PUZZLE, call(next_puzzle, self.rules)),
            figures((rating, history.ratings[-1]), (say.BEST_RUN, session.records.best_run)),
            item(say.PUZZLE_RUN, say.ABOUT_RUN, call(start_run, self.rules), later),
            tag("p.note", tag("b", say.RULES + say.FULL_STOP), f" {summary}"),
            rule_tabs(self.rules, lambda each: call(open_in_rules, each)),
            tag("div", tag("h3", say.UNRATED), unrated) if any(unrated) else None,
        )
