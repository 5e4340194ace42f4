"""A play's odds in words, alone or beside another's. An estimate is in round figures."""

from golf.analysis.outlook import Outlook
from golf.app import conventions
from golf.app import phrases as say
from golf.app.kernel.wording import percent, tenths
from golf.app.model.rounding import half_up

_REMOTE = 0.1
"""Below this chance of winning, the cards to be left say more."""
_ROUND_TO = 5


def by_wins(best: Outlook, other: Outlook | None = None) -> bool:
    """Whether the chance of winning is the figure to give, and not the cards to be left."""
    if best.win_chance < _REMOTE:
        return False
    if other is None:
        return True
    by_cards = half_up(10 * best.strokes) < half_up(10 * other.strokes)
    return _points(best) > _points(other) or not by_cards


def odds(outlook: Outlook, wins: bool) -> str:
    if wins:
        is_known = outlook.is_exact or not outlook.win_chance
        phrase = say.CHANCE_TO_WIN if is_known else say.ABOUT_CHANCE_TO_WIN
        return phrase.format(chance=percent(_points(outlook) / 100))
    return say.CARDS_TO_EXPECT.format(cards=_cards(outlook))


def odds_against(best: Outlook, other: Outlook, other_name: str) -> str:
    """The figure for the best play, beside the other's if that is worse."""
    wins = by_wins(best, other)
    is_better = best.win_chance > other.win_chance if wins else best.strokes < other.strokes
    ours, theirs = odds(best, wins), odds(other, wins)
    if is_better and (_points(best) > _points(other) if wins else ours != theirs):
        return say.ODDS_AGAINST.format(odds=ours, figure=theirs, other=other_name)
    return say.ODDS_ALONE.format(odds=ours)


def _points(outlook: Outlook) -> int:
    """A chance is shown as 0 or 100 only if it is exactly that."""
    chance, step = outlook.win_chance, 1 if outlook.is_exact else _ROUND_TO
    points = step * half_up(100 * chance / step)
    return min(100 - step, max(step, points)) if 0 < chance < 1 else points


def _cards(outlook: Outlook) -> str:
    """An estimate is to the nearest half."""
    figure = outlook.strokes if outlook.is_exact else max(1, half_up(2 * outlook.strokes)) / 2
    return tenths(figure).removesuffix(f"{conventions.DECIMAL}0")
