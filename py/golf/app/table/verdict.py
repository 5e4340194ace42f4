"""A grade in words: what was play, and what was luck."""

from golf.app import phrases as say
from golf.app.kernel.wording import about_strokes
from golf.app.model.result import Grade
from golf.app.model.rival import Rival

SLIP = 0.5
"""The strokes that a turn, or a whole game, has to lose to be worth a word."""
_LUCKY = 1.0
"""The strokes that the draws have to be worth, either way."""


def play_and_luck(grade: Grade, strokes: int) -> str:
    if grade.lost >= SLIP:
        # Choices can't be said to have cost more strokes than the game took.
        phrase = say.CHOICES_RISKED if grade.lost >= strokes + 0.5 else say.CHOICES_COST
        return phrase.format(cost=about_strokes(grade.lost), luck=_luck(grade))
    return (say.WELL_LOST if strokes else say.WELL_WON).format(luck=_luck(grade))


def rival_play_and_luck(rival: Rival, grade: Grade) -> str:
    cost = about_strokes(grade.lost) if grade.lost >= SLIP else say.NEXT_TO_NOTHING
    return say.THEIR_CHOICES_COST.format(name=rival.called, cost=cost, luck=_luck(grade))


def _luck(grade: Grade) -> str:
    if abs(grade.luck) < _LUCKY:
        return say.DRAWS_EVEN
    return say.DRAWS_UNKIND if grade.luck > 0 else say.DRAWS_KIND
