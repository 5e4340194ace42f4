"""The unrated positions: missed ones that are due, the player's own slips, and work on a habit."""

from golf.analysis.habit_positions import find_position
from golf.analysis.habits import taught
from golf.analysis.puzzles import puzzles
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.quiz import set_task
from golf.app.coach.task import BestPlay
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.jobs import Job
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.drills import Drill
from golf.app.puzzles.play import next_puzzle, show_puzzle
from golf.app.table.links import Query, linked_watch
from golf.engine.deals import LAST_DEAL
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import EASY, Rules


def practise_due(session: Session) -> Job:
    return _show_first(session, session.records.drills.due(session.today), call(practise_due))


def practise_slip(session: Session) -> Job:
    return _show_first(session, session.records.drills.untried, call(practise_slip))


def practise_habit(session: Session, rules: Rules, habit: str) -> Work[None]:
    game = yield from find_position(iter(lambda: session.dice(LAST_DEAL), 0), rules, habit)
    _ask(session, game, call(practise_habit, rules, habit), habit)


def follow_practice(session: Session, query: Query, rules: Rules | None) -> None:
    game = linked_watch({"moves": ""} | query, rules or EASY).game
    if not game.position.legal_moves:
        raise BadInputError(say.GAME_OVER)
    session.keep(session.records.having_watched(game.deal))
    if (habit := query["practise"]) in taught(game.rules):
        _ask(session, game, call(practise_habit, game.rules, habit), habit)
    else:
        _ask(session, game, call(practise_slip))


def _show_first(session: Session, drills: list[Drill], another: Command) -> Job:
    if not drills:
        onward = call(next_puzzle, session.chosen_rules)
        session.screen.tell(Message(say.NONE_LEFT, say.NEXT_PUZZLE, onward))
        return None
    game, _, number = drills[0]
    listed = puzzles(game.rules) if number else ()
    if 0 < number <= len(listed):
        return show_puzzle(session, listed[number - 1], another, {})
    _ask(session, game, another)
    return None


def _ask(session: Session, game: Game, another: Command, habit: str | None = None) -> None:
    set_task(session, BestPlay(game, habit, onward=Step(say.ANOTHER, another)))
