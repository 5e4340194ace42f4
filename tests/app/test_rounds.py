"""Nine holes, against par and the caddie."""

import pytest
from golf.app.rounds.match import opponent_match

from golf.analysis.caddie import play_out
from golf.analysis.handicap import FEWEST_GAMES
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.kernel.screen import Cue
from golf.app.model.dealing import hole_deal
from golf.app.model.marks import Mark
from golf.app.model.round import Round, Score
from golf.app.model.statistics import best_rounds
from golf.engine.rules import CLASSIC, EASY
from tests.actions import Do, Open
from tests.support import NEXT, Player, found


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
    assert best_rounds(player.log)[9, "standard"] == -9 * under
    assert say.STROKES(player.round.strokes) in player.shared_text()


def test_a_finished_round_is_logged_once_and_each_of_its_holes_opens_from_the_history():
    player, games = Player("course=1"), []
    for _ in range(9):
        games.append(player.play_carelessly().game)
        player.do(NEXT)
    player.do(Do.UNDO, Do.REDO, Do.NEW).open()
    [logged] = (entry for entry in player.log if isinstance(entry, Round))
    assert (len(player.results), player.records.rounds) == (9, ())
    assert Open.SCORECARD(logged.key) in player.do(Open.HISTORY).sees.commands
    holes = player.do(Open.SCORECARD(logged.key)).sees.commands[:18:2]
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
    assert back in player.do(Do.NEW).open().do(Open.MATCHES).sees.commands
    assert player.do(back).scene.title == say.HOLE_OF.format(hole=2, holes=9)


def test_the_scorecard_keeps_the_first_score_of_a_hole():
    player = Player("course=5").play_hopelessly()
    first = player.strokes
    assert say.SCORECARD_KEEPS.format(n=first) in player.do(Do.RESET).scene.message.text
    assert player.play_well().do(NEXT).hand.hole.number == 2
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
    assert [each.course for each in player.records.rounds] == [5, 1]


def test_the_caddie_fills_in_its_score_hole_by_hole(real_caddie):
    player = Player("course=5").play_holes(2, Player.play_well)
    starts = (player.round.game(hole).rewound(0).position for hole in (1, 2))
    expected = [start.after(finish(play_out(start))).cards_left for start in starts]
    assert [score.theirs for score in player.open().round.scores] == expected
    words = player.do(Open.SCORECARD).sees.words
    totals = player.round.par, player.round.strokes, sum(expected)
    assert words[words.index(say.AFTER_HOLE.format(n=2)) + 1 :][:3] == list(map(str, totals))


def test_the_caddie_gives_the_handicap_that_the_player_had_on_the_first_tee(player):
    for number in range(3, 3 + FEWEST_GAMES):
        player.deal(number).play_carelessly()
    given = int(player.handicap + 0.5)
    assert say.HEAD_START(given) in player.course(5).do(Open.SCORECARD).sees.text
    assert player.play_holes(2, Player.play_hopelessly).round.handicap == given
    assert player.handicap > given + 1


def test_no_head_start_arrives_in_the_middle_of_a_round(player):
    for number in range(3, FEWEST_GAMES):
        player.deal(number).play_hopelessly()
    assert say.NO_HEAD_START in player.course(5).scene.message.text
    player.play_holes(8, Player.play_hopelessly).play_well()
    assert (player.handicap > 0, player.round.head_start) == (True, 0)
    assert found(say.MATCH_LOST.rstrip("."), player.sees.text)


def test_a_round_that_is_given_up_can_be_had_back_as_a_game_can():
    player = Player("course=5").play_holes(2).play("dd").do(Open.SCORECARD)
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
        assert say.HOLE_OF_COURSE.format(hole=hole, course=course) in text


@pytest.mark.parametrize(
    ("holes", "handicap", "phrase", "by", "given"),
    [
        (3, 18, say.MATCH_LEVEL, 0, 6),
        (3, 9, say.MATCH_BEHIND, 3, 3),
        (1, 27, say.MATCH_AHEAD, 1, 3),
        (9, 20, say.MATCH_WON, 2, 20),
        (9, 0, say.MATCH_LOST, 18, 0),
    ],
)
def test_handicap_strokes_are_given_evenly(holes, handicap, phrase, by, given):
    played = Round("a", 1, EASY, 1, (2,) * 9, (Score(3, theirs=1),) * holes, handicap=handicap)
    standing = phrase.format(name="the caddie", n=by)
    assert opponent_match(played) == standing
    assert played.strokes_given == given
