from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from golf.analysis.evidence import (
    FEW_DRAWS,
    FEW_HOSTS,
    KeyCard,
    alternative,
    key_card,
    obvious_chain,
)
from golf.analysis.plays import chains
from golf.engine.cards import CARDS
from golf.engine.deals import deal
from golf.engine.rules import HARD, RULES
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


def test_the_last_queen_is_kept_for_a_king():
    position = board("QC", "KD 5D", waste="JH", stock="4C JD", rules=HARD)
    assert key_card(position, "", "1") == KeyCard(CARDS["QC"], needed_for=CARDS["KD"])


def test_a_card_that_no_draw_can_take_is_taken_now():
    position = board("KC", "JD", waste="QH", stock="TC TD TS", rules=HARD)
    assert key_card(position, "1", "2") == KeyCard(CARDS["KC"], draws=0)


def test_no_card_is_named_when_the_plays_are_alike():
    assert key_card(board("9C 5C", "9D 5D", waste="4H", stock="8C TH"), "1", "2") is None


def test_no_card_is_named_when_the_turn_ends_the_game():
    assert key_card(board("6C 5C", "3D", waste="4H"), "11", "2") is None
    assert key_card(board("6C 5C", waste="4H", stock="KD"), "11", "") is None


def pairs_of_plays():
    """Two plays at each turn of some games that are played at random."""
    dice = Random(1)
    for number in range(1, 16):
        for rules in RULES.values():
            position = deal(number, rules)
            while "d" in position.legal_moves:
                best, other = dice.choices([chain.picks for chain in chains(position)], k=2)
                yield position, best, other
                position = position.after(best)
                position = position.after("d" if position.cards_left else "")


def goes_on(card, others, rules):
    return [
        other for other in others if board(str(card), waste=str(other), rules=rules).picks == "1"
    ]


def test_what_is_said_of_a_key_card_is_true_of_the_table():
    kinds = set()
    for position, best, other in pairs_of_plays():
        if (key := key_card(position, best, other)) is None:
            continue
        kinds.add(key.needed_for is None)
        good, poor = position.after(best).columns, position.after(other).columns
        after_best, after_other = set(sum(good, ())), set(sum(poor, ()))
        draws = len(goes_on(key.card, position.stock, position.rules))
        if key.needed_for is None:
            assert key.card in after_other - after_best
            assert key.draws == draws <= FEW_DRAWS
        else:
            assert key.card in after_best - after_other
            assert key.needed_for in after_best & after_other
            assert goes_on(key.needed_for, [key.card], position.rules)
            for left in (after_best, after_other):
                others = {*left, *position.stock} - {key.card}
                assert len(goes_on(key.needed_for, others, position.rules)) <= FEW_HOSTS
    assert kinds == {True, False}


def test_the_order_of_the_stock_changes_nothing():
    for position, best, other in pairs_of_plays():
        reordered = replace(position, stock=position.stock[::-1])
        assert alternative(reordered, best) == alternative(position, best)
        assert key_card(reordered, best, other) == key_card(position, best, other)
