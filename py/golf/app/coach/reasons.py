"""What the caddie says for one play over another, and the cards that show it.

`advice` names both plays, so that a `reason` can call the better one "that".
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, assert_never

from golf.analysis.blame import Evidence, Point, blame, places_of
from golf.analysis.habits import RANKS, hosts, longest_run
from golf.analysis.sight import Sight
from golf.app import phrases as say
from golf.app.kernel.wording import chain_name, picked_cards, play_name, run_name, the_card
from golf.engine.cards import ACE, Card
from golf.engine.position import COLUMNS, Position
from golf.engine.rules import Rules

_LOOKS_TALL = 3
"""Nobody would call a column of fewer cards tall, however short the others are."""
_LONG_START = 4
"""If two plays begin with this many cards in common, it is hard to see where they part."""


class Reason(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()
    habit: str | None = None
    """The habit that it is an example of. The text never needs its name."""


def advice(position: Position, better: str, other: str) -> str:
    """Name both plays, in the way that best shows where they differ."""
    ours, theirs = picked_cards(position, better), picked_cards(position, other)
    name, other_name = run_name(ours), run_name(theirs)
    shared = max(count for count in range(len(ours) + 1) if ours[:count] == theirs[:count])
    if not better:
        return say.DRAW_RATHER.format(other=other_name)
    if not other:
        return (say.TAKE_FIRST if position.stock else say.TAKE).format(cards=name)
    if shared == len(other):
        return say.GO_ON_RATHER.format(cards=name, card=the_card(theirs[-1]))
    if shared == len(better):
        return say.STOP_SHORT.format(cards=name, other=run_name(theirs[shared:]))
    if len(ours) > 1 and _ranks(ours) == _ranks(theirs):
        card = next(each for each in ours if each not in theirs)
        twin = next(each for each in theirs if each not in ours and each.rank == card.rank)
        return say.SUIT_RATHER.format(cards=name, card=the_card(card), other=the_card(twin))
    if shared >= _LONG_START:
        return _from_the_fork(position, better, other, shared)
    stops_early = position.after(better).picks and position.stock
    return (say.STOP_RATHER if stops_early else say.TAKE_RATHER).format(
        cards=name, other=other_name
    )


def _from_the_fork(position: Position, better: str, other: str, shared: int) -> str:
    """Name the cards that two long plays begin with once, and then the rest of each."""
    start, ours, theirs = better[:shared], better[shared:], other[shared:]
    fork = position.after(start)
    return say.FORK_RATHER.format(
        chain=chain_name(position, start),
        cards=play_name(fork, ours, beside=theirs),
        other=play_name(fork, theirs, beside=ours),
    )


def reason(position: Position, better: str, other: str) -> Reason:
    """The two plays must leave different tables. A habit teaches most, so it comes first."""
    return (
        _by_habit(position, better, other)
        or _by_count(position, better, other)
        or _by_draw(position, better, other, RANKS)
        or _by_saved_card(position, better, other)
        or Reason(say.WHY_SEARCHED)
    )


def explained(position: Position, better: str, other: str) -> Reason:
    """Return the advice, followed by its reason."""
    why = reason(position, better, other)
    return why._replace(text=f"{advice(position, better, other)} {why.text}")


def _by_habit(position: Position, better: str, other: str) -> Reason | None:
    blamed = blame(Sight.of(position), better, other)
    why = blamed and _from_evidence(position, better, other, blamed.evidence)
    return why._replace(habit=blamed.habit) if blamed and why else None


def _from_evidence(
    position: Position, better: str, other: str, evidence: Evidence
) -> Reason | None:
    """Return None if the player couldn't see it on the table as it stands."""
    cards = tuple(position.columns[column][row] for column, row in evidence.places)
    card, name = cards[0], the_card(cards[0])
    height, mean = len(position.columns[evidence.places[0][0]]), position.cards_left / COLUMNS
    match evidence.point:
        case Point.TAKES_MORE:
            return _by_count(position, better, other)
        case Point.DIGS:
            if height < _LOOKS_TALL or height <= mean or _digs_deeper(position, other, better):
                return None
            text = say.WHY_DIGS.format(card=name)
        case Point.SPARES_SHORT:
            if height >= mean:
                return None
            text = say.WHY_SPARES_SHORT.format(card=name)
        case Point.SHEDS:
            text = say.WHY_SHEDS.format(card=name, draw=_goes_on(card, position.rules))
        case Point.READIES | Point.COVERS:
            return _by_draw(position, better, other, hosts(card.rank, position.rules))
        case Point.THINS:
            draw = _goes_on(card, position.rules)
            text = say.WHY_THINS.format(card=name, n=evidence.number, draw=draw)
        case Point.SPARES_HOST:
            return _by_saved_card(position, better, other, only=card)
        case _:
            assert_never(evidence.point)
    return Reason(text, cards)


def _digs_deeper(position: Position, picks: str, other: str) -> bool:
    """Whether these picks leave the tallest columns shorter than the others do."""
    ours, theirs = (
        sorted(map(len, position.after(each).columns), reverse=True) for each in (picks, other)
    )
    return ours < theirs


def _by_count(position: Position, better: str, other: str) -> Reason | None:
    if (more := len(better) - len(other)) <= 0:
        return None
    text = say.WHY_TAKES_ANY(more) if position.stock and not other else say.WHY_TAKES_MORE(more)
    theirs = picked_cards(position, other)
    return Reason(text, tuple(c for c in picked_cards(position, better) if c not in theirs))


def _by_draw(position: Position, better: str, other: str, ranks: Iterable[int]) -> Reason | None:
    """Find the draw, of these ranks, that would take most cards more after the better play."""
    good, poor = (Sight.of(position).after(picks) for picks in (better, other))
    taken_now, found = set(picked_cards(position, other)), None
    # A draw pays off only if it more than makes up for the cards that are given up now.
    most_gained = max(0, len(other) - len(better))
    for rank in sorted(set(ranks) & set(good.stock)):
        ours, theirs = (longest_run(stop, stop.rules.ranks_on(rank)) for stop in (good, poor))
        run = tuple(position.columns[column][row] for column, row in places_of(good, ours))
        gained = len(ours) - len(theirs)
        # It is no reason to wait for cards that the other play would take at once.
        if gained > most_gained and not taken_now.issuperset(run):
            found, most_gained = _ready_for(rank, run, len(theirs)), gained
    return found


def _ready_for(rank: int, run: tuple[Card, ...], other_way: int) -> Reason:
    draw, name = say.A_RANK[rank - ACE], run_name(run)
    if other_way:
        return Reason(say.WHY_READIES(other_way, draw=draw, chain=name), run)
    return Reason(say.WHY_COVERS.format(draw=draw, chain=name), run)


def _by_saved_card(
    position: Position, better: str, other: str, only: Card | None = None
) -> Reason | None:
    """Find a card that only the other play takes, and the least buried card that goes on it."""
    good, theirs = position.after(better), picked_cards(position, other)
    left = list(chain(*good.columns))
    saved = [card for card in theirs if card in left]
    pairs = [
        (card, needy)
        for card in saved
        if only in (None, card)
        for needy in left
        if card.rank in hosts(needy.rank, good.rules) and _can_follow(good, card, needy)
        # It is no reason to save a jack for a 10, if the other play takes a 10 too.
        if needy.rank not in _ranks(saved)
    ]
    if not pairs:
        return None
    card, needy = min(pairs, key=lambda pair: _depth(good, pair[1]))
    draw = _goes_on(needy, position.rules)
    text = say.WHY_SAVES.format(card=the_card(card), needy=the_card(needy), draw=draw)
    return Reason(text, (card, needy))


def _goes_on(card: Card, rules: Rules) -> str:
    """Name the ranks that this card can go on, as in "a 4 or a 6"."""
    return say.OR.join(say.A_RANK[rank - ACE] for rank in hosts(card.rank, rules))


def _can_follow(position: Position, card: Card, needy: Card) -> bool:
    """In one column, only the card directly under another can be taken straight after it."""
    column = next(cards for cards in position.columns if card in cards)
    return needy not in column or column.index(needy) == column.index(card) - 1


def _ranks(cards: Iterable[Card]) -> list[int]:
    return [card.rank for card in cards]


def _depth(position: Position, card: Card) -> int:
    """Count the cards that cover this one."""
    return next(cards[::-1].index(card) for cards in position.columns if card in cards)
