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
ESTIMATED_POINTS, ESTIMATED_CARDS, ESTIMATED_SHARE = 10, 0.5, 0.2
"""An estimated chance may be this far out, and cards by this many plus this share of the truth."""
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

    def height(self, card: Card) -> int:
        return next(len(column) for column in self.columns if card in column)

    def can_play(self, name: str, draws: Ranks) -> bool:
        drawn = (self._replace(waste=rank, taken=()) for rank in set(draws))
        return any(stop.is_called(name) for each in drawn for stop in each.stops())

    def is_called(self, name: str) -> bool:
        chain, _, card = name.removesuffix(")").partition(" (using ")
        spelt = "–".join(LETTERS[rank] for rank, _ in self.taken)
        names = [spelt, f"a chain of {len(self.taken)} cards"] if self.taken else []
        is_one_card = bool(re.fullmatch(CARD, chain)) and self.taken == (card_of(chain),)
        return (chain in names or is_one_card) and (not card or card_of(card) in self.taken)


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


def chance_holds(stop: Cards, points: str, slack: int = 1) -> bool:
    if truth := _searched(stop):
        return abs(int(points) - 100 * truth.chance) <= slack
    return points != "100" or always_wins(stop.table, -1, stop.stock, stop.rules, careless=False)


def cards_hold(stop: Cards, cards: str) -> bool:
    if truth := _searched(stop):
        return abs(float(cards) - truth.cards) <= ESTIMATED_CARDS + ESTIMATED_SHARE * truth.cards
    return 0 <= float(cards) <= len(stop.left)


def figures_hold(text: str, good: Cards, poor: Cards, *, is_slip: bool) -> bool:
    """Check the figures of a review's turn. At a slip they must show the loss that made it one."""
    cards = re.findall(r"about ([\d.]+) left at the end", text)
    if cut := re.search(r"(I estimate that y|Y)our play cut .* from (\d+)% to (\d+)%", text):
        slack = 1 if cut[1] == "Y" else ESTIMATED_POINTS
        # A slip gives up 7 points or 0.45 cards, and rounding may hide a little of that.
        shows_loss = int(cut[2]) - int(cut[3]) >= (6 if is_slip else 1)
        are_right = chance_holds(good, cut[2], slack) and chance_holds(poor, cut[3], slack)
        return shows_loss and are_right and not cards
    if len(cards) != (1 if good.columns == poor.columns else 2):
        return False
    shows_loss = float(cards[0]) - float(cards[-1]) > 0.35
    return (shows_loss or not is_slip) and all(map(cards_hold, (poor, good), cards))


def _count(word: str) -> int:
    return 1 if word in ("one", "a") else int(word)


def _ranks(draws: str) -> list[int]:
    return [NAMES.index(draw.split()[1]) for draw in draws.split(" or ")]


def _claims(
    start: Cards, good: Cards, poor: Cards, luck: float
) -> dict[str, Callable[..., object]]:
    """Each sentence's pattern, and whether it is true of the advised play beside the other."""
    taken, kept = set(poor.left) - set(good.left), set(good.left) - set(poor.left)
    freed, more = set(good.free) - set(poor.free), len(good.taken) - len(poor.taken)
    mean_height, stops_early = len(start.left) / len(start.columns), len([*good.stops()]) > 1

    def can_help(card: Card, needy: Card) -> bool:
        column = next(column for column in good.columns if card in column)
        is_there = needy in good.left and needy not in column[column.index(card) :]
        return is_there and goes_on(needy[0], card[0], start.rules)

    def sets_off(draws: str, name: str) -> bool:
        return all(rank in start.stock and good.can_play(name, (rank,)) for rank in _ranks(draws))

    def are_wasted(draws: str) -> bool:
        return not any(rank in start.draws_for(c) for c in poor.free for rank in _ranks(draws))

    def hosts(card: Card) -> list[int]:
        return [rank for rank in range(1, 14) if goes_on(card[0], rank, start.rules)]

    average = r"On average, the game then ends with about ([\d.]+) cards left"
    return {
        r"Take (.+)": good.is_called,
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
        rf"That gets rid of ({CARD}), which you can only take after ({DRAWS})": lambda c, draws: (
            c in taken and _ranks(draws) == hosts(c)
        ),
        rf"Then if you draw ({DRAWS}), you can take (.+)\. Otherwise that draw would be wasted": (
            lambda draws, name: sets_off(draws, name) and are_wasted(draws)
        ),
        rf"Then if you draw ({DRAWS}), you can take (.+)": sets_off,
        rf"That takes ({CARD})\. The table has (\d) of that rank, and repeats are hard to clear": (
            lambda c, n: c in taken and 1 < int(n) == sum(rank == c[0] for rank, _ in start.left)
        ),
        rf"That saves ({CARD}) for later, when it can help you take ({CARD})": lambda c, needy: (
            c in kept and can_help(c, needy)
        ),
        rf"That takes ({CARD}) while you can\. It fits on (only one|no) card in the stock": (
            lambda c, n: c in taken and len(start.draws_for(c)) == (0 if n == "no" else 1)
        ),
        rf"That uncovers ({CARD})": lambda c: c in freed,
        rf"That gets ({CARD}) off the table": lambda c: c in taken,
        rf"That keeps ({CARD}) for later": lambda c: c in kept,
        r"Just what I’d have played": lambda: good.columns == poor.columns,
        r"That’s about as good as my play": lambda: good.columns != poor.columns,
        r"The next draw was kind": lambda: luck < 0,
        r"The next draw was unkind": lambda: luck > 0,
    }


def _is_true(sentence: str, claims: dict[str, Callable[..., object]]) -> bool:
    for pattern, holds in claims.items():
        if match := re.fullmatch(pattern, sentence):
            kinds = zip(re.findall(r"\((?!\?)(the )?", pattern), match.groups(), strict=True)
            return bool(holds(*(card_of(text) if is_card else text for is_card, text in kinds)))
    return False


def sentences(text: str) -> list[str]:
    """A sentence that only continues the one before stays with it, and they are one claim."""
    return re.split(r"(?<=[.!?]) (?!Otherwise|It fits|The table has)", text.strip())


def is_true_of_a_turn(
    text: str, start: Cards, advised: str, played: str | None = None, luck: float = 0
) -> bool:
    """All of it must hold beside one other play: the one that was made, or else any.

    `luck` is how many cards the next draw added to those to expect.
    """
    good = start.after(advised)
    others = start.stops() if played is None else [start.after(played)]
    return any(
        all(
            _is_true(each.rstrip("."), _claims(start, good, poor, luck)) for each in sentences(text)
        )
        for poor in others
    )
