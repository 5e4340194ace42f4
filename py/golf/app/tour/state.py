"""What the hand of a hole on the Tour is played for."""

from dataclasses import dataclass
from typing import Annotated

from golf.analysis.graded import course_deals
from golf.app.model.hand import Hand
from golf.app.model.kinds import Kind
from golf.app.model.played_for import PlayedFor
from golf.app.model.tour import COURSES, HOLES
from golf.app.records import codec
from golf.engine.game import Game
from golf.engine.rules import Rules


@dataclass(frozen=True)
class TourHole(PlayedFor):
    course: Annotated[int, codec.number(1, len(COURSES))]
    number: Annotated[int, codec.number(1, len(HOLES))]


def opening_hand(rules: Rules) -> Hand:
    """Return a newcomer's first game."""
    return Hand(Game(course_deals(1, rules)[0], rules), kind=Kind.TOUR, played_for=TourHole(1, 1))
