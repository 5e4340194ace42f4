"""Why one play beats another, in words that are true of the table."""

from golf.analysis.evidence import Difference, key_card
from golf.analysis.grading import Outlook
from golf.app import phrases as say
from golf.app.kernel.wording import card_name, percent, tenths
from golf.engine.position import Position

_FAR_LONGER = 3
"""A chain that is longer by this many needs no subtler reason."""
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
    by_strokes = float(tenths(best.strokes)) < float(tenths(other.strokes))
    return (told_apart and best.win_chance > other.win_chance) or not by_strokes


def odds(outlook: Outlook, wins: bool) -> str:
    if wins:
        return say.CHANCE_TO_WIN.format(chance=percent(outlook.win_chance))
    strokes = _figure(outlook.strokes)
    return (
        say.A_STROKE_TO_EXPECT if strokes == "1" else say.STROKES_TO_EXPECT.format(strokes=strokes)
    )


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


def why_better(position: Position, best: str, played: str) -> str:
    """What the caddie's play has over the player's."""
    if (more := len(best) - len(played)) >= _FAR_LONGER:
        return say.CLEARS_MORE.format(n=more)
    return key_reason(position, best, played) or say.CADDIES_ODDS_BETTER


def key_reason(position: Position, best: str, other: str) -> str:
    """The card that makes the difference, or nothing if none does."""
    key = key_card(position, best, other)
    if key is None:
        return ""
    card = card_name(key.card)
    match key.kind:
        case Difference.UNCOVERS:
            return say.KEY_UNCOVERS(key.draws, card=card)
        case Difference.KEEPS:
            assert key.needed_for
            return say.KEY_KEEPS.format(card=card, needy=card_name(key.needed_for))
        case Difference.TAKES:
            return (
                say.KEY_TAKES(key.draws, card=card) if key.draws else say.KEY_LAST.format(card=card)
            )


def _figure(strokes: float) -> str:
    return tenths(strokes).removesuffix(".0")
