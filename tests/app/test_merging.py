"""Two devices play at random, swap copies now and then, and are held to what merging promises."""

from dataclasses import replace
from random import Random

import pytest

from golf.analysis.work import finish
from golf.app.model.hand import Hand
from golf.app.model.log import extended, union
from golf.app.model.marks import Mark
from golf.app.records.merge import merge
from golf.app.rounds.state import RoundHole
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.app.acting import act, twin
from tests.support import Player


@pytest.fixture(scope="module", params=range(60))
def devices(request):
    """Both devices, and an old copy of the first. Tests change only their twins."""
    dice = Random(request.param)
    one, other = Player("deal=2", seed=1), Player(seed=2)
    one.choose("deals", "any")
    for _ in range(dice.randint(2, 8)):
        act(one, dice)
    old = one.export()
    # Left as it is, its own copy would be the old one, which the first device has gone on from.
    other.take_in(old).choose("theme", "blue")
    for _ in range(dice.randint(1, 12)):
        player, partner = dice.sample([one, other], 2)
        player.take_in(partner.export()) if dice.random() < 0.1 else act(player, dice)
    return one, other, old


def worth_keeping(player):
    """The unfinished games, but for another go at a hole that is scored."""
    rounds = [each for each in (*player.records.rounds, *player.log) if hasattr(each, "pars")]
    scored = {
        RoundHole(each.id, n + 1, each.number) for each in rounds for n in range(len(each.scores))
    }
    hands = (hand for hand in player.records.hands if hand.unfinished)
    return [hand for hand in hands if hand.played_for not in scored]


def in_play(player):
    """The unfinished games and rounds, wherever they stand."""
    games = {
        (hand.key, hand.marks - {Mark.GIVEN_UP}, hand.played_for) for hand in worth_keeping(player)
    }
    return games, {each.key for each in player.records.rounds if 0 < len(each.scores) < each.holes}


def off_the_table(records):
    hands = tuple(hand for hand in records.hands if hand.begun)
    rounds = tuple(each for each in records.rounds if not each.complete)
    return replace(records, table=Hand(Game(99, EASY)), unfinished=hands, rounds=rounds)


def test_the_union_of_two_logs_is_the_same_in_any_order_and_with_repeats(devices):
    ours, theirs = (player.log for player in devices[:2])
    both = finish(union(ours + theirs))
    jumbled = Random(1).sample(ours + theirs + both, len(ours + theirs + both))
    assert both == finish(union(theirs + ours)) == finish(union(jumbled))


def test_a_log_that_is_extended_is_the_union_of_all_its_entries(devices):
    ours, theirs = (player.log for player in devices[:2])
    assert finish(extended(ours, theirs[::-1])) == finish(union(ours + theirs))


def test_games_and_rounds_merge_the_same_in_either_order_and_when_repeated(devices):
    one, other, _ = devices
    log = finish(union(one.log + other.log))
    ours, theirs = off_the_table(one.records), off_the_table(other.records)
    merged = merge(ours, theirs, log)
    for again in (merge(theirs, ours, log), merge(merged, theirs, log), merge(ours, merged, log)):
        assert (again.unfinished, again.rounds) == (merged.unfinished, merged.rounds)


def test_two_devices_agree_after_swapping_copies(devices):
    one, other = map(twin, devices[:2])
    ours, theirs = one.export(), other.export()
    one.take_in(theirs), other.take_in(ours)
    assert (one.log, in_play(one)) == (other.log, in_play(other))
    assert (one.statistics(), one.alert, one.open().alert) == (other.statistics(), "", "")
    before = one.log, in_play(one)
    assert (one.take_in(theirs).log, in_play(one)) == before


def test_an_import_loses_no_ending_no_game_and_no_score(devices):
    merged = twin(devices[0]).take_in(twin(devices[1]).export())
    endings = {(each.id, each.deal, each.strokes) for each in merged.results if each.ended}
    lines = [(hand.id, hand.game.moves + hand.undone) for hand in merged.records.hands]
    lines += [(each.id, each.moves) for each in merged.results if each.ended]
    scorecards = [
        each.key for each in (*merged.records.rounds, *merged.log) if hasattr(each, "pars")
    ]
    for player in devices[:2]:
        assert {
            (each.id, each.deal, each.strokes) for each in player.results if each.ended
        } <= endings
        for hand in worth_keeping(player):
            assert any(line.startswith(hand.game.moves) for name, line in lines if name == hand.id)
        for each in player.records.rounds:
            assert any(path.startswith(each.key) for path in scorecards)
    tries = {each.id for player in devices[:2] for each in player.results}
    assert {each.id for each in merged.results} == tries


def test_ones_own_old_copy_changes_no_figure_and_not_the_game_being_played(devices):
    player = twin(devices[0])
    before, hand = (player.log, player.statistics()), player.hand
    player.take_in(devices[2])
    assert (player.log, player.statistics()) == before
    assert not hand.unfinished or (player.game, player.hand.id) == (hand.game, hand.id)
