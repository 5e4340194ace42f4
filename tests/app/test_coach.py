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
from golf.app.kernel.commands import Ask, Do, Open
from golf.app.kernel.scene import Mode
from golf.app.kernel.screen import Cue
from golf.app.model.drills import A_DAY, MOST_KEPT, Drill, Drills
from golf.app.model.result import Grade
from golf.app.table.verdict import play_and_luck
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY
from tests.support import LOSS, NEXT, WIN, Player, best_moves, careless_moves, found

pytestmark = pytest.mark.usefixtures("real_caddie")


@pytest.fixture
def loser(player):
    """Has drawn the whole stock of deal 2 before picking, so most turns were slips."""
    return player.play(LOSS)


@pytest.fixture
def reviewer(loser):
    return loser.do(Do.REVIEW)


def answer(player, picks):
    """Play a turn, and end it unless it has ended itself."""
    return player if picks and player.play(picks).study.answer else player.do(Ask.SUBMIT)


def good_plays(game):
    """Whether each play of the turn loses at most half of what makes a slip."""
    plays = (chain.picks for chain in chains(game.position))
    return {picks: finish(grade_turn(game.position, picks)).gravity <= 0.5 for picks in plays}


def caddies_picks(game):
    return finish(grade_turn(game.position, "")).best


@pytest.mark.parametrize(
    ("grade", "strokes", "first", "second"),
    [
        (Grade(2.2, -1.5), 0, say.DRAWS_KIND, say.TOOK_RISKS),
        (Grade(2.2, 0.4), 2, say.DRAWS_EVEN, say.COULD_HAVE_SAVED),
        (Grade(0.2, 3.0), 4, say.WELL_PLAYED_GAME, say.DRAWS_UNKIND),
        (Grade(0.0, -3.0), 0, say.WELL_PLAYED_GAME, say.DRAWS_KIND),
    ],
)
def test_a_verdict_parts_play_from_luck_and_praises_first(grade, strokes, first, second):
    assert play_and_luck(grade, strokes) == f"{first} {second}".format(cost=say.ABOUT_STROKES(2))


def test_the_ending_gives_the_verdict_and_the_caddies_strokes_and_keeps_them(loser):
    [result], start = loser.results, Game(2, EASY).position
    assert result.caddie == start.after(finish(play_out(start))).cards_left
    for text in (loser.effects.speech, loser.sees.text):
        assert play_and_luck(result.grade, result.strokes) in text
    assert found(say.COULD_HAVE_SAVED, loser.sees.text)
    assert f"{result.caddie} {say.CADDIE}" in loser.sees.text
    assert loser.scene == loser.open().scene


def test_a_well_played_loss_is_praised():
    unwinnable = Game(11, EASY)
    player = Player("deal=11").play(finish(play_out(unwinnable.position)))
    assert found(say.WELL_PLAYED_GAME, player.sees.text)
    assert player.records.drills.waiting == ()
    assert say.NO_SLIPS in player.do(Do.REVIEW).scene.subtitle


def test_next_deal_never_waits_for_the_grade_which_is_logged_all_the_same(player):
    player.play(LOSS[:-1]).start(Do.MOVE(LOSS[-1]))
    assert say.GRADING in player.sees.text
    assert player.start(NEXT).game.deal != 2
    assert player.wait().results[0].grade.is_costly
    assert not found(say.COULD_HAVE_SAVED, player.effects.speech)


@pytest.mark.parametrize("command", [Do.REVIEW, Do.WATCH_CADDIE, Do.WATCH_RIVAL])
def test_nothing_that_shows_the_stock_opens_before_the_end(command):
    player = Player(f"deal=2&against={WIN}").play("d")
    assert (player.do(command).said, player.study) == (say.FINISH_FIRST, None)


def test_the_caddies_game_plays_itself_to_the_score_that_the_ending_gave(loser):
    loser.do(Do.WATCH_CADDIE)
    while loser.scene.running:
        loser.do(Ask.AUTO_STEP)
    end = loser.scene.game.position
    assert (end.legal_moves, end.cards_left) == ("", loser.hand.debrief.caddie)
    assert loser.do(Do.DONE).scene.game.moves == LOSS


def test_the_review_opens_on_the_table_at_the_first_slip_with_its_answer_hidden(reviewer):
    review = reviewer.study
    assert (reviewer.scene.mode, reviewer.sheet, review.at) == (Mode.REVIEW, None, review.slips[0])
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
        assert reviewer.scene == reviewer.reload().scene
    assert reviewer.do(Ask.GO_TO(99)).scene.game.moves == LOSS
    assert reviewer.do(Do.REDO).said == say.END_OF_GAME


def test_a_running_review_stops_at_each_slip_and_can_be_paused(reviewer):
    slips, stops = reviewer.study.slips, []
    assert reviewer.do(Ask.PLAY_PAUSE, Ask.PLAY_PAUSE, Ask.AUTO_STEP).study.at == slips[0]
    while reviewer.study.turn:
        reviewer.do(Ask.PLAY_PAUSE)
        while reviewer.scene.running:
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
    assert say.HINDSIGHT_WIN in reviewer.sees.text
    assert reviewer.do(Ask.WATCH_BEST).study.game == Game(2, EASY, best_moves(Game(2, EASY)))
    assert reviewer.do(Do.DONE).study == review


def test_any_play_about_as_good_as_the_caddies_is_right_and_no_other(reviewer):
    verdicts = set()
    for slip in reviewer.study.slips:
        start = reviewer.do(Ask.GO_TO(slip)).scene.game
        for picks, good in good_plays(start).items():
            answer(reviewer.do(Ask.TRY_AGAIN), picks)
            assert (reviewer.effects.cue is Cue.RIGHT) == good
            verdicts.add(reviewer.sees.words[0] if good else None)
            reviewer.do(Do.DONE)
        if len(verdicts) == 3:
            break
    assert verdicts == {say.THATS_IT, say.JUST_AS_GOOD, None}


def test_a_wrong_try_keeps_the_answer_hidden_and_a_right_one_shows_it(reviewer):
    best = reviewer.study.turn.best
    assert answer(reviewer.do(Ask.TRY_AGAIN), "").scene.plan == ""
    assert reviewer.do(Do.DONE).study.hides_answer
    # Touching the cards is enough to begin.
    assert answer(reviewer, best).study.answer.right
    assert reviewer.do(Do.DONE).scene.plan == best


def test_trying_again_and_playing_on_change_no_statistic_and_not_the_game(reviewer):
    saved, review = dict(reviewer.storage.items), reviewer.study
    answer(reviewer.do(Ask.TRY_AGAIN), "").do(Do.DONE, Ask.PLAY_FROM_HERE)
    assert reviewer.do(Do.UNDO).said == say.NOTHING_TO_UNDO
    rest = careless_moves(review.shown)
    end = reviewer.do(Do.DRAW, Do.UNDO).play(rest).scene
    assert end.game == review.shown.play(rest)
    assert end.message.text == say.TRIED_OUT.format(
        strokes=say.STROKES(end.game.position.cards_left), before=reviewer.strokes
    )
    assert reviewer.do(Do.DONE).study == review
    assert reviewer.do(Do.DONE).scene.game.moves == LOSS
    assert reviewer.storage.items == saved


def test_practice_begins_with_the_players_own_worst_slip(reviewer):
    worst = max(reviewer.study.grades.turns, key=lambda turn: turn.lost)
    assert reviewer.open().do(Do.PRACTISE).scene.game == Game(2, EASY, LOSS[: worst.index])


def test_a_missed_position_is_explained_and_returns_on_a_later_day_until_it_is_solved(loser):
    log, missed = loser.log, loser.do(Do.PRACTISE).scene.game
    best = caddies_picks(missed)
    assert answer(loser, "").scene.plan == best
    assert say.BEST_WAS.format(play=wording.chain_name(missed.position, best)) in loser.sees.text
    # Copying the answer that is on show doesn't count.
    answer(loser.do(Do.UNDO), best)
    assert loser.do(Do.PRACTISE).scene.game != missed
    loser.clock.wait(days=1)
    assert loser.open().do(Do.PRACTISE).scene.game == missed
    assert answer(loser, best).effects.cue is Cue.RIGHT
    assert (loser.records.drills.waiting, loser.log) == ((), log)


def test_a_newcomer_gets_a_few_positions_a_day_and_there_is_always_another(player):
    seen = set()
    for done in range(A_DAY + 1):
        menu = player.do(Open.MENU).sees.words
        assert (
            say.TO_PRACTISE.format(n=A_DAY - done) if done < A_DAY else say.PRACTICE_DONE
        ) in menu
        seen.add(game := player.do(Do.PRACTISE).scene.game)
        assert answer(player, caddies_picks(game)).study.answer.right
    assert say.AN_EXTRA in player.scene.subtitle
    assert len(seen) == A_DAY + 1
    assert (player.do(Do.DONE).scene.game, player.log) == (Game(2, EASY), [])


def test_new_slips_never_push_out_a_missed_position():
    missed = Drill(Game(1, EASY), date(2026, 3, 9))
    drills = Drills((missed,)).adding(*(Drill(Game(n, EASY)) for n in range(2, 2 * MOST_KEPT)))
    assert len(drills.waiting) == MOST_KEPT
    assert drills.missed_before(date(2026, 3, 10)) == missed.game
