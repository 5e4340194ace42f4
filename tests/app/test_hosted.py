"""A host's rules for newcomers, and playing in a frame."""

import pytest

from golf.app import phrases as say
from golf.app.dispatch.arrival import Carried
from golf.app.kernel.device import Browser
from golf.app.kernel.site import Site
from golf.app.model.marks import Mark
from golf.app.transfer.carrying import own_tab_link, unsaved_copy
from golf.engine.rules import CLASSIC, EASY
from tests.actions import Do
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
    assert player.do(player.message.command).effects.request is Browser.OWN_TAB
    assert player.open().do(NEXT).play_carelessly().said == ""


def test_a_frame_with_no_storage_plays_and_offers_a_tab():
    storage = Memory()
    storage.fail()
    player = Player("deal=2", storage, site=FRAME)
    alert = player.session.screen.shown.alert
    assert found(say.CANNOT_SAVE, alert.text)[0] == alert.text
    assert alert.command == Do.ASK_BROWSER(Browser.OWN_TAB)
    assert not player.do(Do.DISMISS).play(WIN[:3]).session.screen.shown.alert.text


def in_own_tab(framed, tab, is_ours=True):
    query, _, letters = own_tab_link(framed.session).partition("#copy=")
    return tab.open(query, carried=letters and Carried(f"[golf-solitaire]{letters}", is_ours))


@pytest.mark.parametrize(
    "link", ["deal=2", "daily&rules=hard", f"deal=2&against={LOSS}&by=Sam", "course=1"]
)
def test_a_game_goes_on_in_its_own_tab_with_its_stakes_and_its_help(link):
    framed = Player(link, site=FRAME).play("ddd").do(Do.UNDO)
    tab = in_own_tab(framed, framed.another_device("deal=9").play("d"))
    assert (tab.game, tab.scene.title) == (framed.game, framed.scene.title)
    assert (tab.scene.friends, Mark.UNDO in tab.hand.marks) == (framed.scene.friends, True)
    assert in_own_tab(framed, tab).in_hand == [(framed.game.deal, "dd"), (9, "d")]


@pytest.mark.parametrize("link", ["deal=2", "daily", f"deal=2&against={LOSS}&by=Sam"])
def test_an_ending_goes_along_with_its_result_and_no_other_game(link):
    framed = Player("deal=7", site=FRAME).play_carelessly().open(link).play_well()
    tab = in_own_tab(framed, in_own_tab(framed, framed.another_device())).reload()
    assert (tab.game, tab.results) == (framed.game, framed.results[1:])
    assert (tab.standings, tab.streak) == (framed.standings, framed.streak)


@pytest.mark.parametrize("holes", [1, 2])
def test_a_round_goes_along_with_the_holes_that_were_played(holes):
    framed = Player("course=1&holes=3", site=FRAME).play_holes(holes).play_carelessly()
    tab = in_own_tab(framed, framed.another_device()).reload()
    assert (tab.round, tab.log, tab.game) == (framed.round, framed.log, framed.game)


def test_such_a_link_from_elsewhere_asks_before_it_changes_a_save(player):
    framed = Player("deal=2", site=FRAME).play(WIN)
    assert in_own_tab(framed, player.play("d"), is_ours=False).results == []
    assert player.do(Do.IMPORT).results == framed.results


def test_what_cannot_be_saved_goes_along_to_the_next_page(player):
    assert unsaved_copy(player.play(WIN).session) == ""
    player.storage.fail()
    before = player.deal(3).play_carelessly().choose("large_print").course(1).play("dd").log
    records = player.records
    player.open(carried=Carried(unsaved_copy(player.session), is_ours=True))
    assert (player.log, player.records.settings) == (before, records.settings)
    assert (player.game, player.round) == (records.table.game, records.rounds[0])


@pytest.mark.parametrize("moves", [WIN, "d777777", "<b>"])
def test_a_link_never_finishes_a_game_or_makes_a_bad_move(moves):
    player = Player("deal=5").open(f"deal=2&played={moves}")
    assert found(say.BAD_LINK, player.session.screen.shown.alert.text)
    assert (player.game.deal, player.game.moves, player.results) == (5, "", [])


def test_a_game_with_no_undo_has_none_in_its_own_tab():
    framed = Player("deal=2", site=FRAME).choose("no_undo").play("d")
    assert framed.another_device(own_tab_link(framed.session)).hand.no_undo


def test_a_damaged_save_keeps_its_own_button_in_a_frame():
    player = Player(storage=Memory({"golf": "{"}), site=FRAME)
    assert player.session.screen.shown.alert.command == Do.EXPORT_DAMAGED
