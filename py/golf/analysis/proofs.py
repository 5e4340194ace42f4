"""Whether a table can be cleared in every order of the stock, or in any."""

from math import inf

from golf.analysis.endings import Stock, Table, ending_of
from golf.analysis.sight import Sight
from golf.analysis.work import Work


class _OutOfEffortError(Exception):
    pass


def is_sure(stop: Sight, effort: float = inf) -> Work[bool]:
    """Whether best play wins whatever comes, when the turn ends here. False if it can't tell."""
    try:
        return (yield from _wins(stop, effort, whatever_comes=True))
    except _OutOfEffortError:
        return False


def is_hopeless(stop: Sight, effort: float = inf) -> Work[bool]:
    """Whether no order of the stock lets it be won. False if it can't tell."""
    try:
        return not (yield from _wins(stop, effort, whatever_comes=False))
    except _OutOfEffortError:
        return False


def _wins(stop: Sight, effort: float, *, whatever_comes: bool) -> Work[bool]:
    search, start, whole_stock = ending_of(stop)
    # Nothing is kept for the next question, so that its effort can't depend on this one.
    known: dict[tuple[tuple[tuple[int, ...], ...], Stock], bool] = {}

    def wins(table: Table, stock: Stock) -> Work[bool]:
        nonlocal effort
        if not (table.cards_left and stock):
            return not table.cards_left
        if (table.columns, stock) not in known:
            if (effort := effort - 1) < 0:
                raise _OutOfEffortError
            if search.is_slice_over():
                yield
            draws = table.draws(stock)
            found = _has_hosts(table, draws, search.takes) and (yield from settled(table, draws))
            known[table.columns, stock] = found
        return known[table.columns, stock]

    def settled(table: Table, draws: list[tuple[int, int]]) -> Work[bool]:
        # One bad draw refutes a sure win, and one good draw gives hope. Each is tried soonest.
        likeliest = sorted(draws, key=lambda draw: table.stops(draw[0])[0].cards_left)
        for rank, _ in reversed(likeliest) if whatever_comes else likeliest:
            answered = False
            for stop in table.stops(rank):
                if answered := (yield from wins(stop, stop.stock(draws) - stop.units[rank])):
                    break
            if answered != whatever_comes:
                return answered
        return whatever_comes

    return wins(start, whole_stock)


def _has_hosts(
    table: Table, draws: list[tuple[int, int]], takes: list[tuple[int, frozenset[int]]]
) -> bool:
    """Each card needs one of its own to go on, so no rank may outnumber those that take it."""
    needed, offered = [0] * (len(takes) + 1), [0] * (len(takes) + 1)
    for column in table.columns:
        for rank in column:
            needed[rank] += 1
    for host, count in (*enumerate(needed), *draws):
        if count:
            for rank in takes[host - 1][1]:
                offered[rank] += count
    return all(map(int.__le__, needed, offered))
