"""What the caddie says for one play over another, and the cards that show it.

`advice` names both plays, so that the "that" and the "otherwise" of a `reason` are clear.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, assert_never

from golf.analysis.blame import Evidence, Point, blame, places_of, telling_draw
from golf.analysis.habits import dead_draws, hosts
from golf.analysis.sight import Sight
from golf.app import phrases as say
from golf.app.kernel.wording import picked_cards, play_name, run_name, the_card
from golf.engine.cards import ACE, Card
from golf.engine.position import COLUMNS, Position

_LOOKS_TALL = 3
"""Nobody would call a column of fewer cards tall, however short the others are."""


class Reason(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()
    habit: str | None = None
    """The habit that it is an example of. The text never needs its name."""


def advice(position: Position, better: str, other: str) -> str:
    ours = play_name(position, better, beside=other)
    theirs = play_name(position, other, beside=better)
    if not better:
        return say.DRAW_RATHER.format(other=theirs)
    if not other:
        return (say.TAKE_FIRST if position.stock else say.TAKE).format(cards=ours)
    if better.startswith(other) and position.stock:
        last = the_card(position.after(other).waste[-1])
        return say.GO_ON_RATHER.format(cards=ours, card=last)
    stops_early = position.after(better).picks and position.stock
    return (say.STOP_RATHER if stops_early else say.TAKE_RATHER).format(cards=ours, other=theirs)


def reason(position: Position, better: str, other: str) -> Reason:
    """The two plays must leave different tables. A habit teaches most, so it comes first."""
    return (
        _by_habit(position, better, other)
        or _by_last_chance(position, better, other)
        or _by_draw(position, better, other)
        or _by_saved_card(position, better, other)
        or _by_difference(position, better, other)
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
    goes_on = hosts(card.rank, position.rules)
    match evidence.point:
        case Point.TAKES_MORE:
            is_beside_a_draw, count = position.stock and not other, evidence.number
            text = say.WHY_TAKES_ANY(count) if is_beside_a_draw else say.WHY_TAKES_MORE(count)
        case Point.DIGS:
            ours, theirs = (max(map(len, position.after(p).columns)) for p in (better, other))
            if height < _LOOKS_TALL or height <= mean or ours > theirs:
                return None
            text = say.WHY_DIGS.format(card=name)
        case Point.SPARES_SHORT:
            if height >= mean:
                return None
            text = say.WHY_SPARES_SHORT.format(card=name)
        case Point.SHEDS:
            text = say.WHY_SHEDS.format(card=name, draw=_any_of(goes_on))
        case Point.READIES:
            draws = [each.rank for each in position.stock if each.rank in goes_on]
            return _ready_for(cards, draws, picked_cards(position, other))
        case Point.COVERS:
            wasted = set(dead_draws(Sight.of(position).after(other))).intersection(goes_on)
            text = say.WHY_COVERS.format(card=name, draw=_any_of(wasted))
        case Point.THINS:
            text = say.WHY_THINS.format(card=name, n=evidence.number)
        case Point.SPARES_HOST:
            needy = [each for each in cards[1:] if _can_follow(position, card, each)]
            if not needy:
                return None
            return _saved_for(card, min(needy, key=lambda each: _depth(position, each)))
        case _:
            assert_never(evidence.point)
    return Reason(text, cards)


def _by_last_chance(position: Position, better: str, other: str) -> Reason | None:
    """Find a rank that only the better play takes, and that at most one draw could take later."""
    theirs = {card.rank for card in picked_cards(position, other)}
    draws = {
        card: sum(draw.rank in hosts(card.rank, position.rules) for draw in position.stock)
        for card in picked_cards(position, better)
        if card.rank not in theirs
    }
    card = min(draws, key=draws.__getitem__, default=None)
    if card is None or draws[card] > 1 or not position.stock:
        return None
    phrase = say.WHY_ONE_CHANCE if draws[card] else say.WHY_NO_CHANCE
    return Reason(phrase.format(card=the_card(card)), (card,))


def _by_draw(position: Position, better: str, other: str) -> Reason | None:
    sight = Sight.of(position)
    telling = telling_draw(sight, better, other)
    if telling is None:
        return None
    rank, run = telling
    cards = tuple(position.columns[at][row] for at, row in places_of(sight.after(better), run))
    return _ready_for(cards, [rank], picked_cards(position, other))


def _by_saved_card(position: Position, better: str, other: str) -> Reason | None:
    """Find a card that only the other play takes, and the least buried card that goes on it."""
    good, theirs = position.after(better), picked_cards(position, other)
    pairs = [
        (card, needy)
        for card in chain(*good.columns)
        if card in theirs
        for needy in chain(*good.columns)
        if needy not in theirs and card.rank in hosts(needy.rank, good.rules)
        if _can_follow(good, card, needy)
    ]
    return _saved_for(*min(pairs, key=lambda pair: _depth(good, pair[1]))) if pairs else None


def _by_difference(position: Position, better: str, other: str) -> Reason:
    for good, poor in zip(
        position.after(better).columns, position.after(other).columns, strict=True
    ):
        if 0 < len(good) < len(poor):
            return Reason(say.WHY_UNCOVERS.format(card=the_card(good[-1])), (good[-1],))
    ours, theirs = picked_cards(position, better), picked_cards(position, other)
    if card := next((card for card in ours if card not in theirs), None):
        return Reason(say.WHY_TAKES.format(card=the_card(card)), (card,))
    card = next(card for card in theirs if card not in ours)
    return Reason(say.WHY_LEAVES.format(card=the_card(card)), (card,))


def _ready_for(
    run: tuple[Card, ...], draws: Iterable[int], theirs: tuple[Card, ...]
) -> Reason | None:
    """It is no reason to wait for cards that the other play would take at once."""
    if set(run) <= set(theirs):
        return None
    return Reason(say.WHY_READIES.format(draw=_any_of(draws), chain=run_name(run)), run)


def _can_follow(position: Position, card: Card, needy: Card) -> bool:
    """In one column, only the card directly under another can be taken straight after it."""
    column = next(cards for cards in position.columns if card in cards)
    return needy not in column or column.index(needy) == column.index(card) - 1


def _saved_for(card: Card, needy: Card) -> Reason:
    return Reason(say.WHY_SAVES.format(card=the_card(card), needy=the_card(needy)), (card, needy))


def _any_of(ranks: Iterable[int]) -> str:
    return say.OR.join(say.A_RANK[rank - ACE] for rank in sorted(set(ranks)))


def _depth(position: Position, card: Card) -> int:
    """Count the cards that cover this one."""
    return next(cards[::-1].index(card) for cards in position.columns if card in cards)
