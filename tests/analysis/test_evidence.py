from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from golf.analysis.evidence import alternative, obvious_chain
from golf.analysis.plays import chains
from golf.engine.deals import deal
from golf.engine.rules import RULES
from tests.analysis.boards import board, small_positions
from tests.analysis.plays import every_chain, ranks_left


@given(small_positions())
def test_the_obvious_chain_is_the_longest_and_the_leftmost_of_equals(position):
    assert obvious_chain(position) == max(every_chain(position), key=len)


def test_the_many_orders_of_taking_the_same_cards_are_searched_once():
    rich = board("5C", "5D", "5H", "5S", "6C", "6D", "6H", waste="6S")
    assert len(obvious_chain(rich)) == 7
    assert len(list(chains(rich))) * 5 < len(list(every_chain(rich)))


@pytest.mark.parametrize(
    ("position", "best", "other"),
    [
        (board("7C 6C 5C", "9D 3D", waste="4H", stock="KD"), "2", "111"),
        (board("7C 6C 5C", "9D 3D", waste="4H", stock="KD"), "111", "2"),
        (board("9C 6C 5C", waste="4H", stock="KD"), "11", ""),
        (board("9C 6C 5C", waste="4H", stock="KD"), "1", "11"),
        (board("9C 6C 5C", waste="4H", stock="KD"), "", "11"),
        (board("9C 6C 5C", waste="4H", stock="KD"), "d", "11"),
        (board("5C", "5D", waste="4H", stock="KD"), "1", ""),
        (board("9C 6C 5C", waste="4H"), "11", None),
        (board("9C", waste="4H", stock="KD"), "", None),
    ],
)
def test_the_alternative_is_the_longest_other_chain_or_else_a_draw(position, best, other):
    assert alternative(position, best) == other


@given(small_positions())
def test_the_alternative_is_legal_and_leaves_another_tableau(position):
    best = obvious_chain(position)
    other = alternative(position, best)
    if other is None:
        assert not (position.picks and position.stock)
    else:
        assert ranks_left(position, other) != ranks_left(position, best)


def plays_at_random():
    """A play at each turn of some games that are played at random."""
    dice = Random(1)
    for number in range(1, 16):
        for rules in RULES.values():
            position = deal(number, rules)
            while "d" in position.legal_moves:
                best = dice.choice([chain.picks for chain in chains(position)])
                yield position, best
                position = position.after(best)
                position = position.after("d" if position.cards_left else "")


def test_the_order_of_the_stock_changes_nothing():
    for position, best in plays_at_random():
        reordered = replace(position, stock=position.stock[::-1])
        assert alternative(reordered, best) == alternative(position, best)
