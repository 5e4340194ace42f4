"""Why a play gives up a sure win: the draws that beat it, and the card that they strand."""

from typing import NamedTuple

from golf.analysis.puzzle_proof import Proof, Stock, Turns, draws_from, stock_of
from golf.analysis.tableaus import Layer
from golf.analysis.work import Work
from golf.engine.cards import Card
from golf.engine.position import Position


class Refutation(NamedTuple):
    draws: tuple[int, ...]
    """The fewest ranks after which it is lost. With none, it is lost whatever comes."""
    stranded: Card | None
    """A card that then can never be taken, if any one can't."""
    is_guess: bool = False
    """Whether no order beats it outright. After the one draw, the player would have to guess."""


def refute(proof: Proof, stop: Position) -> Work[Refutation]:
    """For the end of a turn after which the win isn't sure."""
    turns, stock = Turns(stop), stock_of(stop)
    hopes = yield from turns.wins(stock, whatever_comes=False)
    lines: list[tuple[tuple[int, ...], Layer, Stock]] = [((), turns.only(stop), stock)]
    for draws, starts, to_come in lines:
        stops = turns.after(starts, draws[-1]) if draws else starts
        yield
        if not stops & hopes[to_come]:
            return Refutation(draws, (yield from _stranded(stop, turns, stops, to_come)))
        lines += (((*draws, rank), stops, rest) for rank, rest in draws_from(to_come))
    for rank, rest in draws_from(stock):
        if not proof.turns.after(proof.turns.only(stop), rank) & proof.sure[rest]:
            return Refutation((rank,), None, is_guess=True)
    raise AssertionError("The win is sure.")


def _stranded(start: Position, turns: Turns, stops: Layer, stock: Stock) -> Work[Card | None]:
    """Find the leftmost card that no play from these stops can take, in any order of the stock."""
    reached = {stock: stops}
    for _ in stock:
        before, reached = reached, {}
        for to_come, starts in before.items():
            for rank, rest in draws_from(to_come):
                reached[rest] = reached.get(rest, 0) | turns.after(starts, rank)
                yield
    for column, cards in enumerate(start.columns):
        for lost, card in enumerate(reversed(cards), 1):
            if not reached[()] & turns.tableaus.having_lost(column, lost):
                return card
    return None
