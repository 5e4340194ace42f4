"""A slip is what a player would call one, wherever it is named."""

import json
import re

import pytest

import golf
from golf.analysis.caddie import play_out
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.coach.plays import plays
from golf.app.coach.review import review
from golf.app.dispatch.runner import perform, think
from golf.app.kernel import wording
from golf.app.kernel.markup import prose
from golf.app.kernel.scene import View
from golf.app.kernel.session import call
from golf.cli.main import main
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Ask, Do
from tests.support import LOSS, Player, careless_moves, found

pytestmark = pytest.mark.usefixtures("real_caddie")

FIVE = "1477d6243d6d12421d7d1717662d4263dd5d5dd545ddddd"
TWO_QUEENS = "dd666d7142d2274d3d353733d172d4d1115645dd276dd54dd5"


@pytest.mark.parametrize(
    ("deal", "moves", "turn"),
    [
        (134, "536d77215662d7443ddddd121dddd543437614376152ddd5dd", 12),
        (179, "737dd611476ddd154126353dd7616ddddd4552422334d2dd5d", 13),
    ],
)
def test_a_turn_that_gives_up_the_win_is_a_slip_everywhere(deal, moves, turn, capsys):
    graded = golf.review(golf.deal(deal).play(moves)).turns[turn - 1]
    assert (graded.slip, graded.win_lost > 0.4) == (True, True)
    main(["review", str(deal), "--moves", moves, "--json"])
    turns = json.loads(capsys.readouterr().out)["turns"]
    assert turns[turn - 1]["win_lost"] == graded.win_lost
    assert turns[turn - 1]["slip"]

    player = Player(f"deal={deal}").play(moves).do(Do.REVIEW)
    slips = player.study.slips
    assert (turn - 1 in slips, player.hand.notes.slips) == (True, len(slips))
    assert say.AS_GOOD_AS_CADDIE not in player.do(Ask.GO_TO(turn - 1), Ask.REVEAL).sees.text
    assert player.records.drills.waiting[0].game.moves.count("d") in slips


def test_two_different_plays_never_read_the_same():
    told_apart = 0
    for deal in range(1, 40):
        whole = Game(deal, EASY, careless_moves(Game(deal, EASY)))
        for position in (whole.rewound(n).position for n in range(0, len(whole.moves), 3)):
            some = [chain.picks for chain in chains(position)][-12:]
            for one, other in ((a, b) for a in some for b in some if a < b):
                if position.after(one).columns != position.after(other).columns:
                    name = wording.play_name(position, one, beside=other)
                    assert name != wording.play_name(position, other, beside=one)
                    told_apart += name != wording.chain_name(position, one)
    assert told_apart > 10


def test_in_practice_chains_of_the_same_ranks_differ_and_a_draw_leaves_the_verdict():
    player = Player("deal=107").play(TWO_QUEENS).do(Do.PRACTISE_SLIP).play("172")
    quiz = player.study
    assert found(say.SUIT_RATHER, quiz.verdict.why_answer.text)
    markup = plays(quiz.turn.position, quiz.verdict.turn, reveal=True)
    assert (
        len({row.partition("</dt>")[2].partition("</dd>")[0] for row in markup.split("<dt>")[1:]})
        == 2
    )
    assert player.play("d").study == quiz


def review_of(deal, moves):
    return Player(f"deal={deal}").play(moves).do(Do.REVIEW)


def figures_in(text):
    return re.findall(r"\d+\.\d", text)


def test_the_figure_beside_a_slip_is_the_one_that_made_it_a_slip():
    player = review_of(88, "71dd2273d5dd246153744dd124333647711d2ddd5ddddd5")
    by_chance = player.do(Ask.GO_TO(0)).sees.text
    assert (say.CHANCE_LOST in by_chance, figures_in(by_chance)) == (True, [])
    by_cards = player.do(Ask.GO_TO(11)).sees.text
    assert (say.CARDS_TO_EXPECT in by_cards, figures_in(by_cards)) == (True, ["4.0", "2.3"])
    assert "about" not in by_cards and "about 1.7" in player.do(Ask.GO_TO(5)).sees.text


def test_a_review_has_one_unit_and_gives_figures_only_beside_a_poor_play():
    player = review_of(5, FIVE)
    for at, turn in enumerate(player.study.grades.turns):
        text = player.do(Ask.GO_TO(at)).sees.text
        assert "%" not in text
        assert (bool(figures_in(text)) or say.CHANCE_LOST in text) == (turn.gravity > 0.5)


def test_a_late_slips_figures_are_worked_out_and_not_estimated():
    """The estimate for the player's play is 3.8."""
    begun = Game(837894, HARD, "2134613dddd1ddd5d37d2d12dd")
    five = next(
        pick for pick in begun.position.picks if begun.position.play(pick).waste[-1].rank == 5
    )
    moves = begun.moves + five + "d"
    moves += finish(play_out(Game(837894, HARD, moves).position))
    player = Player("deal=837894&rules=hard").play(moves).do(Do.REVIEW, Ask.GO_TO(12))
    turn = player.study.turn
    assert (turn.played_outlook.is_exact, turn.best_outlook.is_exact) == (True, True)
    assert figures_in(player.sees.text) == ["2.4", "1.2"]


def test_a_turn_that_only_an_estimate_faults_is_no_slip_at_the_ending_or_in_the_review():
    """The estimates say that it lost 1.2 cards. In truth it beat the caddie's play by 0.5."""
    moves = "d5dd7dd3dd7333752742d5274245ddd4d14156dd1dd"
    player, at = Player("deal=548381948&rules=hard").play(moves), moves[:21].count("d")
    assert golf.review(golf.deal(548381948, "hard").play(moves)).turns[at].slip
    counted = player.hand.notes.slips
    assert at not in player.do(Do.REVIEW).study.slips
    assert len(player.study.slips) == counted


def solve(player, picks):
    if not player.play(picks).study.verdict:
        player.do(Do.DRAW)
    assert say.SOLVED in player.sees.words
    return player


@pytest.mark.parametrize("plays_on", ["", "d"])
def test_a_slip_that_was_solved_stays_solved(plays_on):
    player = review_of(5, FIVE).do(Ask.GO_TO(5))
    best = player.study.turn.best
    text = solve(player.do(Ask.TRY_AGAIN), best).play(plays_on).do(Do.DONE).sees.text
    assert (say.SOLVED in text, say.FIND_BETTER in text) == (True, False)
    assert say.FIND_BETTER in player.do(Ask.PREVIOUS_SLIP).sees.text


def test_a_slip_whose_answer_was_shown_is_not_asked_again_or_called_solved():
    player = review_of(5, FIVE).do(Ask.GO_TO(5))
    turn = player.study.turn
    player.do(Ask.TRY_AGAIN).play(turn.played + "d")
    player.do(call(player.study.reveal))
    text = solve(player, turn.best).do(Do.DONE).sees.text
    assert (say.SOLVED in text, say.FIND_BETTER in text) == (False, False)


def test_a_slips_clue_and_its_answer_are_of_one_habit_whatever_is_tried():
    player = review_of(5, FIVE).do(Ask.GO_TO(3))
    clue = say.CLUE.format(habit=say.HABITS["run"].name)
    assert clue in player.sees.text
    assert clue in player.do(Ask.TRY_AGAIN, Do.DRAW).sees.text
    why = solve(player.do(Do.UNDO), "425").study.verdict.why
    assert (why.habit, "your next draw" in why.text) == ("run", True)


@pytest.fixture
def reviewer(player):
    return player.play(LOSS).do(Do.REVIEW, Ask.NEXT_SLIP)


def test_play_goes_on_after_the_right_answer_in_a_review(reviewer):
    start, best = reviewer.scene.game, reviewer.study.turn.best
    if not reviewer.do(Ask.TRY_AGAIN).play(best).study.verdict:
        reviewer.do(Do.DRAW)
    assert say.SOLVED in reviewer.sees.words
    assert reviewer.play("d").scene.game == start.play(best + "d")
    assert reviewer.do(Do.DONE).scene.view is View.REVIEW


@pytest.mark.parametrize("moves", ["", "dd"])
def test_a_try_out_and_its_review_outlast_a_reload(reviewer, moves):
    at, scene = reviewer.study.at, reviewer.do(Ask.PLAY_FROM_HERE).play(moves).scene
    assert reviewer.reload().scene == scene
    assert reviewer.do(Do.DONE).study.at == at


def begin_a_review():
    player = Player("deal=5").play(FIVE)
    perform(player.session, call(review))
    think(player.session)
    assert player.study is None
    return player


def test_a_review_that_is_still_being_graded_outlasts_a_reload():
    assert begin_a_review().reload().scene.view == View.REVIEW


def test_a_review_that_was_abandoned_while_being_graded_does_not_come_back():
    assert begin_a_review().do(Do.RESET).reload().scene.view == View.PLAY


def test_a_position_whose_answer_was_seen_waits_a_day(reviewer):
    [drill] = reviewer.records.drills.waiting
    reviewer.do(Ask.GO_TO(drill.game.moves.count("d")), Ask.REVEAL)
    drills = reviewer.records.drills
    assert drills.untried == drills.due(reviewer.session.today) == []
    reviewer.clock.wait(days=1)
    assert reviewer.do(Do.PRACTISE_DUE).scene.game == drill.game


def test_after_a_peek_the_hints_lead_to_the_win_even_across_a_reload():
    player = Player("deal=210").play("23d424d23d32dd2371ddddd4d61d544dddd").do(Do.TAKE_BACK)
    while not player.reload().hand.over:
        player.play(player.do(Do.HINT).scene.plan)
    assert player.strokes == 0


def test_a_chain_too_long_for_a_phones_line_can_be_broken():
    assert '</span>–<span class="unbroken">' in prose("–".join("23" * 8))


def test_a_chain_is_not_broken_at_a_lines_end():
    assert prose("Take A–2–3.") == '<p>Take <span class="unbroken">A–2–3</span>.</p>'
