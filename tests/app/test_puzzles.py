"""Puzzles: their proofs, their verdicts, and the rating."""

import re
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

import golf
from bench import prover
from bench.puzzles import in_ranks, is_puzzle, keeps_it_sure, needs_two_decisions
from golf.analysis.plays import chains
from golf.analysis.puzzle_proof import prove
from golf.analysis.puzzles import puzzles
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.dispatch.runner import notice_new_day, perform
from golf.app.kernel import wording
from golf.app.kernel.session import call
from golf.app.model.drills import Drill, Drills
from golf.app.model.tries import FirstTry
from golf.app.puzzles.ratings import choose, rating_history
from golf.engine.game import Game
from golf.engine.rules import CLASSIC, EASY, HARD, RULES
from tests.actions import Ask, Do, Open
from tests.support import ADDRESS, WIN, Player, found


def plays_of(player, *, right):
    position = player.scene.game.position
    return [picks for picks, _ in chains(position) if keeps_it_sure(position.after(picks)) == right]


def play_turn(player, picks):
    for move in picks + "d":
        if not player.study.verdict:
            player.play(move)
    return player.pause()


def solve(player):
    while not player.study.verdict:
        play_turn(player, plays_of(player, right=True)[-1])
    return player


def miss(player):
    """Make the wrong play that leaves the fewest cards that fit."""
    position = player.scene.game.position
    wrong = plays_of(player, right=False)
    return play_turn(player, min(wrong, key=lambda picks: len(position.after(picks).picks)))


def press(player, label):
    """Press the panel's button that has this label."""
    markup = player.sees.markup
    labels = re.findall(r"<button[^>]*>(.*?)</button>", markup)
    return player.do(
        player.sees.commands[next(n for n, each in enumerate(labels) if label in each)]
    )


def rating(player):
    return rating_history(player.records.puzzles).ratings[-1]


@pytest.mark.parametrize("rules", RULES)
def test_there_are_a_thousand_from_different_deals_and_a_sample_is_proved_again(rules):
    listed = golf.puzzles(rules)
    assert [each.number for each in listed] == list(range(1, len(listed) + 1))
    assert len({each.game.deal for each in listed}) == len(listed) >= 1300
    assert all(is_puzzle(each.game.position) for each in listed[::25])
    assert Player(f"puzzle=7&rules={rules}").scene.game.moves == listed[6].game.moves


@pytest.mark.parametrize(
    ("rules", "count", "digest"),
    [(EASY, 1024, "da29c1ec6fae"), (HARD, 1089, "f58252d20158"), (CLASSIC, 1096, "fa9e9452bec8")],
)
def test_the_first_puzzles_keep_their_cards_and_300_hard_ones_follow(rules, count, digest):
    first, added = puzzles(rules)[:count], puzzles(rules)[count:]
    cards = repr([(each.deal, each.packed) for each in first])
    assert sha256(cards.encode()).hexdigest()[:12] == digest
    assert len(added) >= 300 and min(each.rating for each in added) >= 1600
    assert all(needs_two_decisions(each.game.position) for each in added[::10])
    assert not all(needs_two_decisions(each.game.position) for each in first[:5])


@pytest.mark.parametrize("rules", RULES)
def test_every_play_that_keeps_the_win_sure_is_right_and_any_other_is_truly_refuted(rules):
    for number in range(1, 1300, 108):
        player = Player(f"puzzle={number}&rules={rules}")
        start = player.scene.game.position
        for picks in plays_of(player, right=True):
            assert say.NOT_QUITE not in play_turn(player.do(Do.RESET), picks).sees.words
        for picks in plays_of(player.do(Do.RESET), right=False):
            if play_turn(player.do(Do.RESET), picks).study.verdict.right:
                # It was solved before there was the chance to stop too soon.
                assert start.after(picks).picks
                continue
            text, cards, _ = player.study.verdict.why
            if cards and cards[-1] not in start.stock:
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
    names = re.findall(r'aria-label="([^"]+)"', player.scene.to_come.numbered("key")[0])
    assert names == [card.name for card in sorted(player.scene.game.position.stock)]
    assert say.PUZZLE_TASK in player.sees.words


def test_only_a_first_try_moves_the_rating_and_no_statistic(player):
    before = rating(player)
    lower = rating(miss(player.do(Do.NEXT_PUZZLE(EASY))))
    assert f"−{before - lower}" in player.sees.words
    assert rating(solve(player.do(Do.UNDO))) == lower < before
    assert "−" not in player.sees.text
    assert rating(solve(player.do(Do.NEXT_PUZZLE(EASY)))) > lower
    assert (player.log, player.do(Do.DONE).scene.game) == ([], Game(2, EASY))
    assert str(rating(player)) in player.do(Open.STATISTICS).sees.words


def test_the_next_suits_the_rating_and_none_comes_twice(player):
    served = [solve(player.do(Do.NEXT_PUZZLE(EASY))).study.task.puzzle for _ in range(25)]
    assert len({each.number for each in served}) == len(served)
    assert max(each.rating for each in served[:12]) >= 1600 > 1000 > served[0].rating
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


def test_the_verdict_comes_before_any_work_and_its_reason_in_many_steps():
    player = Player("puzzle=642&rules=hard")
    perform(player.session, Do.DRAW())
    assert (say.NOT_QUITE in player.sees.words, player.study.verdict.why.text) == (True, "")
    assert len(list(player.study.task.judge(player.study.turn.position, ""))) > 20
    assert player.play("d").pause().study.verdict.why.text, "another tap doesn't lose the reason"


def test_no_puzzle_moves_a_rating_by_more_than_80():
    assert rating(Player("puzzle=46").play("d")) == 920
    assert rating(solve(Player("puzzle=171"))) == 1080


def test_a_rating_is_provisional_for_twelve_puzzles(player):
    for _ in range(12):
        assert found(say.PROVISIONAL_RATING_IS, player.do(Do.NEXT_PUZZLE(EASY)).scene.subtitle)
        solve(player)
    assert say.YOUR_RATING.format(n=rating(player)) in player.scene.subtitle


def test_a_position_is_rated_and_served_once_in_whichever_rules():
    player = miss(Player("puzzle=1&rules=hard"))
    before, twin = rating(player), puzzles(CLASSIC)[0]
    assert say.UNRATED in player.open("puzzle=1&rules=classic").scene.subtitle
    assert rating(solve(player)) == before
    assert say.UNRATED not in player.sees.text

    def served(tries):
        return choose(tries, CLASSIC, twin.rating, lambda _: 1)

    assert served("") == twin != served(player.records.puzzles)


def test_a_try_at_a_puzzle_of_a_later_release_does_no_harm():
    assert choose(
        str(FirstTry(1, "z", 1, 900, 1)) + str(FirstTry(2, "e", 9999, 900, 1)), EASY, 900, int
    )


def test_a_draw_that_passes_up_the_stranded_card_says_so():
    player = Player("puzzle=35&rules=hard").play("37dd").pause()
    assert "ace" in found(say.DRAWING_PASSES_UP, player.sees.text)["card"]


def test_the_cards_finish_by_themselves_once_no_choice_can_go_wrong():
    player = solve(Player("puzzle=1100"))
    position = player.scene.game.position
    assert position.cards_left and say.SOLVED in player.sees.words
    assert not player.play(position.legal_moves[0]).message.text, "the player may help"
    while step := player.scene.auto_step:
        player.do(step)
    assert (player.scene.game.position.cards_left, say.SOLVED in player.sees.words) == (0, True)


@pytest.mark.parametrize(
    ("link", "moves"), [("puzzle=500&rules=hard", "4"), ("puzzle=560&rules=classic", "76")]
)
def test_a_puzzle_is_not_solved_while_another_order_of_the_stock_would_hold_a_trap(link, moves):
    assert not Player(link).play(moves).study.verdict


@pytest.mark.parametrize("rules", RULES)
def test_the_proof_and_a_plain_search_agree_on_when_no_choice_can_go_wrong(rules):
    dice, answers = Random(1), set()
    for puzzle in puzzles(RULES[rules])[::20]:
        position = puzzle.game.position
        proof = finish(prove(position))
        while position.legal_moves:
            is_safe = prover.always_wins(*in_ranks(position), rules, careless=True)
            assert proof.cannot_go_wrong(position) == is_safe
            answers.add(is_safe)
            position = position.play(dice.choice(position.picks or "d"))
    assert answers == {True, False}


@pytest.mark.parametrize("number", range(1030, 1300, 45))
def test_a_puzzle_is_not_solved_while_a_trap_remains(number):
    player = Player(f"puzzle={number}")
    assert not play_turn(player, plays_of(player, right=True)[-1]).study.verdict


@pytest.mark.parametrize("rules", RULES)
def test_a_success_names_the_tempting_play_and_the_card_that_it_strands(rules):
    ranks = {index: rank for rank, index in enumerate(say.INDICES, 1)}
    for puzzle in puzzles(RULES[rules])[5::130]:
        start, player = puzzle.game.position, Player(f"puzzle={puzzle.number}&rules={rules}")
        text = solve(player).study.verdict.why.text
        assert say.PUZZLE_IS_RATED.format(n=puzzle.rating) in player.sees.words
        said = (found(say.TRAP_AVOIDED_IF, text) or found(say.TRAP_AVOIDED, text)).groupdict()
        drawn = [ranks[each] for each in said.get("draws", "").split(", ") if each]
        cards = [next(each for each in start.stock if each.rank == rank) for rank in drawn]
        cards += [c for cs in start.columns for c in cs if wording.the_card(c) == said["card"]]
        wrong = [p for p, ends in chains(start) if ends and not keeps_it_sure(start.after(p))]
        tempting = max(wrong, key=len)
        assert said["play"].startswith(wording.chain_name(start, tempting))
        check_stranded(start.after(tempting), cards)


def test_a_reload_leaves_a_puzzle_as_it_was():
    def seen(player):
        return player.scene.game, player.scene.subtitle, player.sees.text

    def reloaded(player):
        return player.open(player.scene.link).pause()

    player = Player("puzzle=1100")
    before = seen(play_turn(player, plays_of(player, right=True)[-1]))
    assert seen(reloaded(player)) == before
    before = seen(miss(player.do(Do.RESET)))
    assert seen(reloaded(player)) == before and "−" in player.sees.text
    player = solve(Player("puzzle=1100"))
    before = seen(player)
    assert seen(reloaded(player))[1:] == before[1:] and "+80" in player.sees.text
    assert found(say.BAD_LINK, Player("puzzle=1100&tried=x").session.screen.shown.alert.text)


def test_a_reload_keeps_the_answer_that_show_me_marked():
    player = miss(Player("puzzle=1100"))
    player.do(call(player.study.reveal))
    before = player.scene.plan, player.sees.text
    player.reload()
    assert player.scene.plan and (player.scene.plan, player.sees.text) == before
    assert not Player("puzzle=1100&shown").scene.plan


def test_reset_starts_a_puzzle_again():
    player = Player("puzzle=1100")
    start = player.scene.game
    play_turn(player, plays_of(player, right=True)[-1]).do(Do.RESET)
    assert (player.scene.game, player.message.text) == (start, "")


def test_choosing_the_rules_of_puzzles_leaves_those_of_the_game(player):
    player.choose("rules", "classic").do(Open.PUZZLES)
    press(press(player, say.RULE_NAMES["hard"]), say.NEXT_PUZZLE)
    assert (player.scene.game.rules, player.session.chosen_rules) == (HARD, CLASSIC)


def test_it_says_so_when_no_missed_puzzle_is_left(player):
    missed = miss(player.do(Do.NEXT_PUZZLE(EASY))).study.task.puzzle
    player.clock.wait(days=1)
    press(solve(player.do(Do.PRACTISE_DUE)), say.NEXT)
    assert (player.message.text, player.study.task.puzzle) == (say.NONE_LEFT, missed)


def test_a_missed_slip_comes_back_tomorrow_though_its_answer_was_played_after_a_reload(player):
    game = Game(2, EASY).play(WIN[: WIN.index("d", 8) + 1])
    link = f"deal=2&practise=&moves={game.moves}"
    player.session.keep(replace(player.records, drills=Drills((Drill(game),))))
    player.do(Do.DRAW).open(link).play("d")
    assert not player.study.verdict.right
    answer = player.study.verdict.answer
    assert play_turn(player.open(link), answer).study.verdict.right
    player.do(Do.DONE).clock.wait(days=1)
    assert notice_new_day(player.session)
    assert player.message.text == say.WELCOME_TURN


def test_a_run_gets_harder_until_three_are_missed_and_keeps_the_best(player):
    press(player.do(Open.PUZZLES), say.PUZZLE_RUN)
    served = []
    for play in (solve, miss, *[solve] * 8, miss):
        served.append(play(player).study.task.puzzle)
        press(player.open(player.scene.link), say.NEXT)
    assert served[0].rating < 700 and served[-1].rating >= 1600
    assert len(set(served)) == len(served)
    assert say.LIVES_LEFT(1) in player.scene.subtitle
    assert say.RUN_IS_OVER in miss(player).scene.subtitle
    press(solve(player.do(Do.UNDO)), say.YOUR_RESULT)
    sent = press(player, say.COPY).effects.request.text
    assert say.SOLVED_IS.format(n=9) in sent and "🟩🟥🟩🟩🟩🟩🟩🟩🟩🟩🟥🟥" in sent
    solve(player.open(sent.partition("?")[2]))
    assert say.SOLVED_IS.format(n=1) in player.scene.subtitle
    assert (player.reload().records.best_run, rating(player)) == (9, 1000)
    assert player.another_device().take_in(player.export()).records.best_run == 9
