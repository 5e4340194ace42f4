"""What each English sentence of the caddie's claims, held to the cards. It imports nothing of ours.

A sentence that isn't known here is a fault too, so none goes unchecked.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from math import prod
from typing import NamedTuple

from bench.prover import Ranks, Table, always_wins, goes_on, picks

NAMES = ["", "ace", *map(str, range(2, 11)), "jack", "queen", "king"]
LETTERS = ["", "A", *NAMES[2:11], "J", "Q", "K"]
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD = r"the \w+ of (?:clubs|diamonds|hearts|spades)"
Card = tuple[int, str]
DRAWS = r"an? \w+(?: or an? \w+)?"

WIN_WORTH = 25
"""Best play gives up this many cards for a win, as docs/caddie.md says that the caddie does."""
REACH = 200_000
"""A position is searched if its tableaus times its stocks are this few."""
ESTIMATED_CARDS, ESTIMATED_SHARE = 0.5, 0.2
"""The cards to expect may be out by this many, plus this share of the truth."""
figures = Counter[str]()
"""How many figures were held to the search, and how many were beyond its reach."""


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

    def height(self, card: Card) -> int:
        return next(len(column) for column in self.columns if card in column)

    def stops_on(self, draw: int) -> list["Cards"]:
        return list(self._replace(waste=draw, taken=()).stops())

    def is_called(self, name: str) -> bool:
        return is_name_of(self.taken, name)


def is_name_of(cards: tuple[Card, ...], name: str) -> bool:
    chain, _, card = name.partition(" using ")
    if card and card_of(card) not in cards:
        return False
    if re.fullmatch(CARD, chain):
        return cards == (card_of(chain),)
    return chain == "–".join(LETTERS[rank] for rank, _ in cards)


def card_of(name: str) -> Card:
    _, rank, _, suit = name.split()
    return NAMES.index(rank), suit[0].upper()


class Prospect(NamedTuple):
    chance: float
    cards: float


@cache
def best_play(table: Table, waste: int, stock: Ranks, rules: str) -> Prospect:
    """Try every play and every draw. A waste of -1 means that the turn is over."""
    left = sum(map(len, table))
    options = [
        best_play(tuple(sorted(after)), card, stock, rules)
        for after, card in picks(table, waste, rules)
    ]
    if not (left and stock):
        options.append(Prospect(float(not left), left))
    elif waste > 0:
        options.append(best_play(table, -1, stock, rules))
    else:
        drawn = [
            best_play(table, card, stock[:at] + stock[at + 1 :], rules)
            for at, card in enumerate(stock)
        ]
        chance = sum(each.chance for each in drawn) / len(drawn)
        options.append(Prospect(chance, sum(each.cards for each in drawn) / len(drawn)))
    return max(options, key=lambda each: WIN_WORTH * each.chance - each.cards)


def prospect(stop: Cards, waste: int = -1) -> Prospect | None:
    """Return what best play makes of this table, or None if that is beyond the search's reach."""
    tableaus = prod(len(column) + 1 for column in stop.columns)
    stocks = prod(count + 1 for count in Counter(stop.stock).values())
    if tableaus * stocks > REACH:
        return None
    return best_play(tuple(sorted(stop.table)), waste, stop.stock, stop.rules)


def _searched(stop: Cards) -> Prospect | None:
    truth = prospect(stop)
    figures["searched" if truth else "beyond reach"] += 1
    return truth


def chance_holds(stop: Cards, points: str) -> bool:
    if truth := _searched(stop):
        return abs(int(points) - 100 * truth.chance) <= 1
    return points != "100" or always_wins(stop.table, -1, stop.stock, stop.rules, careless=False)


def cards_hold(stop: Cards, cards: str) -> bool:
    if truth := _searched(stop):
        return abs(float(cards) - truth.cards) <= ESTIMATED_CARDS + ESTIMATED_SHARE * truth.cards
    return 0 <= float(cards) <= len(stop.left)


def figures_hold(text: str, good: Cards, poor: Cards, *, is_slip: bool) -> bool:
    """Check the figures of a review's turn. At a slip they must show the loss that made it one.

    A slip gives up 7 points of winning or 0.45 cards, and rounding may hide a little of that.
    """
    cards = re.findall(r"\d+\.\d", text)
    if "%" in text:
        return False
    if "Your play lowered your chance of winning" in text:
        before, after = _searched(good), _searched(poor)
        if before and after:
            return not cards and before.chance - after.chance > (0.06 if is_slip else 0)
        return not cards
    if not cards:
        return not is_slip
    if len(cards) != 2 or "Cards left when the game ends, on average" not in text:
        return False
    shows_loss = float(cards[0]) - float(cards[1]) > (0.35 if is_slip else 0)
    return shows_loss and all(map(cards_hold, (poor, good), cards))


def _count(word: str) -> int:
    return int({"nothing": "0", "one": "1", "a": "1"}.get(word, word))


def _ranks(draws: str) -> list[int]:
    return [NAMES.index(draw.split()[1]) for draw in draws.split(" or ")]


def _claims(start: Cards, good: Cards, poor: Cards) -> dict[str, Callable[..., object]]:
    """Each sentence's pattern, and whether it is true of the advised play beside the other."""
    taken, kept = set(poor.left) - set(good.left), set(good.left) - set(poor.left)
    more = len(good.taken) - len(poor.taken)
    mean_height, stops_early = len(start.left) / len(start.columns), len([*good.stops()]) > 1

    def can_help(card: Card, needy: Card) -> bool:
        column = next(column for column in good.columns if card in column)
        is_there = needy in good.left and needy not in column[column.index(card) :]
        return is_there and goes_on(needy[0], card[0], start.rules)

    def part_after(chain: str, ours: str, theirs: str) -> bool:
        return any(
            good.taken[:fork] == poor.taken[:fork]
            and is_name_of(good.taken[:fork], chain)
            and is_name_of(good.taken[fork:], ours)
            and is_name_of(poor.taken[fork:], theirs)
            for fork in range(1, len(good.taken))
        )

    def gains_by(draw: str, name: str, other_way: str) -> bool:
        [rank] = _ranks(draw)
        most = max(len(stop.taken) for stop in poor.stops_on(rank))
        ours = [stop for stop in good.stops_on(rank) if stop.is_called(name)]
        is_longer = any(len(stop.taken) > most - min(0, more) for stop in ours)
        return rank in start.stock and is_longer and most == _count(other_way)

    def hosts(card: Card) -> list[int]:
        return [rank for rank in range(1, 14) if goes_on(card[0], rank, start.rules)]

    average = r"On average, the game then ends with about ([\d.]+) cards left"
    return {
        r"Take ([^:]+)": good.is_called,
        rf"I’d take (.+), using ({CARD}) rather than ({CARD})": lambda ours, c, twin: (
            good.is_called(ours)
            and [rank for rank, _ in good.taken] == [rank for rank, _ in poor.taken]
            and (c in taken and twin in kept and c[0] == twin[0])
        ),
        r"I’d take (.+), and finish with (.+) rather than with (.+)": part_after,
        r"I’d take (.+) and then draw, rather than go on to (.+)": lambda ours, rest: (
            good.is_called(ours)
            and poor.taken[: len(good.taken)] == good.taken
            and is_name_of(poor.taken[len(good.taken) :], rest)
            and start.stock
        ),
        r"I’d take (.+) and then draw, rather than take (.+)": lambda ours, theirs: (
            good.is_called(ours) and poor.is_called(theirs) and stops_early and start.stock
        ),
        r"I’d take (.+) rather than stop at (.+)": lambda ours, last: (
            good.is_called(ours)
            and poor.taken == good.taken[: len(poor.taken)]
            and poor.taken[-1:] == (card_of(last),)
        ),
        r"I’d take (.+) rather than (.+)": lambda ours, theirs: (
            good.is_called(ours) and poor.is_called(theirs) and not (stops_early and start.stock)
        ),
        r"I’d take (.+) before drawing": lambda ours: (
            good.is_called(ours) and not poor.taken and start.stock
        ),
        r"I’d draw rather than take (.+)": lambda theirs: not good.taken and poor.is_called(theirs),
        r"Nothing fits, so draw|No card fitted, so there was no choice": lambda: (
            len([*start.stops()]) == 1
        ),
        r"That clears the table": lambda: not good.left,
        r"That leaves (\d+) cards?, the fewest you can": lambda n: (
            not start.stock and int(n) == len(good.left) == min(len(s.left) for s in start.stops())
        ),
        r"Your chance of winning is then (\d+)%": lambda ours: chance_holds(good, ours),
        r"Your chance of winning is then (\d+)%, instead of (\d+)%": lambda ours, theirs: (
            int(ours) > int(theirs) and chance_holds(good, ours) and chance_holds(poor, theirs)
        ),
        average: lambda ours: cards_hold(good, ours),
        average + r", instead of ([\d.]+)": lambda ours, theirs: (
            float(ours) < float(theirs) and cards_hold(good, ours) and cards_hold(poor, theirs)
        ),
        r"That clears (\w+) more cards?": lambda n: _count(n) == more,
        r"That clears (\w+) cards? without using up a draw": lambda n: _count(n) == len(good.taken),
        rf"That takes ({CARD}) from a tall column, and tall columns are the hardest to clear": (
            lambda c: c in taken and start.height(c) > max(2, mean_height)
        ),
        rf"That leaves ({CARD}) for later, as its column is short and can wait": lambda c: (
            c in kept and start.height(c) < mean_height
        ),
        rf"That gets rid of ({CARD}), which is hard to clear: "
        r"you can only take it after (an? \w+)": lambda c, draw: (
            c in taken and _ranks(draw) == hosts(c)
        ),
        r"That pays off if your next draw is (an? \w+): "
        r"you could take (.+) instead of (?:just )?(\w+)(?: cards?)?": gains_by,
        rf"Take ({CARD}) while you can: "
        rf"the table has (\d) of that rank, and each needs ({DRAWS})": (
            lambda c, n, draws: (
                c in taken
                and 1 < int(n) == sum(rank == c[0] for rank, _ in start.left)
                and _ranks(draws) == hosts(c)
            )
        ),
        rf"Later you’ll need ({DRAWS}) to put ({CARD}) on, so save ({CARD}) for that": (
            lambda draws, needy, c: (
                c in kept and can_help(c, needy) and _ranks(draws) == hosts(needy)
            )
        ),
        r"There’s no simple reason, but I expect it to do better on average": lambda: (
            good.columns != poor.columns and start.stock
        ),
        r"Just what I’d have played": lambda: good.columns == poor.columns,
        r"That’s about as good as my play": lambda: good.columns != poor.columns,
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
