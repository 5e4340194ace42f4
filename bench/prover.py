"""A plain proof of a sure win, for the tests and for bench.puzzles. It imports nothing of ours."""

from functools import cache

Ranks = tuple[int, ...]
Table = tuple[Ranks, ...]


def goes_on(card: int, waste: int, rules: str) -> bool:
    if rules == "classic" and waste == 13:
        return False
    return abs(card - waste) == 1 or (rules == "easy" and {card, waste} == {1, 13})


def picks(table: Table, waste: int, rules: str) -> list[tuple[Table, int]]:
    return [
        ((*table[:at], column[:-1], *table[at + 1 :]), column[-1])
        for at, column in enumerate(table)
        if column and goes_on(column[-1], waste, rules)
    ]


@cache
def always_wins(table: Table, waste: int, stock: Ranks, rules: str, *, careless: bool) -> bool:
    """In every order of the stock: by best play, or else by every play that never stops early."""
    if not any(table):
        return True
    after = [
        always_wins(*each, stock, rules, careless=careless) for each in picks(table, waste, rules)
    ]
    if careless and after:
        return all(after)
    return any(after) or (
        bool(stock)
        and all(
            always_wins(table, card, stock[:at] + stock[at + 1 :], rules, careless=careless)
            for at, card in enumerate(stock)
        )
    )


@cache
def can_take(
    place: tuple[int, int], table: Table, waste: int, stock: Ranks, forced: Ranks, rules: str
) -> bool:
    """Whether any play takes the card at this column and row, if the draws begin with `forced`."""
    if len(table[place[0]]) <= place[1]:
        return True
    draws = [at for at, card in enumerate(stock) if not forced or card == forced[0]]
    return any(
        can_take(place, *each, stock, forced, rules) for each in picks(table, waste, rules)
    ) or any(
        can_take(place, table, stock[at], stock[:at] + stock[at + 1 :], forced[1:], rules)
        for at in draws
    )
