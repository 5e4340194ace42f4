"""Whatever is said for one play over another is true of the table, and marks its cards."""

import re
from dataclasses import replace
from itertools import islice, permutations
from random import Random

import golf
from bench.claims import CARD, is_true_of_a_turn
from bench.sentences import cards_of
from golf.analysis.plays import chains
from golf.app import phrases as say
from golf.app.coach.reasons import advice, explained, reason
from golf.engine.game import Game
from golf.engine.rules import HARD, RULES
from tests.actions import Do
from tests.support import Player, found

REASONS = {phrase for name, phrase in vars(say).items() if name.startswith("WHY_")}


def pairs_of_plays():
    """From games that are played by chance, in every rule set. Either play may be the better."""
    dice = Random(5)
    for number in range(1, 46):
        game = Game(number, [*RULES.values()][number % 3])
        while legal := (position := game.position).legal_moves:
            plays = {position.after(picks).columns: picks for picks, _ in chains(position)}
            pairs = [
                (better, other)
                for better, other in permutations(plays.values(), 2)
                if position.stock or len(better) > len(other)
            ]
            for pair in dice.sample(pairs, min(len(pairs), 4)):
                yield game, *pair
            game = game.play(dice.choice(legal[:-1] or legal))


def test_every_reason_is_true_of_the_table_and_marks_the_cards_that_it_names():
    heard = set()
    for game, better, other in pairs_of_plays():
        start = cards_of(golf.deal(game.deal, game.rules.name).play(game.moves))
        text = explained(game.position, better, other).text
        assert is_true_of_a_turn(text, start, better, other), text
        assert not any(maxim.name in text for maxim in say.HABITS.values())
        why = reason(game.position, better, other)
        assert why.cards or why.text == say.WHY_SEARCHED
        assert set(re.findall(CARD, why.text)) <= {f"the {card.name}" for card in why.cards}
        heard |= {phrase for phrase in REASONS if found(phrase, text)}
    assert heard == REASONS


def test_no_reason_is_to_wait_for_cards_that_could_be_taken_now():
    waits = 0
    for game, better, other in pairs_of_plays():
        why = reason(game.position, better, other)
        if found(say.WHY_READIES, why.text) or found(say.WHY_COVERS, why.text):
            waits += 1
            assert not set(why.cards) <= set(game.position.after(other).waste)
            assert len(better) + len(why.cards) > len(other)
    assert waits > 50


def test_the_order_of_the_stock_changes_no_reason():
    for game, better, other in islice(pairs_of_plays(), 500):
        reordered = replace(game.position, stock=game.position.stock[::-1])
        assert reason(reordered, better, other) == reason(game.position, better, other)


def test_no_card_is_saved_for_one_that_is_buried_out_of_reach():
    player = Player("deal=8&rules=hard").play("dd4ddd5445d4dd2571525dd6362726174ddd")
    assert "4 of clubs" not in player.do(Do.HINT).said


def test_a_saved_card_can_be_followed_and_digging_never_leaves_the_taller_column():
    saves = digs = 0
    for game, better, other in pairs_of_plays():
        position = game.position
        why = reason(position, better, other)
        if found(say.WHY_SAVES, why.text):
            saves += 1
            for column in position.columns:
                rows = [column.index(card) for card in why.cards if card in column]
                assert len(rows) < 2 or rows[0] - rows[1] == 1
        if found(say.WHY_DIGS, why.text):
            digs += 1
            ours, theirs = (sorted(map(len, position.after(p).columns)) for p in (better, other))
            assert ours[::-1] <= theirs[::-1]
    assert min(saves, digs) > 20


def test_no_card_is_saved_for_a_rank_that_the_other_play_takes_with_it():
    for game, better, other in pairs_of_plays():
        why = reason(game.position, better, other)
        if found(say.WHY_SAVES, why.text):
            ours, theirs = (set(game.position.after(picks).waste) for picks in (better, other))
            assert why.cards[1].rank not in {card.rank for card in theirs - ours}


def test_every_way_of_naming_two_plays_is_heard():
    said = [advice(game.position, better, other) for game, better, other in pairs_of_plays()]
    for phrase in (say.STOP_SHORT, say.GO_ON_RATHER, say.SUIT_RATHER, say.FORK_RATHER):
        assert any(found(phrase, text) for text in said), phrase


def test_a_long_chain_is_spelt_out_so_that_it_can_be_followed():
    position = Game(837894, HARD, "2134613dddd1ddd5d37d2d12dd").position
    longest = max((chain.picks for chain in chains(position)), key=len)
    assert advice(position, "", longest).count("–") == len(longest) - 1 > 10


def test_two_long_chains_are_told_apart_where_they_part():
    said = Player("deal=29").play("36ddd3447dddd").do(Do.HINT).said
    assert said.startswith(
        "I’d take 2–A–2–3–2–A–K–Q–J–10, "
        "and finish with the jack of clubs rather than with the 9 of diamonds."
    )
