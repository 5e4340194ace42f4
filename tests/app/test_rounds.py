"""Three or nine holes, against par."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.screen import Cue
from golf.app.model.dealing import hole_deal
from golf.app.model.marks import Mark
from golf.app.model.round import Round
from golf.app.model.statistics import best_rounds
from golf.engine.rules import CLASSIC, EASY
from tests.actions import Do, Open
from tests.support import NEXT, Player

SHORT = "course=1&rules=easy&holes=3"


def test_a_course_never_changes():
    assert [hole_deal(1, hole) for hole in (1, 2, 9)] == [1629871112, 2016185791, 1878938678]


@pytest.mark.parametrize(("rules", "under"), [("easy", 2), ("hard", 4), ("classic", 5)])
def test_the_best_play_is_so_far_under_par_on_every_hole(rules, under):
    """Scorecards are compared between friends and over years, so par may not drift."""
    player = Player(f"course=1&rules={rules}")
    for hole in range(1, 10):
        assert player.game.deal == hole_deal(1, hole)
        assert player.play_well().round.to_par == -under * hole
        cue = player.effects.cue
        player.do(NEXT)
    assert (cue, player.title) == (Cue.TRIUMPH, say.SCORECARD)
    assert best_rounds(player.log)[9] == -9 * under
    assert say.CARDS_LEFT(player.round.strokes) in player.shared_text()


def test_a_finished_round_is_logged_once_and_each_of_its_holes_opens_from_the_history():
    player, games = Player("course=1"), []
    for _ in range(9):
        games.append(player.play_carelessly().game)
        player.do(NEXT)
    player.do(Do.UNDO, Do.REDO, Do.NEW).open()
    [logged] = (entry for entry in player.log if isinstance(entry, Round))
    assert (len(player.results), player.records.rounds) == (9, ())
    assert Open.SCORECARD(logged.key) in player.do(Open.HISTORY).sees.commands
    holes = player.do(Open.SCORECARD(logged.key)).sees.commands[:9]
    assert holes == [Do.REVIEW(game) for game in games]
    assert player.do(holes[3]).study.game == games[3]


def test_a_round_outlasts_any_number_of_other_games_and_rounds():
    player = Player("course=5").play_holes(1).play("dd")
    path, scores = player.hand.key, player.round.scores
    for number in range(1, 7):
        player.do(Do.PLAY_DAILY(player.session.today.replace(day=number), EASY)).play("d")
        player.do(Do.NEW).play("d").course(number % 2 + 1).play("d").do(Do.RESET)
    assert (player.open("course=5").hand.key, player.round.scores) == (path, scores)


def test_a_round_left_between_holes_waits_in_the_menu():
    player = Player("course=5").play_carelessly()
    back = Do.RESUME_ROUND(player.round.key)
    assert back in player.do(Do.NEW).open().do(Open.UNFINISHED).sees.commands
    assert player.do(back).scene.title == say.HOLE_OF.format(hole=2, holes=9)


def test_the_scorecard_keeps_the_first_score_of_a_hole():
    player = Player("course=5").play_hopelessly()
    first = player.strokes
    assert say.SCORECARD_KEEPS.format(n=first) in player.do(Do.RESET).scene.message.text
    assert player.play_well().do(NEXT).hand.played_for.number == 2
    assert (player.round.strokes, player.round.marks) == (first, set())


def test_starting_a_hole_again_marks_the_round():
    player = Player("course=5").play("d").do(Do.RESET).play_well()
    assert player.round.marks == {Mark.REPEAT}


def test_an_earlier_try_at_a_hole_can_still_be_played_but_no_longer_scores():
    player = Player("course=5").play("d")
    first = Do.RESUME(player.hand.key)
    scores = player.do(Do.RESET).play_holes(1).round.scores
    assert player.do(first).play_well().round.scores == scores


@pytest.mark.parametrize("leave", [Do.NEW, Do.RESET, Do.TODAY])
def test_another_go_at_a_scored_hole_can_be_had_back(leave):
    player = Player("course=5").play_carelessly().do(Do.RESET).play("dd")
    game = player.game
    assert player.do(player.do(leave).message.command).game == game


def test_a_round_that_is_won_puts_out_the_flags():
    player = Player("course=1").play_holes(9, Player.play_well)
    assert "triumph" in player.sees.markup


def test_a_round_keeps_its_rules_and_leaves_the_players_choice_alone():
    player = Player("course=5").choose("rules", "classic").play_holes(1)
    assert player.game.rules is EASY
    assert player.do(Do.NEW).game.rules is CLASSIC


def test_rounds_that_were_only_looked_at_do_not_pile_up():
    player = Player("course=1").play("d").course(2).course(5)
    assert [each.number for each in player.records.rounds] == [5, 1]


def test_a_round_that_is_given_up_can_be_had_back_as_a_game_can():
    player = Player("course=5").play_holes(2).play("dd").scorecard()
    game, scores = player.game, player.round.scores
    back = player.do(*player.sees.sending(Do.GIVE_UP_ROUND)).message.command
    assert (player.open().round, len(player.results)) == (None, 2)
    assert back in player.deal(7).do(Open.UNFINISHED).sees.commands
    assert say.GIVEN_UP in player.sees.text
    assert (player.do(back).open().game, player.round.scores) == (game, scores)
    assert player.round.marks == set()


def test_the_history_names_a_rounds_games_by_their_holes():
    player = Player("course=5&holes=3").play_holes(3).course(6).play_holes(1)
    text = player.do(Open.HISTORY).sees.text
    for hole, course in ((1, 5), (2, 5), (3, 5), (1, 6)):
        assert say.HOLE_OF_ROUND.format(hole=hole, number=course) in text


def test_the_scorecard_adds_up_the_holes_so_far():
    player = Player("course=5").play_holes(2)
    words = player.scorecard().sees.words
    totals = player.round.par, player.round.strokes
    assert words[words.index(say.AFTER_HOLE.format(n=2)) + 1 :][:2] == list(map(str, totals))


def test_the_end_of_a_round_shows_the_handicap():
    assert say.NO_HANDICAP in Player(SHORT).play_holes(2).play_carelessly().sees.words
    player = Player("course=5").play_holes(8).play_carelessly()
    assert say.YOUR_HANDICAP.format(n=int(player.handicap + 0.5)) in player.sees.words


def test_a_short_round_is_the_first_three_holes_with_their_pars():
    whole, player = Player("course=1").round, Player(SHORT)
    assert (player.round.pars, player.game.deal) == (whole.pars[:3], hole_deal(1, 1))
    assert player.play_holes(3).title == say.SCORECARD
    assert [each for each in player.open().log if isinstance(each, Round)] == [player.round]
    assert say.HOLES(3) in player.do(Open.HISTORY).sees.text


def test_a_link_means_nine_holes_whatever_is_chosen():
    player = Player().choose("holes", "3")
    short = player.course(1).play("d").round
    assert (short.holes, player.open("course=1").round.holes) == (3, 9)
    assert player.open(SHORT).round == short


def test_a_link_with_traditional_scoring_opens_the_same_cards():
    player = Player(f"{SHORT}&scoring=traditional")
    assert (player.round, player.alert) == (Player(SHORT).round, "")


def test_a_bad_length_is_named_and_changes_nothing(player):
    assert "“4”" in player.open("course=1&holes=4").alert
    assert player.game.deal == 2


def test_best_rounds_are_compared_only_with_those_as_long():
    player = Player(SHORT).play_holes(3, Player.play_well).open("course=5").play_holes(9)
    assert best_rounds(player.log) == {3: -6, 9: player.round.to_par}
