"""A grade in words: what was play, and what was luck."""

from golf.app import phrases as say
from golf.app.kernel.wording import about_strokes, habit_name, sentence
from golf.app.model.hand import Debrief
from golf.app.model.result import Grade

_LUCKY = 1.0
"""The strokes that the draws have to be worth, either way."""


def play_and_luck(grade: Grade, strokes: int) -> str:
    """The better news comes first."""
    if not grade.is_costly and not grade.slips:
        return f"{say.WELL_PLAYED_GAME} {_luck(grade)}"
    return f"{_luck(grade)} {_what_it_cost(grade, strokes)}"


def _what_it_cost(grade: Grade, strokes: int) -> str:
    # Choices can't be said to have cost more than the game did.
    if not strokes or grade.lost >= strokes + 0.5:
        return say.TOOK_RISKS
    if grade.is_costly:
        return say.COULD_HAVE_SAVED.format(cost=about_strokes(grade.lost))
    return say.SLIPS_COST_CHANCE(grade.slips or 0)


def praise(habit: str) -> str:
    return say.HABIT_KEPT.format(habit=habit_name(habit))


def spoken_debrief(debrief: Debrief, strokes: int) -> str:
    parts = (
        debrief.kept and praise(debrief.kept),
        debrief.grade and play_and_luck(debrief.grade, strokes),
        debrief.lesson
        and f"{sentence(habit_name(debrief.lesson))} {say.HABITS[debrief.lesson].sentence}",
    )
    return " ".join(filter(None, parts))


def _luck(grade: Grade) -> str:
    if abs(grade.luck) < _LUCKY:
        return say.DRAWS_EVEN
    return say.DRAWS_UNKIND if grade.luck > 0 else say.DRAWS_KIND
