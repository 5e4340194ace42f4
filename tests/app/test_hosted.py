"""A host's rules for newcomers, and playing in a frame."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.commands import Do
from golf.app.kernel.errands import Browser
from golf.app.kernel.site import Site
from golf.app.model.marks import Mark
from golf.app.table.frame import own_tab_link
from golf.engine.rules import CLASSIC, EASY
from tests.support import LOSS, NEXT, WIN, Memory, Player, found

FRAME = Site(framed=True)


def test_a_newcomer_gets_the_hosts_rules_and_a_player_keeps_their_own(player):
    assert Player(site=Site(CLASSIC)).do(Do.NEW).game.rules == CLASSIC
    assert Player("deal=5", site=Site(CLASSIC)).game.rules == CLASSIC
    assert (
        Player(storage=player.play("d").storage, site=Site(CLASSIC)).do(Do.NEW).game.rules == EASY
    )


def test_a_frame_says_once_at_an_ending_that_its_games_are_kept_apart_if_they_are():
    assert Player("deal=2", site=FRAME).play(WIN).said == ""
    player = Player("deal=2", site=FRAME, forgets=True)
    assert player.play(WIN[:-1]).said + player.alert == ""
    assert say.FRAME_FORGETS in player.play(WIN[-1]).sees.text
    assert player.do(player.message.command).effects.errand is Browser.OWN_TAB
    assert player.open().do(NEXT).play_carelessly().said == ""


def test_a_frame_with_no_storage_plays_and_offers_a_tab():
    storage = Memory()
    storage.fail()
    player = Player("deal=2", storage, site=FRAME)
    alert = player.session.screen.shown.alert
    assert found(say.CANNOT_SAVE, alert.text)[0] == alert.text
    assert alert.command == Do.ASK_BROWSER(Browser.OWN_TAB)
    assert not player.do(Do.DISMISS).play(WIN[:3]).session.screen.shown.alert.text


@pytest.mark.parametrize("link", ["deal=2", "daily&rules=hard", f"deal=2&against={LOSS}&by=Sam"])
def test_a_game_goes_on_in_its_own_tab_with_its_stakes_and_its_help(link):
    framed = Player(link, site=FRAME).play("ddd").do(Do.UNDO)
    tab = framed.another_device(own_tab_link(framed.records))
    assert (tab.game, tab.hand.daily) == (framed.game, framed.hand.daily)
    assert Mark.UNDO in tab.hand.marks
    assert tab.open(own_tab_link(framed.records)).in_hand == [(framed.game.deal, "dd")]


def test_a_finished_game_goes_along_to_be_watched():
    framed = Player("deal=2", site=FRAME).play(WIN)
    tab = framed.another_device(own_tab_link(framed.records))
    assert (tab.scene.game, tab.results) == (framed.game, [])


@pytest.mark.parametrize("moves", [WIN, "d777777", "<b>"])
def test_a_link_never_finishes_a_game_or_makes_a_bad_move(moves):
    player = Player("deal=5").open(f"deal=2&played={moves}")
    assert found(say.BAD_LINK, player.session.screen.shown.alert.text)
    assert (player.game.deal, player.game.moves, player.results) == (5, "", [])


def test_a_game_with_no_undo_has_none_in_its_own_tab():
    framed = Player("deal=2", site=FRAME).choose("no_undo").play("d")
    assert framed.another_device(own_tab_link(framed.records)).hand.no_undo


def test_a_damaged_save_keeps_its_own_button_in_a_frame():
    player = Player(storage=Memory({"golf": "{"}), site=FRAME)
    assert player.session.screen.shown.alert.command is Do.EXPORT_DAMAGED
