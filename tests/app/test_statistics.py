"""How games are counted."""

from datetime import UTC, datetime

import pytest

from golf.analysis.handicap import FEWEST_GAMES
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.hand import GoodNews
from golf.app.model.marks import Mark
from golf.app.model.statistics import losses
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open
from tests.support import LOSS, NEXT, WIN, Clock, Player, careless_moves


def win(player, *deals):
    for number in deals:
        assert player.deal(number).play_well().strokes == 0
    return player


def feats(player):
    return dict([player.hand.notes.news])


def test_a_win_is_recorded_once_though_it_is_undone_and_won_again(player):
    player.play(WIN).do(Do.UNDO).reload().do(Do.REDO)
    assert [(result.strokes, result.marks) for result in player.do(NEXT).results] == [(0, set())]


def test_a_win_is_saved_with_its_move_and_graded_at_the_next_visit(player):
    player.play(WIN[:-1]).storage.fail(after=1)
    player.start(Do.MOVE(WIN[-1])).storage.recover()
    [result] = player.open().results
    assert (result.strokes, result.moves) == (0, WIN)
    assert not result.awaits_grade


@pytest.mark.parametrize(
    ("commands", "help_taken"),
    [
        ([Do.HINT], say.HELP_HINT),
        ([Do.CHECK], say.HELP_HINT),
        ([Do.DRAW, Do.UNDO], say.HELP_UNDO),
        ([Do.DRAW, Do.RESET], say.HELP_REPEAT),
    ],
)
def test_a_win_with_help_is_a_win_everywhere_but_in_the_handicap(player, commands, help_taken):
    assert say.FIRST_WIN in player.do(*commands).play(WIN).sees.text
    assert help_taken not in player.sees.text
    counted = player.statistics()
    assert (counted.wins, counted.stars, counted.streak, counted.unaided_wins) == (1, 3, 1, 0)
    assert losses(player.log) == []
    assert help_taken in player.do(Open.HISTORY).sees.text


@pytest.mark.parametrize("rules", ["easy", "hard"])
def test_a_deal_played_before_in_any_rules_is_a_second_go(player, rules):
    player.play(WIN).do(Do.NEW).open(f"deal=2&rules={rules}")
    assert player.hand.marks == {Mark.REPEAT}
    assert player.play_well().statistics().unaided_wins == 1


def test_a_deal_that_is_lost_taken_back_and_won_is_one_game_won(player):
    win(player, 1, 6).deal(2).play(LOSS).do(*[Do.UNDO] * len(LOSS)).play(WIN)
    assert say.WINS_IN_A_ROW(3) in player.sees.text
    counted = player.statistics()
    assert (counted.games, counted.wins, counted.streak) == (3, 3, 3)
    assert len(player.do(Open.HISTORY).sees.sending(Do.REVIEW)) == 3


def test_scouting_the_stock_in_a_second_try_spoils_the_first(player):
    first = Do.RESUME(player.play(WIN[0]).hand.key)
    counted = player.do(Do.RESET).play("dddd").do(first).play(WIN[1:]).statistics()
    assert (counted.unaided_wins, counted.wins) == (0, 1)


@pytest.mark.parametrize("command", [Do.NEW, Do.RESET])
def test_giving_up_ends_a_streak(player, command):
    counted = (
        player.choose("deals", "any")
        .deal(2)
        .play(WIN)
        .do(Do.NEW)
        .play("dd")
        .do(command)
        .statistics()
    )
    assert (counted.streak, counted.best_streak) == (0, 1)
    assert (counted.games, counted.given_up) == (2, 1)


@pytest.mark.parametrize(
    "command",
    [Do.TODAY, Do.PLAY_COURSE(EASY, "1"), Do.PLAY_DEAL(HARD, "9")],
    ids=["daily", "round", "deal"],
)
def test_switching_games_costs_nothing(player, command):
    before = player.play(WIN).do(Do.NEW).play("d").statistics()
    assert player.do(command).statistics() == before


def test_a_new_deal_from_a_study_does_not_give_up_the_game_behind_it(player):
    player.play("d").open("deal=3&moves=dd").do(Do.NEW)
    assert (player.log, player.in_hand, player.study) == ([], [(2, "d")], None)


def test_an_untouched_deal_is_nobodys_game(player):
    assert (player.do(Do.NEW, Do.NEW).log, player.in_hand) == ([], [])


def test_the_ending_of_a_game_that_was_given_up_replaces_its_entry(player):
    back = player.play(WIN[:3]).do(Do.NEW).message.command
    player.do(back, Do.NEW, back)
    assert [result.ended for result in player.results] == [False]
    assert [result.strokes for result in player.play(WIN[3:]).results] == [0]
    assert player.statistics().streak == 1


def test_figures_side_by_side_cover_the_same_games(player):
    win(player, 1, 6, 7).deal(2).play_carelessly()
    tally = player.deal(5).play("741dd342d5").do(Do.NEW).statistics()
    assert (tally.games, tally.wins, tally.given_up, sum(tally.histogram)) == (5, 3, 1, 4)


def test_games_count_in_the_order_in_which_they_end(player):
    win(player.deal(5).play("d"), 1, 6, 7)
    assert player.statistics().streak == 3
    counted = player.deal(5).play_hopelessly().statistics()
    assert (counted.streak, counted.best_streak) == (0, 3)


@pytest.mark.parametrize("year", [2027, 1965])
def test_a_game_lost_by_a_wrong_clock_still_comes_before_later_wins(year):
    player = Player("deal=2", clock=Clock(datetime(year, 3, 10, tzinfo=UTC))).play(LOSS)
    player.clock.time = Clock().time
    assert win(player.open(), 1, 6, 7).open().statistics().streak == 3
    assert player.alert == ""


def test_rule_sets_are_counted_apart_for_those_who_ask(player):
    player.play(WIN)
    assert [player.statistics(rules).wins for rules in ("all", "easy", "hard")] == [1, 1, 0]


def test_figures_are_rounded_as_people_round_and_never_to_a_false_extreme():
    shares = 199 / 200, 5 / 8, 1 / 300, 0, 1
    assert [*map(wording.percent, shares)] == [f"{n}%" for n in (99, 63, 1, 0, 100)]
    assert [*map(wording.tenths, (2.25, 1.15, 0.04))] == ["2.3", "1.2", "0.0"]


def test_the_handicap_is_nine_holes_worth_of_what_first_tries_without_help_lost(player):
    lost = []
    for number in range(21, 21 + FEWEST_GAMES):
        assert say.HANDICAP_NEEDS(FEWEST_GAMES - len(lost)) in player.do(Open.STATISTICS).sees.text
        lost.append(player.deal(number).play_well().results[-1].lost)
    player.deal(6).play("d").do(Do.UNDO).play_hopelessly()
    player.deal(21).play_hopelessly().deal(7).play("d" * 9).do(Do.NEW)
    assert player.open().handicap == pytest.approx(sum(lost))
    assert say.YOUR_HANDICAP.format(n=int(sum(lost) + 0.5)) in player.do(Open.STATISTICS).sees.text


def test_a_first_win_is_named_once_and_then_wins_in_a_row(player):
    assert say.FIRST_WIN in player.play(WIN).sees.text
    assert say.WINS_IN_A_ROW(2) in win(player, 1).sees.text
    assert (
        feats(win(player.deal(3).play_hopelessly(), 6))
        .keys()
        .isdisjoint({GoodNews.FIRST_WIN, GoodNews.STREAK})
    )


def test_the_longest_chain_and_the_most_to_spare_are_named_when_they_are_beaten(player):
    named = set()
    for number in (1, 6, 7, 2, 3, 5, 717, 2304, 2425, 3136, 6976, 7460):
        player.deal(number).play_carelessly() if number > 99 else win(player, number)
        *earlier, latest = player.results
        bests = {
            GoodNews.CHAIN: (latest.chain, [each.chain for each in earlier]),
            GoodNews.SPARE: (latest.spare, [each.spare for each in earlier]),
        }
        for feat, (figure, before) in bests.items():
            if len(before) >= 3 and figure > max(before):
                assert feats(player) == {feat: figure}
                break
            assert feat not in feats(player)
        named |= feats(player).keys()
    assert named >= bests.keys()


def test_a_best_round_is_named():
    player = Player("course=1").play_holes(9)
    assert GoodNews.ROUND not in feats(player)
    assert feats(player.course(2).play_holes(9, Player.play_well))[GoodNews.ROUND] == -18


def test_a_deal_that_is_taken_back_again_and_again_is_one_game(player):
    for moves in (LOSS, careless_moves(player.game), WIN):
        player.do(*[Do.UNDO] * len(player.game.moves)).play(moves)
    counted = player.statistics()
    assert (len(player.results), counted.games) == (3, 1)


def test_a_game_given_up_twice_is_logged_as_it_stood_the_second_time(player):
    player.do(player.play(WIN[:2]).do(Do.NEW).message.command).play(WIN[2:30]).do(Do.NEW)
    [result] = player.results
    assert result.moves == WIN[:30]
    assert player.statistics().longest_chain == result.game.longest_chain > 2


def test_a_deals_best_stars_count_once(player):
    for moves in (LOSS, WIN, WIN, LOSS, WIN):
        player.play(moves).do(Do.RESET)
    assert (player.statistics().stars, player.statistics().wins) == (3, 3)
