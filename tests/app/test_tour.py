"""The Tour: its holes and deals, its opponents, its prizes, and the ways into it."""

from dataclasses import replace

import pytest

import golf
from golf.analysis.graded import COURSES, course_deals
from golf.app import phrases as say
from golf.app.kernel.screen import Cue
from golf.app.model.contest import score_of
from golf.app.model.tour import Tour
from golf.app.tour.state import TourHole
from golf.app.view.ending import ending_panel
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD, RULES
from tests.actions import Do, Open, name_of
from tests.support import NEXT, Memory, Parsed, Player

DEALS = course_deals(1, EASY)


def having(stars, course=1):
    """A player with these stars on the first holes of a course, who is at its next hole."""
    player = Player("deal=2").play("d")
    holes = tuple(map(int, stars.ljust(18, "0")))
    player.session.keep(replace(player.records, tour=Tour({course: holes})))
    return player.do(Do.END_LESSON).open(f"tour={course}")


def words(player):
    return Parsed(ending_panel(player.records, player.session.today, None)).text.split()


def test_the_courses_are_named_as_a_program_is_told():
    assert list(say.COURSE_NAMES) == [course.name for course in COURSES]


def test_a_newcomer_is_on_the_first_hole_and_the_main_button_leads_to_the_next():
    player = Player()
    assert (player.game, player.scene.place) == (Game(DEALS[0], EASY), (1, 1))
    player.play_well().do(player.sees.commands[0])
    assert (player.game, player.open().scene.place) == (Game(DEALS[1], EASY), (1, 2))
    assert "Clover Meadow, hole 2" in player.scene.subtitle


def test_try_again_gives_the_same_cards_and_new_gives_fresh_ones_for_the_same_hole():
    player = Player().play_hopelessly()
    assert player.do(player.sees.commands[0]).game == Game(DEALS[0], EASY)
    dealt = [player.do(Do.NEW).game.deal for _ in range(3)]
    assert (dealt, player.scene.place) == (list(DEALS[1:4]), (1, 1))


def test_the_deals_begin_again_when_a_course_has_run_out():
    player = Player()
    assert [player.do(Do.NEW).game.deal for _ in DEALS] == [*DEALS[1:], DEALS[0]]


def test_cards_that_were_only_looked_at_come_again():
    player = Player("tour=3")
    game = player.game
    assert player.open("tour=4").open("tour=3").game == game == Game(course_deals(3, EASY)[0], EASY)


def test_a_game_that_was_left_is_taken_up_at_its_hole():
    player = Player("tour=3").play("dd")
    game = player.game
    assert player.do(Do.TODAY).open("tour=3").game == game


def test_a_hole_keeps_its_best_stars_even_with_help():
    player = Player().play("d").do(Do.UNDO, Do.HINT).play_well()
    assert player.records.tour.stars_on(1)[0] == 3
    assert player.do(Do.RESET).play_hopelessly().open().records.tour.stars_on(1)[0] == 3


def test_there_is_one_progress_for_all_rule_sets():
    player = Player().play_well().open("tour=1&rules=hard")
    assert (player.game, player.scene.place) == (Game(course_deals(1, HARD)[0], HARD), (1, 2))
    assert player.play_well().open().do(NEXT).game.rules is HARD


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_new_rules_reach_a_hole_that_is_untouched(rules):
    for player in (Player().choose("rules", rules.name), Player(f"rules={rules.name}")):
        assert (player.game, player.scene.place) == (Game(course_deals(1, rules)[0], rules), (1, 1))


@pytest.mark.parametrize("text", ["0", "10", "x", ""])
def test_a_bad_course_is_named(player, text):
    assert "is not a course of the Tour" in player.open(f"tour={text}").alert
    assert player.game.deal == 2


def test_the_next_hole_is_one_that_is_not_won_and_then_one_that_lacks_a_star():
    assert having("3213").scene.place == (1, 3)
    assert having("3213").play_well().do(NEXT).scene.place == (1, 5)
    assert having("3" * 10 + "2" + "3" * 7).scene.place == (1, 11)


def test_the_map_recommends_the_furthest_course_until_it_is_won():
    assert Tour().next_course() == 1
    assert having("2", course=5).records.tour.next_course() == 5
    assert having("2" * 18, course=5).records.tour.next_course() == 6
    assert having("2" * 18, course=9).records.tour.next_course() == 1


def test_nothing_is_locked():
    player = Player()
    last_course = player.do(Open.MAP).sees.sending(Open.COURSE)[8]
    last_hole = player.do(last_course).sees.commands[17]
    assert player.do(last_hole).hand.played_for == TourHole(9, 18)


@pytest.mark.parametrize("course", [1, 4, 7])
def test_the_opponents_ball_shows_where_it_stood_at_the_last_draw(course):
    player = Player(f"tour={course}").pause()
    theirs = golf.selfplay(golf.deal(player.game.deal), COURSES[course - 1].opponent)
    turns = theirs.moves.split("d")
    for draws in range(5):
        left = 35 - len("".join(turns[:draws]))
        assert [rival.left for rival in player.scene.rivals] == [left]
        assert not draws or say.OPPONENT_HAS(left) in player.effects.speech
        if (move := player.game.position.legal_moves[0]) != "d":
            assert player.play(move).scene.rivals[0].left == left
        player.play("d")
    assert player.play_carelessly().open().pause().scene.rivals[0].left == theirs.strokes


def test_beating_the_opponent_is_good_news():
    player, told = Player("tour=6"), 0
    for play in [Player.play_well] * 8 + [Player.play_hopelessly]:
        theirs = golf.selfplay(golf.deal(play(player).game.deal), "fox")
        if "You beat the Fox!" in player.sees.words:
            assert score_of(player.game.moves) < score_of(theirs.moves)
            told += 1
        player.do(NEXT)
    assert told


def test_an_ending_says_what_its_missing_star_needs():
    player, seen = Player("tour=4"), {}
    while len(seen) < 4:
        while moves := player.game.position.legal_moves:
            player.play(player.dice.choice(moves[:-1] or moves))
        seen[player.results[-1].stars] = player.sees.words
        assert len(words(player)) <= 20, player.sees.text
        player.do(NEXT)
    for stars, needs in enumerate(say.NEXT_STAR_NEEDS):
        assert [each for each in seen if needs in seen[each]] == [stars]


def test_nine_holes_earn_a_card_back_which_is_put_on_unless_another_was_chosen():
    player = having("2" * 8)
    assert Do.CHOOSE("back", "course-1") not in player.do(Open.SETTINGS).sees.commands
    assert say.NEW_CARD_BACK in player.do(Do.CLOSE).play_well().open().sees.words
    assert player.records.settings.back == "course-1"
    assert Do.CHOOSE("back", "course-1") in player.do(Open.SETTINGS).sees.commands
    assert Do.CHOOSE("theme", "course-1") not in player.sees.commands
    assert having("2" * 8).choose("back", "waves").play_well().records.settings.back == "waves"


@pytest.mark.parametrize(
    ("stars", "metal"), [("2" * 17, "bronze"), ("3" * 8 + "2" * 9, "silver"), ("3" * 17, "gold")]
)
def test_eighteen_holes_win_the_course(stars, metal):
    player = having(stars, course=4).play_well()
    assert (player.effects.cue, player.records.tour.trophy(4)) == (Cue.TRIUMPH, metal)
    assert "You’ve won Harvest Downs!" in player.sees.words
    assert (f'data-prize="{metal}"' in player.sees.markup, len(words(player)) <= 20) == (True, True)
    assert player.do(player.sees.commands[0]).scene.place == (5, 1)
    assert Do.CHOOSE("theme", "course-4") in player.do(Open.SETTINGS).sees.commands


def test_more_stars_on_a_course_that_is_won_make_its_trophy_better():
    player = having("3" * 17 + "2").play_well()
    assert say.TROPHIES["gold"] in player.sees.words


def test_someone_with_a_save_keeps_their_deals_and_is_offered_the_tour_once():
    player = Player(storage=Memory.of("save-v4-rounds.json"))
    assert player.said == say.TOUR_OFFER
    assert player.open().said == ""
    assert (player.do(Do.NEW).hand.kind, player.scene.place) == ("gentle", None)
    assert player.do(Open.MAP).sees.markup.count('data-metal="bronze"') == 1


def test_the_offer_waits_for_a_visit_without_a_link():
    player = Player("deal=2").play("d")
    assert player.said == ""
    assert player.open().said == say.TOUR_OFFER
    assert Player().play("d").open().said == ""


def test_the_menu_has_three_doors_with_progress_and_then_plain_golf():
    player = having("33").do(Open.MENU)
    first = [name_of(command) for command in player.sees.commands[:5]]
    assert first == ["open_map", "play_today", "open_puzzles", "open_rules", "open_rounds"]
    assert "Clover Meadow · 6" in player.sees.text.replace("\xa0", " ")
    new_deal = player.do(Open.RULES).sees.sending(Do.NEW_DEAL)
    assert player.do(*new_deal).do(Do.NEW).scene.place is None


def test_two_devices_merge_their_stars_and_deal_no_cards_again():
    phone, tablet = Player().play_holes(2, Player.play_well), Player("tour=2").play_well()
    tour = tablet.take_in(phone.export()).records.tour
    assert (tour.holes_won(1), tour.holes_won(2)) == (2, 1)
    assert tablet.open("tour=1").game.deal == DEALS[2]


def test_the_tour_survives_in_the_spare():
    player = Player().play_holes(3, Player.play_well).pause()
    tour = player.records.tour
    player.storage.items.clear()
    assert player.open().do(Do.RESTORE).records.tour == tour
