"""A grade in words: what was play, and what was luck."""

from golf.app import phrases as say
from golf.app.kernel.wording import about_strokes, habit_name, help_taken
from golf.app.model.hand import Debrief
from golf.app.model.result import Grade
from golf.app.model.rival import Rival

_LUCKY = 1.0
"""The strokes that the draws have to be worth, either way."""


def play_and_luck(grade: Grade, strokes: int) -> str:
    if grade.is_costly:
        # Choices can't be said to have cost more strokes than the game took.
        phrase = say.CHOICES_RISKED if grade.lost >= strokes + 0.5 else say.CHOICES_COST
        return phrase.format(cost=about_strokes(grade.lost), luck=_luck(grade))
    if grade.slips:
        return say.SLIPS_COST_CHANCE(grade.slips, luck=_luck(grade))
    return (say.WELL_LOST if strokes else say.WELL_WON).format(luck=_luck(grade))


def praise(habit: str) -> str:
    return say.HABIT_KEPT.format(habit=habit_name(habit))


def spoken_debrief(debrief: Debrief, strokes: int) -> str:
    parts = (
        debrief.kept and praise(debrief.kept),
        debrief.grade and play_and_luck(debrief.grade, strokes),
        debrief.lesson and ". ".join(say.HABITS[debrief.lesson]),
    )
    return " ".join(filter(None, parts))


def rival_play_and_luck(rival: Rival, grade: Grade) -> str:
    cost = say.A_CHANCE_TO_WIN if grade.slips else say.NEXT_TO_NOTHING
    if grade.is_costly:
        cost = about_strokes(grade.lost)
    return say.THEIR_CHOICES_COST.format(name=rival.called, cost=cost, luck=_luck(grade))


def rival_help(rival: Rival) -> str:
    taken = help_taken(rival.marks)
    return taken and say.THEY_PLAYED_WITH_HELP.format(name=rival.called, help=taken)


def _luck(grade: Grade) -> str:
    if abs(grade.luck) < _LUCKY:
        return say.DRAWS_EVEN
    return say.DRAWS_UNKIND if grade.luck > 0 else say.DRAWS_KIND
