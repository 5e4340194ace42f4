"""Thinking in the player's time: answers are ready, and nothing shows or changes."""

from random import Random

import pytest

import golf
from golf.analysis.lookahead import Lookahead
from golf.analysis.work import finish
from golf.app.dispatch.runner import keeps_waiting, think
from golf.app.kernel.jobs import Lane
from golf.app.storage import pages
from tests.actions import Do
from tests.stand_ins import forget_thinking
from tests.support import LOSS, WIN, Player

pytestmark = pytest.mark.usefixtures("caddie_afresh")


@pytest.fixture
def searches(monkeypatch):
    """The stock's size in each search that looks ahead from now on."""
    sizes, expected = [], Lookahead._expected

    def noted(self, *arguments):
        sizes.append(len(self._stock.ranks))
        return expected(self, *arguments)

    monkeypatch.setattr(Lookahead, "_expected", noted)
    return sizes


def steps_until_answered(player, command):
    player.start(command)
    steps = 0
    while keeps_waiting(player.session):
        think(player.session)
        steps += 1
    return steps


def play_slowly(player, moves):
    for move in moves:
        player.pause().play(move)
    return player


def test_a_hint_is_ready_at_every_move_and_is_the_one_that_a_program_gets(player):
    dice = Random(1)
    while legal := player.game.position.legal_moves:
        assert steps_until_answered(player.pause(), Do.HINT) <= 2
        assert player.scene.plan == golf.hint(golf.deal(2).play(player.game.moves)).moves
        player.play(dice.choice(legal))


@pytest.mark.parametrize("link", ["deal=2", f"deal=2&against={LOSS}"])
def test_after_pauses_the_ending_needs_no_search_and_is_what_a_fast_player_gets(link, searches):
    fast = Player(link).play(WIN)
    forget_thinking()
    slow = play_slowly(Player(link), WIN[:-1]).pause()
    assert searches
    searches.clear()
    assert slow.play(WIN[-1]).records == fast.records
    assert slow.scene.caddie == slow.hand.notes.caddie == 0
    assert searches == []


def test_what_is_worked_out_early_is_not_shown_saved_or_counted_as_help(player):
    before = player.play("d").scene, player.records, dict(player.storage.items)
    assert player.session.jobs.running(Lane.AHEAD)
    while player.session.jobs.busy:
        assert not keeps_waiting(player.session)
        assert not think(player.session)
    assert (player.wait().scene, player.records, player.storage.items) == before
    assert player.effects.speech == ""


def test_undo_drops_the_thinking_that_it_has_made_useless(player, searches):
    player.play("d").pause().play("dd")
    searches.clear()
    while not searches:
        think(player.session)
    player.do(Do.UNDO, Do.UNDO)
    searches.clear()
    assert not player.pause().session.jobs.busy
    assert searches == []


def test_a_deal_that_is_only_looked_at_gets_its_hint_and_no_more(player, searches):
    player.deal(3).pause()
    assert set(searches) == {16}


def test_the_log_is_read_in_a_pause_and_again_after_a_game_is_filed(player, monkeypatch):
    player.play(WIN).deal(3).reload().pause().play_carelessly().pause()
    for slow_part in ("entry_in", "union"):
        monkeypatch.delattr(pages, slow_part)
    assert [each.deal for each in finish(player.session.save.read_log())] == [2, 3]


def test_the_caddies_score_is_on_the_table_only_at_a_whole_ending(player):
    assert player.play(WIN[:-1]).pause().scene.caddie is None
    assert player.start(Do.MOVE(WIN[-1])).scene.caddie is None
    assert player.wait().scene.caddie == 0
    assert player.do(Do.UNDO).scene.caddie is None
