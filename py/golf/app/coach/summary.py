"""What a review opens on: how the game compares, its luck, and a habit to learn."""

from typing import NamedTuple

from golf.analysis.grading import Grades
from golf.analysis.handicap import FEWEST_GAMES, handicap
from golf.app import phrases as say
from golf.app.coach.watching import watch_caddie
from golf.app.kernel import wording
from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, button, buttons, icon, tag, tip
from golf.app.kernel.session import call
from golf.app.model.log import Log
from golf.app.model.rounding import half_up
from golf.app.model.statistics import losses
from golf.engine.game import Game

_LUCKY = 1.0
"""The draws are called lucky or unlucky only if they changed the score by this many cards."""


class Summary(NamedTuple):
    caddie: int
    best: int
    """The cards that the caddie left, and the fewest that could be."""
    handicap: str
    """A sentence about the player's handicap, if this game counts towards it."""


def summary_panel(
    game: Game, grades: Grades, summary: Summary, watch_best: Command, first_slip: Command
) -> Markup:
    boxes = (
        _box(say.YOU, grades.strokes, None),
        _box(say.CADDIE, summary.caddie, call(watch_caddie, game)),
        _box(say.BEST_POSSIBLE, summary.best, watch_best),
    )
    habit = _to_learn(grades)
    story = tag(
        "div.story",
        tag("h2", say.CARDS_LEFT_HEADING, id="panel-title"),
        tag("div.scores", boxes),
        tag("p", play_and_luck(grades)),
        tip(habit) if habit else None,
        tag("p.note", summary.handicap) if summary.handicap else None,
    )
    has_slips = any(turn.slip for turn in grades.turns)
    first = button("button.primary", say.FIRST_SLIP, first_slip) if has_slips else None
    return tag("div.review", story, buttons(first) if first else None)


def play_and_luck(grades: Grades) -> str:
    slips = sum(turn.slip for turn in grades.turns)
    luck = say.DRAWS_UNKIND if grades.luck > 0 else say.DRAWS_KIND
    play = say.SLIPS_EXPLAINED(slips) if slips else wording.sentence(say.NO_SLIPS)
    return f"{luck if abs(grades.luck) >= _LUCKY else say.DRAWS_EVEN} {play}"


def handicap_line(log: Log) -> str:
    if (figure := handicap_in(log)) is None:
        return say.HANDICAP_NEEDS(FEWEST_GAMES - len(losses(log)))
    return say.YOUR_HANDICAP.format(n=figure)


def handicap_in(log: Log) -> int | None:
    figure = handicap(losses(log))
    return None if figure is None else half_up(figure)


def _to_learn(grades: Grades) -> str | None:
    """The habit whose slips were the gravest."""
    slips = [turn for turn in grades.turns if turn.slip and turn.habit]

    def gravity(habit: str | None) -> float:
        return sum(turn.gravity for turn in slips if turn.habit == habit)

    return max((turn.habit for turn in slips), key=gravity, default=None)


def _box(name: str, cards_left: int, watch: Command | None) -> Markup:
    label = tag("small", f" {name}")
    if watch is None:
        return tag("p.score-box", tag("b", cards_left), label)
    face = tag("b", cards_left, icon("play")), label, tag("span.unseen", f" {say.WATCH}")
    return button("score-box", face, watch)
