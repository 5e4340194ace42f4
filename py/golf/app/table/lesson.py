"""The first game teaches the goal, the pick, the draw and the chain, each as it comes up.

js/early/lesson.js gives the same lesson until Python has started.
"""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.engine.cards import ACE, KING
from golf.engine.game import Game
from golf.engine.position import DRAW

PICKS_TO_LEARN = 8


def lesson(game: Game) -> str:
    position = game.position
    top = position.waste[-1].rank
    at_an_end = top in (ACE, KING)
    if at_an_end and len(game.rules.ranks_on(top)) == 1 and position.picks:
        phrase = say.LESSON_NO_WRAP
    elif not game.moves:
        phrase = say.LESSON_GOAL if position.picks else say.LESSON_GOAL_DRAW
    elif not position.picks:
        phrase = say.LESSON_DRAW
    elif at_an_end:
        phrase = say.LESSON_WRAP
    elif game.chain > 1:
        phrase = say.LESSON_CHAIN
    else:
        phrase = say.LESSON_PICK
    return phrase.format(rank=wording.the_rank(top), chain=game.chain)


def has_learnt(game: Game) -> bool:
    picks = len(game.moves.replace(DRAW, ""))
    return DRAW in game.moves and picks >= PICKS_TO_LEARN and game.longest_chain > 1
