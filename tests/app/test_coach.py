"""The ending's verdict, the review, trying again, and practice."""

from dataclasses import replace
from datetime import date

import pytest

from golf.analysis.caddie import play_out
from golf.analysis.grading import grade_turn
from golf.analysis.plays import chains
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.scene import View
from golf.app.kernel.screen import Cue
from golf.app.model.drills import MOST_KEPT, Drill, Drills
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY
from tests.actions import Ask, Do
from tests.support import LOSS, NEXT, WIN, Player, best_moves, careless_moves, found

pytestmark = pytest.mark.usefixtures("real_caddie")


@pytest.fixture
def loser(player):
    """Has drawn the whole stock of deal 2 before picking, so most turns were slips."""
    return player.play(LOSS)


@pytest.fixture
def reviewer(loser):
    return loser.do(Do.REVIEW, Ask.NEXT_SLIP)


def answer(player, picks):
    """Play a turn, and end it unless it has ended itself."""
    return player if picks and player.play(picks).study.verdict else player.do(Do.DRAW)


def good_plays(game):
    """Whether each play of the turn loses at most half of what makes a slip."""
    plays = (chain.picks for chain in chains(game.position))
    return {picks: finish(grade_turn(game.position, picks)).gravity <= 0.5 for picks in plays}


def caddies_picks(game):
    return finish(grade_turn(game.position, "")).best


def test_the_review_opens_on_a_summary_of_what_the_ending_leaves_out(loser):
    [result], start = loser.results, Game(2, EASY).position
    notes = loser.hand.notes
    assert notes.caddie == start.after(finish(play_out(start))).cards_left
    assert loser.hand.notes == loser.open().hand.notes
    assert "caddie" not in loser.sees.text.lower()
    text = " ".join(loser.do(Do.REVIEW).sees.text.split())
    assert f"{result.strokes} {say.YOU} {notes.caddie} {say.CADDIE}" in text
    assert f"0 {say.BEST_POSSIBLE}" in text
    assert say.SLIPS_EXPLAINED(notes.slips) in text
    assert found(say.HANDICAP_NEEDS, text)


def test_a_well_played_loss_has_no_slips():
    unwinnable = Game(11, EASY)
    player = Player("deal=11").play(finish(play_out(unwinnable.position)))
    assert player.records.drills.waiting == ()
    assert say.NO_SLIPS in player.do(Do.REVIEW).scene.subtitle


def test_next_deal_never_waits_for_the_grade_which_is_logged_all_the_same(player):
    player.play(LOSS[:-1]).start(Do.MOVE(LOSS[-1]))
    assert player.start(NEXT).game.deal != 2
    assert player.wait().results[0].lost


def test_nothing_that_shows_the_stock_opens_before_the_end():
    player = Player(f"deal=2&against={WIN}").play("d")
    assert (player.do(Do.REVIEW).said, player.study) == (say.FINISH_FIRST, None)
    assert player.do(player.scene.commands["heading"]).sees.sending(Do.WATCH_FRIEND) == []


def test_the_caddies_game_plays_itself_to_the_score_that_the_ending_gave(loser):
    loser.do(*loser.do(Do.REVIEW).sees.sending(Do.WATCH_CADDIE))
    while loser.scene.auto_step:
        loser.do(Ask.AUTO_STEP)
    end = loser.scene.game.position
    assert (end.legal_moves, end.cards_left) == ("", loser.hand.notes.caddie)
    assert loser.do(Do.DONE, Do.DONE).scene.game.moves == LOSS


def test_a_slip_is_on_the_table_with_its_answer_hidden(reviewer):
    review = reviewer.study
    assert (reviewer.scene.view, reviewer.sheet, review.at) == (View.REVIEW, None, review.slips[0])
    assert reviewer.scene.game.moves == DRAW * review.at
    assert reviewer.scene.plan == DRAW
    assert say.FIND_BETTER in reviewer.sees.text
    assert not found(say.BOTH_PLAYED, reviewer.effects.speech)
    assert reviewer.do(Ask.REVEAL).scene.plan == review.turn.best
    assert found(say.BOTH_PLAYED, reviewer.effects.speech)


def test_the_review_goes_from_slip_to_slip_and_says_when_there_is_no_other(reviewer):
    slips = reviewer.study.slips
    assert [reviewer.do(Ask.NEXT_SLIP).study.at for _ in slips[1:]] == slips[1:]
    assert reviewer.do(Ask.NEXT_SLIP).said == say.NO_LATER_SLIP
    assert [reviewer.do(Ask.PREVIOUS_SLIP).study.at for _ in slips[1:]] == slips[-2::-1]
    assert reviewer.do(Ask.PREVIOUS_SLIP).said == say.NO_EARLIER_SLIP


def test_the_review_can_be_scrubbed_to_any_turn_and_reloaded_there(reviewer):
    for turn in range(17):
        assert reviewer.do(Ask.GO_TO(turn)).scene.game.moves == DRAW * turn
        assert reviewer.layout == reviewer.reload().layout
    assert reviewer.do(Ask.GO_TO(99)).scene.game.moves == LOSS
    assert reviewer.do(Do.REDO).said == say.END_OF_GAME


def test_a_running_review_stops_at_each_slip_and_can_be_paused(reviewer):
    slips, stops = reviewer.study.slips, []
    assert reviewer.do(Ask.PLAY_PAUSE, Ask.PLAY_PAUSE, Ask.AUTO_STEP).study.at == slips[0]
    while reviewer.study.turn:
        reviewer.do(Ask.PLAY_PAUSE)
        while reviewer.scene.auto_step:
            reviewer.do(Ask.AUTO_STEP)
        stops.append(reviewer.study.at)
    assert stops == [*slips[1:], 17]


def test_a_turn_is_blamed_only_for_what_could_be_known(player):
    game = Game(26, EASY, "ddd33546dd1d214466d6d1546711253d37d342d55dd2ddd72")
    review = player.do(Do.REVIEW(game)).study
    for at, turn in enumerate(review.grades.turns[:8]):
        position = game.rewound(turn.index).position
        otherwise = replace(position, stock=position.stock[::-1])
        assert (at in review.slips) == finish(grade_turn(otherwise, turn.played)).slip


def test_the_best_line_with_hindsight_can_be_watched_from_the_review(reviewer):
    review = reviewer.study
    assert reviewer.do(Ask.WATCH_BEST).study.game == Game(2, EASY, best_moves(Game(2, EASY)))
    assert reviewer.do(Do.DONE).study == review


def test_any_play_about_as_good_as_the_caddies_is_right_and_no_other(reviewer):
    verdicts = set()
    for slip in reviewer.study.slips[:3]:
        start = reviewer.do(Ask.GO_TO(slip)).scene.game
        for picks, good in good_plays(start).items():
            answer(reviewer.do(Ask.TRY_AGAIN), picks)
            assert (reviewer.effects.cue is Cue.RIGHT) == good
            verdicts.add(reviewer.sees.words[0])
            reviewer.do(Do.DONE)
    assert verdicts == {say.SOLVED, say.NOT_QUITE}


def test_a_wrong_try_keeps_the_answer_hidden_and_a_right_one_shows_it(reviewer):
    best = reviewer.study.turn.best
    assert answer(reviewer.do(Ask.TRY_AGAIN), "").scene.plan == ""
    assert reviewer.do(Do.DONE).study.hides_answer
    # Touching the cards is enough to begin.
    assert answer(reviewer, best).study.verdict.right
    assert say.PLAY_ON in reviewer.sees.text


def test_trying_again_and_playing_on_change_no_statistic_and_not_the_game(reviewer):
    saved, review = (reviewer.log, reviewer.hand), reviewer.study
    answer(reviewer.do(Ask.TRY_AGAIN), "").do(Do.DONE, Ask.PLAY_FROM_HERE)
    assert reviewer.do(Do.UNDO).said == say.NOTHING_TO_UNDO
    rest = careless_moves(review.shown)
    end = reviewer.do(Do.DRAW, Do.UNDO).play(rest).scene
    assert end.game == review.shown.play(rest)
    assert end.message.text == say.TRIED_OUT.format(
        now=wording.outcome(end.game), before=say.CARDS_LEFT(reviewer.strokes)
    )
    assert reviewer.do(Do.DONE).study == review
    assert reviewer.do(Do.DONE).scene.game.moves == LOSS
    assert (reviewer.log, reviewer.hand) == saved


def test_practice_begins_with_the_players_own_worst_slip(reviewer):
    worst = max(reviewer.study.grades.turns, key=lambda turn: turn.gravity)
    assert reviewer.open().do(Do.PRACTISE_SLIP).scene.game == Game(2, EASY, LOSS[: worst.index])


def test_a_missed_position_is_explained_and_returns_on_a_later_day_until_it_is_solved(loser):
    log, missed = loser.log, loser.do(Do.PRACTISE_SLIP).scene.game
    best = caddies_picks(missed)
    assert answer(loser, "").do(Ask.REVEAL).scene.plan == best
    assert say.BEST_WAS.format(play=wording.chain_name(missed.position, best)) in loser.sees.text
    # Copying the answer that is on show doesn't count.
    answer(loser, best)
    assert loser.do(Do.PRACTISE_DUE).scene.game != missed
    loser.clock.wait(days=1)
    assert loser.open().do(Do.PRACTISE_DUE).scene.game == missed
    assert loser.reload().scene.game == missed
    assert answer(loser, best).effects.cue is Cue.RIGHT
    assert (loser.records.drills.waiting, loser.log) == ((), log)


def test_a_slip_that_is_solved_at_the_first_go_in_the_review_is_done(reviewer):
    [drill] = reviewer.records.drills.waiting
    best = reviewer.do(Ask.GO_TO(drill.game.moves.count(DRAW))).study.turn.best
    assert answer(reviewer.do(Ask.TRY_AGAIN), best).records.drills.waiting == ()


def test_new_slips_never_push_out_a_missed_position():
    missed = Drill(Game(1, EASY), date(2026, 3, 9))
    drills = Drills((missed,))
    for number in range(2, 2 * MOST_KEPT):
        drills = drills.adding(Drill(Game(number, EASY)))
    assert (len(drills.waiting), drills.due(date(2026, 3, 10))) == (MOST_KEPT + 1, [missed])
