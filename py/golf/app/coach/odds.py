"""The figures that Odds gives for a hint.

The caddie's estimate of one position's chance of winning can be 20 points out. So a chance is given
only where it has been worked out, and elsewhere the figure is the cards to expect.
"""

from golf.analysis.choices import Choices
from golf.analysis.endings import exact, is_ending
from golf.analysis.outlook import Outlook
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.wording import percent, tenths

_REMOTE = 0.1
"""Below this chance of winning, the cards to be left say more."""
_AFFORDABLE = 400_000
"""Ten times the ending that the caddie works out unasked, since the player has chosen to wait."""


def closer_look(choices: Choices, picks: str) -> Work[Outlook]:
    """Return the outlook after these picks, worked out exactly if that is within reach."""
    stop = choices.sight.after(picks)
    if not is_ending(stop, _AFFORDABLE):
        return (yield from choices.outlook(picks))
    value = yield from exact(stop)
    return Outlook(value.win_chance, value.strokes, is_exact=True)


def odds_against(best: Outlook, other: Outlook) -> str:
    """Give the figure for the best play, beside the other's if that is worse."""
    if best.is_exact and best.win_chance >= _REMOTE:
        ours, theirs = percent(best.win_chance), percent(other.win_chance)
        is_known = other.is_exact or not other.win_chance
        if is_known and other.win_chance < best.win_chance and ours != theirs:
            return say.CHANCE_AGAINST.format(chance=ours, other=theirs)
        return say.CHANCE_ALONE.format(chance=ours)
    ours, theirs = tenths(best.strokes), tenths(other.strokes)
    if other.strokes > best.strokes and ours != theirs:
        return say.CARDS_AGAINST.format(cards=ours, other=theirs)
    return say.CARDS_ALONE.format(cards=ours)
