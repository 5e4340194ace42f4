"""The links that lead to a game."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.scene import View
from golf.app.model.marks import Mark
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Ask, Do
from tests.support import NEXT, STUCK, WIN, Player, best_moves, found


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("deal=0", "“0”"),
        ("deal=abc", "“abc”"),
        ("deal=<b>1", "“<b>1”"),
        ("deal=" + "7" * 10_000, "“777"),
        ("deal=5&rules=nope", "“nope”"),
        ("course=1000000", "“1000000”"),
        ("daily=tomorrow", say.NOT_A_DATE),
        ("daily=2026-03-11", say.DAILY_TOO_SOON),
        ("daily=1999-12-31", say.DAILY_TOO_OLD),
        ("deal=5&course=5", say.LINK_TWO_THINGS),
        ("puzzle=0", say.NOT_A_PUZZLE),
        ("puzzle=99999&rules=hard", say.NOT_A_PUZZLE),
        ("moves=d", say.LINK_MOVES_ALONE),
        ("against=d", say.LINK_MOVES_ALONE),
        ("deal=2&moves=d1x", say.LINK_BAD_MOVE),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_names_the_cause_and_touches_nothing(player, link, cause):
    saved = dict(player.play("dd").storage.items)
    assert found(say.BAD_LINK, player.open(link).alert)
    assert found(cause, player.alert)
    assert len(player.alert) < 200
    assert (player.game.moves, player.storage.items) == ("dd", saved)


@pytest.mark.parametrize(
    "link",
    [
        "deal=5&rules=hard.",
        "deal=5&rules=hard)!",
        *(f"deal=5&rules=hard{end}" for end in STUCK),
        *(f"rules=hard&deal=5{end}" for end in STUCK),
        "deal=5&amp;rules=hard",
        "deal=5&amp;amp;rules=hard",
        "Deal=5&RULES=Hard",
        "utm_source=x&rules=hard&deal=%235",
    ],
)
def test_a_link_is_understood_as_chats_and_mail_pass_it_on(player, link):
    assert (player.open(link).game, player.alert) == (Game(5, HARD), "")


def test_a_link_keeps_the_game_in_hand_and_says_so(player):
    message = player.play("dd").open("deal=7").message
    assert message.text == say.GAME_KEPT.format(game=say.DEAL_NUMBER.format(deal=2))
    assert player.do(message.command).game == Game(2, EASY, "dd")


def test_a_friends_link_changes_no_figure_and_lends_its_rules_only_while_it_is_open(player):
    before = player.play(WIN).do(NEXT).play("d").statistics()
    back = player.open("deal=1234&rules=hard").message.command
    assert player.statistics() == before
    assert before.streak == 1
    assert player.do(back, Do.NEW).game.rules is EASY


@pytest.mark.parametrize("moves", ["dd", WIN], ids=["begun", "won"])
def test_opening_a_link_again_resumes(player, moves):
    before = player.play(moves).records
    assert player.open("deal=2&rules=easy").records == before


def test_a_link_finds_its_game_among_the_unfinished(player):
    assert player.play("dd").deal(3).open("deal=2").game == Game(2, EASY, "dd")


def test_the_game_in_hand_leaves_nothing_in_the_address(player):
    for link in ("deal=7&rules=hard", "daily", "course=1"):
        assert player.open(link).play("d").scene.link == ""


def test_watching_a_shared_game_changes_neither_the_game_in_hand_nor_the_log():
    friend = Player("deal=9").play("d")
    hand = friend.hand
    friend.open(f"deal=2&moves={WIN}").do(*[Do.REDO] * len(WIN))
    for command in (Do.HINT, Do.CHECK, Do.TAKE_BACK):
        assert friend.do(command).said == say.NO_HELP_HERE
    assert friend.do(Do.DRAW).said == say.ONLY_ON_SHOW
    assert friend.scene.game == Game(2, EASY, WIN)
    assert friend.do(Do.DONE).scene.game == hand.game
    assert (friend.hand, friend.log) == (hand, [])


def test_a_watched_game_goes_on_from_the_same_step_on_another_page(player):
    scene = player.open(f"deal=2&moves={WIN}").do(Do.REDO, Do.REDO, Do.REDO, Do.UNDO).layout
    assert (scene.view, scene.game.moves) == (View.SHARED, WIN[:2])
    assert player.reload().layout == scene


def test_a_shared_game_that_stops_short_is_called_unfinished(player):
    scene = player.open("deal=3&moves=d6d1d225&step=99").scene
    assert scene.message.text == say.STOPS_HERE(30)
    assert say.UNFINISHED_GAME in scene.subtitle


@pytest.mark.parametrize("way_in", ["button", "link"])
def test_copying_a_shared_win_is_marked(player, way_in):
    win = best_moves(Game(3, EASY))
    player.open(f"deal=3&moves={win}").do(Do.REDO, Do.UNDO)
    player.do(Ask.PLAY_DEAL) if way_in == "button" else player.open("deal=3")
    assert player.play(win).results[0].marks == {Mark.REPEAT}
    assert say.WITH_HELP in player.shared_text()


def test_a_shared_game_that_was_not_stepped_through_gives_nothing_away(player):
    assert player.open("deal=3&moves=dd").do(Ask.PLAY_DEAL).hand.marks == set()
    assert player.scene.game == Game(3, EASY)


def test_watching_a_deal_in_the_middle_of_playing_it_is_a_peek(player):
    player.play("d").open(f"deal=2&moves={WIN}&step=9")
    assert player.hand.marks == {Mark.PEEK}
