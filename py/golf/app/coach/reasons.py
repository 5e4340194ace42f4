"""Why one play beats another, in words that are true of the table, and the cards that show it."""

from typing import NamedTuple, assert_never

from golf.analysis.blame import Evidence, Point, blame, places_of, telling_draw
from golf.analysis.evidence import Difference, key_card
from golf.analysis.sight import Sight
from golf.app import phrases as say
from golf.app.kernel.wording import habit_name, picked_cards, play_name, run_name, the_card
from golf.engine.cards import ACE, Card
from golf.engine.position import Position


class Reason(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()


def reason(position: Position, better: str, other: str) -> Reason:
    """The two plays must leave different tables. A habit says most, so it comes first."""
    return (
        _by_habit(position, better, other)
        or _by_key_card(position, better, other)
        or _by_draw(position, better, other)
        or _by_difference(position, better, other)
    )


def other_name(position: Position, better: str, other: str) -> str:
    return play_name(position, other, beside=better) if other else say.DRAWING


def _by_habit(position: Position, better: str, other: str) -> Reason | None:
    blamed = blame(Sight.of(position), better, other)
    if blamed is None:
        return None
    cards = tuple(position.columns[column][row] for column, row in blamed.evidence.places)
    why = _why(blamed.evidence, cards, other and other_name(position, better, other))
    return Reason(say.BY_HABIT.format(habit=habit_name(blamed.habit), why=why), cards)


def _why(evidence: Evidence, cards: tuple[Card, ...], other: str) -> str:
    card, number = the_card(cards[0]), evidence.number
    match evidence.point:
        case Point.TAKES_MORE:
            return say.WHY_TAKES_MORE(number, other=other) if other else say.WHY_TAKES_ANY(number)
        case Point.DIGS:
            return say.WHY_DIGS.format(card=card)
        case Point.SPARES_SHORT:
            return say.WHY_SPARES_SHORT.format(card=card)
        case Point.SHEDS:
            return say.WHY_SHEDS.format(card=card)
        case Point.READIES:
            return say.WHY_READIES.format(chain=run_name(cards))
        case Point.COVERS:
            return say.WHY_COVERS(number, card=card)
        case Point.THINS:
            return say.WHY_THINS.format(card=card, n=number)
        case Point.SPARES_HOST:
            return say.WHY_SPARES_HOST(number, card=card)
        case _:
            assert_never(evidence.point)


def _by_key_card(position: Position, better: str, other: str) -> Reason | None:
    key = key_card(position, better, other)
    if key is None:
        return None
    card = the_card(key.card)
    if key.needed_for:
        text = say.KEY_KEEPS.format(card=card, needy=the_card(key.needed_for))
        return Reason(text, (key.card, key.needed_for))
    if key.kind is Difference.UNCOVERS:
        return Reason(say.KEY_UNCOVERS(key.draws, card=card), (key.card,))
    text = say.KEY_TAKES(key.draws, card=card) if key.draws else say.KEY_LAST.format(card=card)
    return Reason(text, (key.card,))


def _by_draw(position: Position, better: str, other: str) -> Reason | None:
    sight = Sight.of(position)
    telling = telling_draw(sight, better, other)
    if telling is None:
        return None
    rank, run = telling
    cards = tuple(position.columns[at][row] for at, row in places_of(sight.after(better), run))
    return Reason(say.KEY_DRAW.format(draw=say.A_RANK[rank - ACE], chain=run_name(cards)), cards)


def _by_difference(position: Position, better: str, other: str) -> Reason:
    name = other_name(position, better, other)
    for good, poor in zip(
        position.after(better).columns, position.after(other).columns, strict=True
    ):
        if 0 < len(good) < len(poor):
            return Reason(say.KEY_OPENS.format(card=the_card(good[-1]), other=name), (good[-1],))
    ours, theirs = picked_cards(position, better), picked_cards(position, other)
    if card := next((card for card in ours if card not in theirs), None):
        return Reason(say.KEY_GONE.format(card=the_card(card), other=name), (card,))
    card = next(card for card in theirs if card not in ours)
    return Reason(say.KEY_LEFT.format(card=the_card(card)), (card,))
