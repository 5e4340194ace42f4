"""What an ending says of habits: one to praise, and one to learn."""

from golf.analysis.decisions import best_kept
from golf.analysis.grading import Grades
from golf.analysis.habits import taught
from golf.analysis.work import Work
from golf.app.coach.memory import decisions_in
from golf.app.model.hand import Hand
from golf.app.model.marks import Mark


def to_learn(grades: Grades) -> str | None:
    """The habit whose slips were the gravest."""
    slips = [turn for turn in grades.turns if turn.slip and turn.habit]

    def gravity(habit: str | None) -> float:
        return sum(turn.gravity for turn in slips if turn.habit == habit)

    return max((turn.habit for turn in slips), key=gravity, default=None)


def well_kept(hand: Hand, grades: Grades) -> Work[str | None]:
    """A habit to praise. With hints the credit is the caddie's."""
    if Mark.HINT in hand.marks:
        return None
    broken = {turn.habit for turn in grades.turns if turn.slip}
    unbroken = [habit for habit in taught(hand.game.rules) if habit not in broken]
    return best_kept((yield from decisions_in(hand.game)), unbroken)
