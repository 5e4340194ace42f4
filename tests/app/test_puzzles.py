"""Puzzles: their proofs, their verdicts, and the rating."""

import re

import pytest

import golf
from bench import prover
from bench.puzzles import in_ranks, is_puzzle
from golf.analysis.plays import chains
from golf.app import phrases as say
from golf.app.dispatch.runner import notice_new_day
from golf.app.puzzles.ratings import rating_history
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.actions import Ask, Do, Open
from tests.support import ADDRESS, Player, found


def keeps_it_sure(position):
    table, _, stock = in_ranks(position)
    return prover.always_wins(table, -1, stock, position.rules.name, careless=False)


def plays_of(player, *, right):
    position = player.scene.game.position
    return [picks for picks, _ in chains(position) if keeps_it_sure(position.after(picks)) == right]


def play_turn(player, picks):
    player.play(picks)
    return player if player.study.verdict else player.play("d")


def solve(player):
    while not player.study.verdict:
        play_turn(player, plays_of(player, right=True)[-1])
    return player


def miss(player):
    return play_turn(player, plays_of(player, right=False)[-1])


def rating(player):
    return rating_history(player.records.puzzles).ratings[-1]


@pytest.mark.parametrize("rules", RULES)
def test_there_are_a_thousand_from_different_deals_and_a_sample_is_proved_again(rules):
    listed = golf.puzzles(rules)
    assert [each.number for each in listed] == list(range(1, len(listed) + 1))
    assert len({each.game.deal for each in listed}) == len(listed) >= 1000
    assert all(is_puzzle(each.game.position) for each in listed[::25])
    assert Player(f"puzzle=7&rules={rules}").scene.game.moves == listed[6].game.moves


@pytest.mark.parametrize("rules", RULES)
def test_every_play_that_keeps_the_win_sure_is_right_and_any_other_is_truly_refuted(rules):
    for number in range(1, 1000, 83):
        player = Player(f"puzzle={number}&rules={rules}")
        start = player.scene.game.position
        for picks in plays_of(player, right=True):
            assert not play_turn(player.open(player.scene.link), picks).study.verdict
        for picks in plays_of(player.open(player.scene.link), right=False):
            assert say.NOT_QUITE in play_turn(player, picks).sees.words
            text, cards, _ = player.study.verdict.why
            if found(say.REFUTED, text) or found(say.LOST_ANYWAY, text):
                check_stranded(start.after(picks), cards)
                assert cards[-1].name in text and cards[-1] in player.scene.evidence
            assert keeps_it_sure(start.after(player.do(Ask.REVEAL).scene.plan.strip("d")))


def check_stranded(position, cards):
    *draws, card = cards
    table, _, stock = in_ranks(position)
    column = next(at for at, column in enumerate(position.columns) if card in column)
    place, forced = (column, position.columns[column].index(card)), tuple(c.rank for c in draws)
    assert not prover.can_take(place, table, -1, stock, forced, position.rules.name)


def test_the_cards_to_come_are_in_view_in_no_order():
    player = Player("puzzle=5")
    names = re.findall(r'aria-label="([^"]+)"', player.sees.markup)
    assert names == [card.name for card in sorted(player.scene.game.position.stock)]
    assert say.PUZZLE_TASK in player.sees.words


def test_only_a_first_try_moves_the_rating_and_no_statistic(player):
    before = rating(player)
    lower = rating(miss(player.do(Do.NEXT_PUZZLE(EASY))))
    assert f"−{before - lower}" in player.sees.words
    assert rating(solve(player.do(Do.UNDO))) == rating(solve(player.reload())) == lower < before
    assert rating(solve(player.do(Do.NEXT_PUZZLE(EASY)))) > lower
    assert say.IN_A_ROW.format(n=1) in player.scene.subtitle
    assert (player.log, player.do(Do.DONE).scene.game) == ([], Game(2, EASY))
    assert str(rating(player)) in player.do(Open.STATISTICS).sees.words


def test_the_next_suits_the_rating_and_none_comes_twice(player):
    served = [solve(player.do(Do.NEXT_PUZZLE(EASY))).study.task.puzzle for _ in range(25)]
    assert len({each.number for each in served}) == len(served)
    assert served[-1].rating > served[0].rating + 500
    assert served[0].game.position.cards_left <= 10


def test_a_missed_puzzle_comes_back_another_day_unrated(player):
    missed, before = miss(player.do(Do.NEXT_PUZZLE(EASY))).study.task.puzzle, rating(player)
    player.do(Do.DONE).clock.wait(days=1)
    assert notice_new_day(player.session)
    assert player.do(player.message.command).study.task.puzzle == missed
    assert (rating(solve(player)), player.records.drills.waiting) == (before, ())


def test_the_rating_survives_a_copy_and_merges(player):
    other = miss(player.another_device("puzzle=3"))
    solve(solve(player.open("puzzle=3")).open("puzzle=4")).take_in(other.export())
    assert rating(other.take_in(player.export())) == rating(player)
    assert rating_history(player.records.puzzles).ratings[1] < 1000


def test_sharing_gives_no_move_away():
    player = solve(Player("puzzle=9&rules=hard"))
    sent = player.do(*player.sees.sending(Open.SHARE_PUZZLE), Do.COPY_LINK).effects.request.text
    assert sent.endswith(f"{ADDRESS}?puzzle=9&rules=hard")


def test_a_tap_on_the_empty_stock_is_no_answer():
    player = Player("puzzle=33").play("45dd")
    assert (player.play("d").study.verdict, player.records.puzzles) == (None, "")
    assert solve(player).study.verdict.right


def test_a_puzzle_from_a_link_is_judged_while_the_player_looks():
    quiz = Player("puzzle=322&rules=classic").pause().study
    for picks, _ in chains(quiz.turn.position):
        assert list(quiz.task.judge(quiz.turn.position, picks)) == []
