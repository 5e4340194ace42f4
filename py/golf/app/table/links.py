"""Writing and reading the links to a deal, a round, a date and a game on show."""

from typing import NamedTuple

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.contest import Contest
from golf.app.model.dealing import HOLES
from golf.app.model.marks import HELP, Marks
from golf.app.model.typed import parse_deal
from golf.app.quoting import quoted
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import Rules

Query = dict[str, str]
"""A link's values by their names. Its fragment is under "#", and all from its `?` on under "?"."""


class Watch(NamedTuple):
    game: Game
    step: int | None = None
    review: bool = False
    tried: str | None = None
    """The moves of a try-out from that step of the review."""


def deal_link(game: Game) -> str:
    return f"?deal={game.deal}&rules={game.rules.name}"


def contest_link(contest: Contest) -> str:
    if not contest.is_round:
        return deal_link(Game(contest.number, contest.rules))
    holes = f"&holes={contest.holes}" if contest.holes != HOLES else ""
    return f"?course={contest.number}&rules={contest.rules.name}{holes}"


def watch_link(watch: Watch) -> str:
    review = "&review" if watch.review else ""
    review += "" if watch.tried is None else f"&tried={watch.tried}"
    step = "" if watch.step is None else f"&step={watch.step}"
    return f"{deal_link(watch.game)}&moves={watch.game.moves}{step}{review}"


def linked_watch(query: Query, rules: Rules) -> Watch:
    if "deal" not in query:
        raise BadInputError(say.LINK_MOVES_ALONE)
    game = replayed(Game(parse_deal(query["deal"]), rules), query["moves"])
    step = query.get("step", "")[:3]
    return Watch(
        game, int(step) if step.isdecimal() else None, "review" in query, query.get("tried")
    )


def linked_help(text: str) -> Marks:
    return frozenset(mark for mark in HELP if mark in text)


def replayed(game: Game, moves: str) -> Game:
    """The game after a link's moves."""
    for number, move in enumerate(moves.strip().lower(), 1):
        if move not in game.position.legal_moves:
            is_move = move in PICKS + DRAW
            why = (
                wording.why_not(game.position, move)
                if is_move
                else say.NOT_A_MOVE.format(text=quoted(move))
            )
            raise BadInputError(say.LINK_BAD_MOVE.format(number=number, why=why))
        game = game.play(move)
    return game
