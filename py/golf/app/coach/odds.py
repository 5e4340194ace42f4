"""A play's odds in words, alone or beside another's."""

from golf.analysis.outlook import Outlook
from golf.app import conventions
from golf.app import phrases as say
from golf.app.kernel.wording import percent, tenths
from golf.app.model.rounding import half_up

_REMOTE = 0.1
"""Below this chance of winning, the strokes to expect say more."""
_CLOSE = Outlook(win_chance=0.05, strokes=0.5)
"""The most by which two plays can differ and be called about as good."""


def by_wins(best: Outlook, other: Outlook | None = None) -> bool:
    """Whether the chance of winning is the figure to give, and not the strokes to expect."""
    if best.win_chance < _REMOTE:
        return False
    if other is None:
        return True
    told_apart = percent(best.win_chance) != percent(other.win_chance)
    by_strokes = half_up(10 * best.strokes) < half_up(10 * other.strokes)
    return (told_apart and best.win_chance > other.win_chance) or not by_strokes


def odds(outlook: Outlook, wins: bool) -> str:
    if wins:
        return say.CHANCE_TO_WIN.format(chance=percent(outlook.win_chance))
    strokes = _figure(outlook.strokes)
    if strokes.isdecimal():
        return say.STROKES_TO_EXPECT(int(strokes))
    return say.TENTHS_TO_EXPECT.format(strokes=strokes)


def odds_against(best: Outlook, other: Outlook, other_name: str) -> str:
    """The figure for the best play, beside the other's if that is worse."""
    wins = by_wins(best, other)
    if wins:
        ours, theirs = percent(best.win_chance), percent(other.win_chance)
        better = best.win_chance > other.win_chance
    else:
        ours, theirs, better = (
            _figure(best.strokes),
            _figure(other.strokes),
            best.strokes < other.strokes,
        )
    if better and ours != theirs:
        return say.ODDS_AGAINST.format(odds=odds(best, wins), figure=theirs, other=other_name)
    # The caddie looks further ahead than these figures do, so now and then they disagree with it.
    close = (
        abs(best.win_chance - other.win_chance) <= _CLOSE.win_chance
        and abs(best.strokes - other.strokes) <= _CLOSE.strokes
    )
    phrase = say.ODDS_CLOSE if close else say.ODDS_ALONE
    return phrase.format(odds=odds(best, wins), other=other_name)


def _figure(strokes: float) -> str:
    return tenths(strokes).removesuffix(f"{conventions.DECIMAL}0")
