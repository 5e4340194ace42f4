"""Small positions, written out or made up, and a plain search to judge the answers by."""

from dataclasses import replace
from functools import cache
from statistics import fmean

from hypothesis import strategies as st

from golf.analysis.grading import grade_turn
from golf.analysis.work import finish
from golf.engine.cards import CARDS, DECK
from golf.engine.position import COLUMNS, Position
from golf.engine.rules import EASY, RULES


def cards(text):
    return tuple(CARDS[name] for name in text.split())


def board(*columns, waste, stock="", rules=EASY):
    """Each column is written with its uncovered card last."""
    padded = (*columns, *[""] * (COLUMNS - len(columns)))
    return Position(rules, tuple(map(cards, padded)), cards(waste), cards(stock))


@st.composite
def small_positions(draw, tallest=3, most_in_stock=5):
    # A few ranks around the ace and the king make long chains, and tell the rule sets apart.
    ranks = draw(st.sampled_from([range(1, 14), (1, 2, 3, 4, 11, 12, 13)]))
    deck = iter(draw(st.permutations([card for card in DECK if card.rank in ranks])))

    def pile(most):
        return tuple(next(deck) for _ in range(draw(st.integers(0, most))))

    columns = tuple(pile(tallest) for _ in range(COLUMNS))
    rules = draw(st.sampled_from(list(RULES.values())))
    return Position(rules, columns, (next(deck),), pile(most_in_stock))


def plain_fewest_left(position):
    """Tries every move, by the rules as the guide words them, with no code of the solver's."""

    def fits(card, waste):
        if position.rules.name == "classic" and waste == 13:
            return False
        return abs(card - waste) == 1 or (position.rules.name == "easy" and abs(card - waste) == 12)

    @cache
    def search(columns, waste, stock):
        results = [sum(map(len, columns))]
        if stock:
            results.append(search(columns, stock[0], stock[1:]))
        for at, column in enumerate(columns):
            if column and fits(column[-1], waste):
                rest = (*columns[:at], column[:-1], *columns[at + 1 :])
                results.append(search(rest, column[-1], stock))
        return min(results)

    def ranks(pile):
        return tuple(card.rank for card in pile)

    columns = tuple(map(ranks, position.columns))
    return search(columns, position.waste[-1].rank, ranks(position.stock))


def plain_fair_value(stop, worth):
    """The best mean of `worth(cards left)` for a player who draws now and never sees ahead."""

    @cache
    def before_draw(position):
        stock = position.stock
        if not (stock and position.cards_left):
            return worth(position.cards_left)
        return fmean(
            on_waste(replace(position, waste=(card,), stock=stock[:at] + stock[at + 1 :]))
            for at, card in enumerate(stock)
        )

    @cache
    def on_waste(position):
        after = [position.play(pick) for pick in position.picks]
        picked = [on_waste(replace(each, waste=each.waste[-1:])) for each in after]
        return max([before_draw(replace(position, waste=())), *picked])

    return before_draw(stop)


def outlook(position, picks):
    return finish(grade_turn(position, picks)).played_outlook
