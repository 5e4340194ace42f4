"""What each English sentence of the caddie's claims, held to the cards. It imports nothing of ours.

A sentence that isn't known here is a fault too, so none goes unchecked.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from bench.prover import Ranks, Table, always_wins, goes_on, picks

NAMES = ["", "ace", *map(str, range(2, 11)), "jack", "queen", "king"]
LETTERS = ["", "A", *NAMES[2:11], "J", "Q", "K"]
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD = r"the \w+ of (?:clubs|diamonds|hearts|spades)"
Card = tuple[int, str]


class Cards(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    waste: int
    stock: Ranks
    rules: str
    taken: tuple[Card, ...] = ()
    """In this turn."""

    @property
    def table(self) -> Table:
        return tuple(tuple(rank for rank, _ in column) for column in self.columns)

    @property
    def left(self) -> list[Card]:
        return [card for column in self.columns for card in column]

    @property
    def free(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    def after(self, moves: str) -> "Cards":
        if not moves:
            return self
        at = int(moves[0]) - 1
        *rest, card = self.columns[at]
        assert goes_on(card[0], self.waste, self.rules)
        columns = (*self.columns[:at], tuple(rest), *self.columns[at + 1 :])
        return self._replace(columns=columns, waste=card[0], taken=(*self.taken, card)).after(
            moves[1:]
        )

    def stops(self) -> Iterator["Cards"]:
        yield self
        for at, column in enumerate(self.columns, 1):
            if column and goes_on(column[-1][0], self.waste, self.rules):
                yield from self.after(str(at)).stops()

    def draws_for(self, card: Card) -> list[int]:
        return [rank for rank in self.stock if goes_on(card[0], rank, self.rules)]

    def height(self, card: Card, start: "Cards") -> float:
        """Of the column that the card was in, above the mean."""
        at = next(at for at, column in enumerate(start.columns) if card in column)
        return len(self.columns[at]) - len(self.left) / len(self.columns)

    def can_play(self, name: str, draws: Ranks) -> bool:
        drawn = (self._replace(waste=rank, taken=()) for rank in set(draws))
        return any(stop.is_called(name) for each in drawn for stop in each.stops())

    def is_called(self, name: str) -> bool:
        chain, _, card = name.partition(" with ")
        spelt = "–".join(LETTERS[rank] for rank, _ in self.taken)
        names = (
            [spelt, f"a chain of {len(self.taken)}"] if self.taken else ["a draw", "drawing now"]
        )
        is_one_card = bool(re.fullmatch(CARD, chain)) and self.taken == (card_of(chain),)
        return (chain in names or is_one_card) and (not card or card_of(card) in self.taken)


def card_of(name: str) -> Card:
    _, rank, _, suit = name.split()
    return NAMES.index(rank), suit[0].upper()


@cache
def best_chance(table: Table, waste: int, stock: Ranks, rules: str) -> float:
    if not any(table):
        return 1.0
    draws = (
        best_chance(table, card, stock[:at] + stock[at + 1 :], rules)
        for at, card in enumerate(stock)
    )
    picked = (best_chance(*each, stock, rules) for each in picks(table, waste, rules))
    return max([sum(draws) / max(1, len(stock)), *picked])


def _odds_hold(stop: Cards, odds: str) -> bool:
    """A chance is checked where this plain search can reach, and a certainty everywhere."""
    figure = re.fullmatch(r"(about )?(\d+)% to win|about ([\d.]+) left", odds)
    if not figure or figure[3]:
        return bool(figure and 0 <= float(figure[3]) <= len(stop.left))
    is_estimate, points = bool(figure[1]), int(figure[2])
    if points == 100:
        return not is_estimate and always_wins(
            stop.table, -1, stop.stock, stop.rules, careless=False
        )
    if is_estimate and (points % 5 or len(stop.left) <= 6):
        return False
    if len(stop.left) > 8 or len(stop.stock) > 6:
        return True
    best = 100 * best_chance(stop.table, -1, stop.stock, stop.rules)
    # The caddie may trade a few points for fewer cards left.
    return (best > 0) == (points > 0) and (is_estimate or best - 10 <= points <= best + 1)


def _count(word: str) -> int:
    return 1 if word in ("one", "a") else int(word)


def _claims(start: Cards, good: Cards, poor: Cards) -> dict[str, Callable[..., object]]:
    """Each sentence's pattern, and whether it is true of the advised play beside the other."""
    taken, kept = set(poor.left) - set(good.left), set(good.left) - set(poor.left)
    freed, more = set(good.free) - set(poor.free), len(good.taken) - len(poor.taken)

    def needy(card: Card) -> list[Card]:
        column = next(column for column in good.columns if card in column)
        over = column[column.index(card) :]
        return [c for c in good.left if goes_on(c[0], card[0], start.rules) and c not in over]

    def wasted(card: Card) -> int:
        answered = {rank for other in poor.free for rank in start.draws_for(other)}
        return sum(rank not in answered for rank in start.draws_for(card))

    def twins(card: Card) -> int:
        return sum(rank == card[0] for rank, _ in start.left)

    def draws(card: Card) -> int:
        return len(start.draws_for(card))

    return {
        r"(?:Take|I’d play) (.+)": good.is_called,
        r"Draw": lambda: not good.taken,
        r"Nothing fits, so draw|No card fitted, so there was no choice": lambda: (
            len([*start.stops()]) == 1
        ),
        r"That clears the table": lambda: not good.left,
        r"That leaves (\d+) cards?, the fewest you can": lambda n: (
            not start.stock and int(n) == len(good.left) == min(len(s.left) for s in start.stops())
        ),
        r"That’s (.+), against (.+) for (.+)": lambda ours, theirs, name: (
            poor.is_called(name)
            and ours != theirs
            and _odds_hold(good, ours)
            and _odds_hold(poor, theirs)
        ),
        r"That’s (.+)": lambda odds: _odds_hold(good, odds),
        r"It takes (\w+) more cards? than (.+)": lambda n, name: (
            _count(n) == more and poor.is_called(name)
        ),
        r"A draw now would pass up (\w+) cards?": lambda n: _count(n) == len(good.taken),
        rf"It takes ({CARD}) from a taller column": lambda c: (
            c in taken and poor.height(c, start) > 0
        ),
        rf"It spares ({CARD}), so its column doesn’t run short": lambda c: (
            c in kept and poor.height(c, start) < 0
        ),
        rf"It gets rid of ({CARD})": lambda c: c in taken and c[0] in (1, 13),
        r"It leaves (.+) for a draw to set off": lambda name: good.can_play(name, start.stock),
        rf"It leaves ({CARD}) free, for (\w+) draws? that would be wasted": lambda c, n: (
            c in good.free and _count(n) == wasted(c)
        ),
        rf"It takes ({CARD}), one of (\d) of that rank": lambda c, n: (
            c in taken and int(n) == twins(c)
        ),
        rf"It saves ({CARD}), since (\d) cards? here go(?:es)? on it": lambda c, n: (
            c in kept and int(n) == len(needy(c))
        ),
        rf"It frees ({CARD}), which fits (\d) cards? to come": lambda c, n: (
            c in freed and int(n) == draws(c)
        ),
        rf"It saves ({CARD}) for ({CARD})": lambda c, other: c in kept and other in needy(c),
        rf"Only (\d) cards? to come would take ({CARD}), so now is its chance": lambda n, c: (
            c in taken and int(n) == draws(c)
        ),
        rf"No card to come would take ({CARD}), so now is its chance": lambda c: (
            c in taken and not draws(c)
        ),
        r"Then if an? (\w+) comes, you can play (.+)": lambda rank, name: (
            NAMES.index(rank) in start.stock and good.can_play(name, (NAMES.index(rank),))
        ),
        rf"It uncovers ({CARD}), which (.+) leaves buried": lambda c, name: (
            c in freed and poor.is_called(name)
        ),
        rf"It takes ({CARD}), which (.+) leaves": lambda c, name: (
            c in taken and poor.is_called(name)
        ),
        rf"It leaves ({CARD}) for later": lambda c: c in kept,
        r"Just what I’d have played": lambda: good.columns == poor.columns,
        r"Close to mine": lambda: good.columns != poor.columns,
        r"The next draw was (?:un)?kind": lambda: len(set(start.stock)) > 1 and poor.left,
        r"Trace the chain|Dig the tall columns|Shed aces and kings": lambda: True,
        r"Leave a run ready|Answer the draw|Thin the crowd": lambda: True,
    }


def _is_true(sentence: str, claims: dict[str, Callable[..., object]]) -> bool:
    for pattern, holds in claims.items():
        if match := re.fullmatch(pattern, sentence):
            kinds = zip(re.findall(r"\((?!\?)(the )?", pattern), match.groups(), strict=True)
            return bool(holds(*(card_of(text) if is_card else text for is_card, text in kinds)))
    return False


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text.strip())


def is_true_of_a_turn(text: str, start: Cards, advised: str, played: str | None = None) -> bool:
    """All of it must hold beside one other play: the one that was made, or else any."""
    good = start.after(advised)
    others = start.stops() if played is None else [start.after(played)]
    return any(
        all(_is_true(each.rstrip("."), _claims(start, good, poor)) for each in sentences(text))
        for poor in others
    )
