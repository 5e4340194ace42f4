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
from golf.app.coach.reasons import explained, reason
from golf.engine.game import Game
from golf.engine.rules import RULES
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
            pairs = list(permutations(plays.values(), 2))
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
        assert why.cards
        assert set(re.findall(CARD, why.text)) <= {f"the {card.name}" for card in why.cards}
        heard |= {phrase for phrase in REASONS if found(phrase, text)}
    assert heard == REASONS


def test_no_reason_is_to_wait_for_cards_that_could_be_taken_now():
    waits = 0
    for game, better, other in pairs_of_plays():
        why = reason(game.position, better, other)
        if found(say.WHY_READIES, why.text) and not found(say.WHY_COVERS, why.text):
            waits += 1
            assert not set(why.cards) <= set(game.position.after(other).waste)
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
            ours, theirs = (max(map(len, position.after(p).columns)) for p in (better, other))
            assert ours <= theirs
    assert min(saves, digs) > 20
