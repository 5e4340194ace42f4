"""The ladder. bench/ladder.py measures all of its steps."""

from dataclasses import replace
from itertools import pairwise

import pytest

from bench.ladder import strokes
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.engine.deals import deal
from golf.engine.rules import HARD, RULES


@pytest.mark.parametrize("name", LADDER)
def test_the_order_of_the_stock_changes_no_opponents_picks(name):
    position = deal(3, HARD).after("d" * 8)
    while position.stock:
        other = replace(position, stock=position.stock[::-1])
        turn = finish(LADDER[name].turn(position))
        assert turn == finish(LADDER[name].turn(other))
        position = position.after(turn)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_lower_rungs_are_in_order(rules):
    totals = [sum(strokes(name, rules, n) for n in range(1, 61)) for name in list(LADDER)[:5]]
    assert all(lower > upper for lower, upper in pairwise(totals))
