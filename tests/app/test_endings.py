"""An ending is a result, its stars, one piece of good news at most, and its buttons."""

import re

import pytest

import golf
from golf.app import phrases as say
from golf.app.view.ending import ending_panel
from golf.engine.game import Game
from golf.engine.position import stars
from golf.engine.rules import EASY
from golf.web.picture import picture
from tests.actions import Do, Open, name_of
from tests.support import LOSS, NEXT, WIN, Parsed, Player, careless_moves, found


def word_count(player):
    return len(Parsed(ending_panel(player.records, player.session.today, None)).text.split())


@pytest.mark.parametrize("link", ["", "daily", "course=1&holes=3", "course=5"])
@pytest.mark.parametrize("play", [Player.play_well, Player.play_carelessly])
def test_an_ending_has_twenty_words_at_most(link, play):
    player = Player(link)
    for _ in range(12):
        assert word_count(play(player)) <= 20, player.sees.text
        player.clock.wait(days=1)
        player.open(link).do(Do.NEW_ROUND if player.sheet else NEXT)
        if player.hand.over:
            player.do(Do.NEW_ROUND)


@pytest.mark.parametrize(
    ("left", "spare", "earned"), [(6, 0, 0), (5, 0, 1), (1, 0, 1), (0, 0, 2), (0, 2, 2), (0, 3, 3)]
)
def test_the_stars(left, spare, earned):
    assert stars(left, spare) == earned


def test_the_page_and_a_program_give_the_same_stars(player):
    for moves, earned in ((WIN[:-1], None), (WIN, 3), (LOSS, 0)):
        player.do(Do.RESET).play(moves)
        shown = picture(player.session, player.scene)["table"]["data-stars"]
        assert shown == golf.deal(2).play(moves).stars == earned


def test_a_loss_says_how_many_were_left_and_offers_another_go(player):
    assert say.CARDS_LEFT(28) in player.play(LOSS).sees.words
    assert player.do(player.sees.commands[0]).game == Game(2, EASY)


def test_only_a_loser_is_told_that_there_is_something_to_find():
    lost = Player("deal=2").play(LOSS)
    assert str(lost.hand.notes.slips) in lost.sees.words
    winners = (Player(f"deal={deal}").play_well() for deal in range(1, 7))
    won = next(each for each in winners if each.hand.notes.slips)
    assert "count" not in won.sees.markup


def test_the_menu_has_twelve_entries_at_most_and_none_of_the_toolbars(player):
    player.open(f"deal=2&against={LOSS}").course(1).play("d").deal(3).play("d")
    commands = player.do(Open.MENU).sees.commands
    # The last is the link to the guide.
    assert len(commands) == 11
    assert {"new", "hint", "reset"}.isdisjoint(map(name_of, commands))


def test_a_newcomers_first_three_games_need_no_term_of_golf():
    player, heard = Player(), []
    for _ in range(3):
        for move in careless_moves(player.game):
            scene = player.play(move).scene
            heard += [scene.subtitle, scene.message.text, player.effects.speech, player.sees.text]
        player.do(NEXT)
    terms = r"\b(stroke|par|caddie|handicap|slip|habit|gentle|winnable|course|round)s?\b"
    assert re.findall(terms, " ".join(heard).lower()) == []


@pytest.mark.parametrize(
    ("link", "earned"), [("deal=883967217", 2), ("deal=3&rules=hard", 1), ("deal=2", None)]
)
def test_an_ending_says_when_its_deal_allows_no_more_stars(link, earned):
    player = Player(link).play_well()
    told = found(say.MOST_STARS, player.reload().sees.text)
    assert (told and int(told["n"])) == earned
    assert word_count(player) <= 20


def test_an_ending_that_could_have_earned_more_is_not_called_the_best(player):
    assert not found(say.MOST_STARS, player.play_carelessly().sees.text)
    assert player.hand.notes.most_stars == 3
