"""The lists of gentle deals, and the players that chose them."""

from itertools import accumulate
from statistics import fmean

import pytest

import golf
from bench import gentle as sieve
from bench.players.casual import ANY_CARD, ONE_THAT_FOLLOWS
from bench.players.table import links_for
from golf.analysis import gentle
from golf.analysis.gentle import gentle_deals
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
def test_the_sieve_keeps_most_of_the_listed_deals_and_few_others(rules):
    """A deal near one of the limits passes on some rolls of the dice, and fails on others."""
    listed, links = gentle_deals(rules)[:100], links_for(rules)
    others = set(range(1, 2001)) - set(listed)
    assert fmean(sieve.is_gentle(number, links) for number in listed) > 0.6
    assert fmean(sieve.is_gentle(number, links) for number in others) < 0.01


def test_finding_more_leaves_the_listed_deals_in_their_places(tmp_path, monkeypatch):
    listed = gentle_deals(EASY)
    monkeypatch.setattr(gentle, "__file__", str(tmp_path / "gentle.py"))
    sieve.extend_list(EASY, 2)
    *kept, first, second = accumulate(map(int, (tmp_path / "easy.gentle").read_text().split()))
    assert tuple(kept) == listed
    assert listed[-1] < first < second
    assert sieve.is_gentle(first, links_for(EASY))


def test_unknown_rules_are_named():
    with pytest.raises(golf.BadInputError, match="nope"):
        golf.gentle_deals("nope")
