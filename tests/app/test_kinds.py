"""Gentle, winnable and any deals: choosing them, dealing them, and counting them apart."""

import pytest

from golf.analysis.gentle import gentle_deals
from golf.analysis.handicap import FEWEST_GAMES
from golf.app import phrases as say
from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark
from golf.app.table import gentle
from golf.engine.rules import CLASSIC, EASY
from tests.actions import Do
from tests.support import Memory, Player


@pytest.fixture
def short_list(monkeypatch):
    deals = gentle_deals(EASY)[:8]
    monkeypatch.setattr(gentle, "gentle_deals", lambda _: deals)
    return deals


def dealt(player, count):
    return [player.do(Do.NEW).game.deal for _ in range(count)]


def test_plain_golf_begins_with_gentle_deals_in_any_rules():
    player = Player().do(Do.NEW_DEAL)
    assert set(dealt(player, 3)) < set(gentle_deals(EASY))
    assert player.choose("rules", "classic").game.deal in gentle_deals(CLASSIC)
    assert player.hand.kind is Kind.GENTLE


@pytest.mark.parametrize(("save", "kind"), [("v1", "any"), ("v2", "winnable"), ("v3", "winnable")])
def test_an_existing_player_keeps_their_setting(save, kind):
    assert Player(storage=Memory.of(f"save-{save}.json")).do(Do.NEW).hand.kind == kind


def test_none_comes_twice_before_the_list_is_used_up(short_list):
    player = Player("deal=2")
    first = dealt(player, 3)
    second = dealt(player.open().deal(2).play_carelessly().clear(), 2)
    other = player.another_device("deal=2").take_in(player.export())
    assert sorted(first + second + dealt(other, 3)) == list(short_list)
    assert len(set(dealt(other, 7))) == 7


def test_one_that_was_played_by_link_is_passed_over_and_later_is_a_second_go(short_list):
    player = Player(f"deal={short_list[0]}").play_carelessly().deal(2)
    assert sorted(dealt(player, 7)) == list(short_list[1:])
    repeats = [Mark.REPEAT in player.do(Do.NEW).hand.marks for _ in short_list]
    assert repeats.count(True) == 1


def test_a_new_kind_reaches_only_a_deal_that_is_untouched():
    player = Player().choose("deals", "any")
    assert (player.hand.kind, player.game.deal in gentle_deals(EASY)) == (Kind.ANY, False)
    assert player.choose("deals", "gentle").hand.kind is Kind.GENTLE
    assert player.play("d").choose("deals", "winnable").said == say.FOR_NEXT_DEAL
    assert player.do(Do.RESET).hand.kind is Kind.GENTLE


def test_gentle_deals_the_daily_and_the_tour_leave_the_handicap_alone(player):
    for number in range(3, 3 + FEWEST_GAMES):
        assert player.handicap is None
        player.deal(number).play_carelessly()
    before = player.handicap
    player.do(Do.NEW).play_hopelessly().open("tour=1").play_hopelessly()
    player.open("daily").play_hopelessly()
    assert player.handicap == before is not None
    assert [sum(each.kind is kind for each in player.results) for kind in Kind] == [
        2,
        0,
        FEWEST_GAMES,
        1,
    ]


def test_a_gentle_deal_from_a_friend_counts_as_gentle():
    player = Player(f"deal={gentle_deals(EASY)[0]}").play_well()
    assert [result.kind for result in player.results] == [Kind.GENTLE]
