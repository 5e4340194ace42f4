"""The early table deals, plays and teaches as the engine does."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from golf.app import phrases
from golf.app.kernel.wording import the_rank
from golf.app.table.lesson import has_learnt, lesson
from golf.engine.deals import LAST_DEAL, shuffled
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.support import WIN


def plain(game):
    return {"deal": game.deal, "rules": game.rules.name, "moves": game.moves}


@st.composite
def finished_games(draw):
    game = Game(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(list(RULES.values()))))
    dice = draw(st.randoms(use_true_random=True))
    while legal := game.position.legal_moves:
        game = game.play(dice.choice(game.position.picks * 3 + legal))
    return game


@settings(max_examples=60)
@given(finished_games())
@example(Game(2, EASY, WIN))
@example(Game(LAST_DEAL, EASY, "d" * 16))
def test_every_position_has_the_engines_cards_moves_and_lesson(script, whole):
    deck = shuffled(whole.deal)
    assert script("shuffled", whole.deal) == list(map(str, deck))
    for game in map(whole.rewound, range(len(whole.moves) + 1)):
        position, piles = game.position, script("pilesAfter", game.moves)
        columns = tuple(tuple(deck[n] for n in column) for column in piles["columns"])
        assert (columns, tuple(deck[n] for n in piles["waste"])) == (
            position.columns,
            position.waste,
        )
        counts = len(position.stock), position.cards_left, game.chain
        assert (piles["stock"], piles["left"], piles["chain"]) == counts
        assert script("legalMoves", plain(game)) == position.legal_moves

        name = script("lessonOf", plain(game))
        blanks = {"rank": the_rank(position.waste[-1].rank), "chain": game.chain}
        taught = lesson(game) if position.legal_moves and not has_learnt(game) else None
        assert (name and getattr(phrases, name).format(**blanks)) == taught


@pytest.mark.parametrize(
    "damage",
    [
        {"deal": 0},
        {"deal": LAST_DEAL + 1},
        {"deal": "2"},
        {"rules": "constructor"},
        {"moves": None},
        {"moves": "1"},
        {"moves": "d" * 17},
    ],
    ids=str,
)
def test_a_damaged_game_is_not_taken_for_a_real_one(script, damage):
    game = plain(Game(2, EASY, WIN))
    assert (script("isLegalGame", game), script("isLegalGame", game | damage)) == (True, False)
