"""Games played at random, for property tests."""

from hypothesis import strategies as st

from golf.engine.deals import LAST_DEAL
from golf.engine.game import Game
from golf.engine.rules import RULES


@st.composite
def games(draw):
    game = Game(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(list(RULES.values()))))
    for choice in draw(st.lists(st.integers(0, 7), min_size=10, max_size=51)):
        if moves := game.position.legal_moves:
            game = game.play(moves[choice % len(moves)])
    return game
