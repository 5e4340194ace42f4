"""The puzzles that move the player's rating."""

from dataclasses import dataclass

from golf.analysis.puzzle_proof import prove
from golf.analysis.puzzles import Puzzle, puzzles
from golf.analysis.work import Work
from golf.app import conventions
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.session import Session, call
from golf.app.model.tries import first_tries
from golf.app.model.typed import parse_puzzle
from golf.app.plural import whole
from golf.app.puzzles.ratings import choose, is_tried, rating_history
from golf.app.puzzles.run import show_in_run, start_run
from golf.app.puzzles.sharing import share_puzzle
from golf.app.puzzles.solving import SureWin, first_try_in, open_puzzle
from golf.app.table.links import Query
from golf.engine.rules import EASY, Rules


@dataclass(frozen=True, kw_only=True)
class Single(SureWin):
    another: Command
    is_rated: bool
    """A position that the player has met before, in any rules, is not."""

    def heading(self, session: Session) -> tuple[str, str]:
        history = rating_history(session.records.puzzles)
        phrase = say.PROVISIONAL_RATING_IS if history.is_provisional else say.YOUR_RATING
        rating = phrase.format(n=history.ratings[-1]) if self.is_rated else say.UNRATED
        title = say.PUZZLE_NUMBER.format(n=self.puzzle.number)
        return title, wording.dotted(wording.rules_name(self.start.rules), rating)

    def steps(self) -> tuple[Step, ...]:
        share = call(share_puzzle, self.start.rules, self.puzzle.number)
        return Step(say.NEXT, self.another), Step(say.SHARE, share)

    def note(self, session: Session, *, right: bool) -> None:
        super().note(session, right=right)
        if not is_tried(session.records.puzzles, self.puzzle):
            self.keep_try(session, self.puzzle.rating, right=right)

    def outcome(self, session: Session) -> str:
        if not (self.is_rated and _was_rated_last(session, self.puzzle)):
            return ""
        old, new = rating_history(session.records.puzzles).ratings[-2:]
        return (conventions.PLUS if new >= old else "") + whole(new - old)


def next_puzzle(session: Session, rules: Rules) -> Work[None]:
    tries = session.records.puzzles
    puzzle = choose(tries, rules, rating_history(tries).wanted, session.dice)
    return show_puzzle(session, puzzle, call(next_puzzle, rules), {})


def show_puzzle(session: Session, puzzle: Puzzle, another: Command, query: Query) -> Work[None]:
    game, first_try = puzzle.game, first_try_in(query)
    is_reloaded = first_try is not None and _was_rated_last(session, puzzle)
    task = Single(
        game,
        puzzle=puzzle,
        proof=(yield from prove(game.position)),
        first_try=first_try,
        another=another,
        is_rated=is_reloaded or not is_tried(session.records.puzzles, puzzle),
    )
    open_puzzle(session, task, query)


def follow_puzzle(session: Session, query: Query, rules: Rules | None) -> Work[None]:
    rules = rules or EASY
    if "puzzle" not in query:
        return start_run(session, rules)
    puzzle = puzzles(rules)[parse_puzzle(query["puzzle"], len(puzzles(rules))) - 1]
    if "run" in query:
        return show_in_run(session, puzzle, query)
    return show_puzzle(session, puzzle, call(next_puzzle, rules), query)


def _was_rated_last(session: Session, puzzle: Puzzle) -> bool:
    latest = first_tries(session.records.puzzles)[-1:]
    return any(each[1:4] == (puzzle.rules.code, puzzle.number, puzzle.rating) for each in latest)
