"""The lists of gentle deals, and the players that chose them."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

import golf
from bench import gentle as sieve
from bench.fast.casual import share_won
from bench.simulated import ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS, casual
from golf.analysis.gentle import gentle_deals
from golf.app.model.openings import OPENING_DEALS
from golf.engine.deals import deal
from golf.engine.rules import EASY, RULES


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_they_reward_care_on_fresh_tries(rules):
    numbers = golf.gentle_deals(rules.name)
    assert len(set(numbers)) == len(numbers) >= 500
    careless, careful = (
        sieve.score(numbers, rules, sees).share_won for sees in (ANY_CARD, ONE_THAT_FOLLOWS)
    )
    assert 0.4 <= careless <= 0.7
    assert careful >= max(0.7, careless + 0.15)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.slow
def test_the_script_finds_the_list_again(rules):
    assert tuple(islice(sieve.found(rules), 3)) == gentle_deals(rules)[:3]


@pytest.mark.parametrize("sees", [ANY_CARD, ONE_THAT_FOLLOWS, THREE_CARDS])
@pytest.mark.slow
def test_the_compiled_players_win_as_often_as_the_plain_ones(sees):
    dice = Random(1)
    for number in gentle_deals(EASY)[:3]:
        plain = fmean(not casual(deal(number, EASY), sees, dice) for _ in range(150))
        assert share_won(number, EASY, sees, 2000) == pytest.approx(plain, abs=0.12)


def test_a_newcomers_first_deal_is_one_of_them():
    for rules, deals in OPENING_DEALS.items():
        assert set(deals) <= set(golf.gentle_deals(rules))


def test_unknown_rules_are_named():
    with pytest.raises(golf.BadInputError, match="nope"):
        golf.gentle_deals("nope")
