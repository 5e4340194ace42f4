"""What all links share, and those that lead to a deal or to a game on show."""

from typing import NamedTuple

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.marks import HELP, Marks
from golf.app.model.typed import parse_deal
from golf.app.quoting import quoted
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import Rules

Query = dict[str, str]

# What a sentence leaves stuck to the end of a link.
PUNCTUATION = ".,;:!?)]}>\"'’”»…。、،؟ "


class Watch(NamedTuple):
    game: Game
    step: int = 0
    review: bool = False
    tried: str | None = None
    """The moves of a try-out from that step of the review."""


def tidied(query: Query) -> Query:
    """Without what mail and chats add. Mail turns `&` into `&amp;`, sometimes twice."""
    given = {name.lower().replace("amp;", "").strip(PUNCTUATION): v for name, v in query.items()}
    # A name is taken as it stands.
    return {
        name: text if name == "by" else text.rstrip(PUNCTUATION) for name, text in given.items()
    }


def deal_link(game: Game) -> str:
    return f"?deal={game.deal}&rules={game.rules.name}"


def watch_link(watch: Watch) -> str:
    review = "&review" if watch.review else ""
    review += "" if watch.tried is None else f"&tried={watch.tried}"
    return f"{deal_link(watch.game)}&moves={watch.game.moves}&step={watch.step}{review}"


def linked_watch(query: Query, rules: Rules) -> Watch:
    if "deal" not in query:
        raise BadInputError(say.LINK_MOVES_ALONE)
    game = replayed(Game(parse_deal(query["deal"]), rules), query["moves"])
    step = query.get("step", "")[:3]
    return Watch(game, int(step) if step.isdecimal() else 0, "review" in query, query.get("tried"))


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
