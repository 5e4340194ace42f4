"""What all links share, and those that lead to a deal or to a game on show."""

import re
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

_NUMBER = r"[\s#]*\d+(?:\W\d{3}(?!\d))*(?![.,]?\d)"
_VALUES = {"deal": _NUMBER, "course": _NUMBER, "puzzle": _NUMBER, "board": r"[0-9A-Za-z.]*"}
_WORD = r"\s*[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*"
_LINK = re.compile(r"https?://[^\s?]*\?\S*\b(?:deal|daily|course|puzzle)\b\S*", re.IGNORECASE)


class Watch(NamedTuple):
    game: Game
    step: int | None = None
    review: bool = False
    tried: str | None = None
    """The moves of a try-out from that step of the review."""


def tidied(query: Query) -> Query:
    """Each value as far as it makes sense, since mail and chats stick things to a link's end.

    The fragment comes under the name "#", and the whole link from its `?` on under "?".
    """
    found, fragment = {}, query.get("#", "")
    for given, text in query.items():
        # Mail turns `&` into `&amp;`, sometimes twice.
        name, junk = re.split(r"(?![a-z])", given.lower().replace("amp;", "").strip(), maxsplit=1)
        found[name] = "" if "?" in junk else text
        # Some apps escape the `#`.
        fragment = fragment or (text.partition("#")[2] if name == "rules" else "")
    if "against" in found or (fragment[:1] == "b" and found.keys() & {"deal", "course"}):
        found["board"] = fragment[1:]
    return {name: _sensible(name, text) for name, text in found.items() if name}


def _sensible(name: str, text: str) -> str:
    if name == "by":
        return re.split(r"\?\w+=", text)[0]
    start = re.match(_VALUES.get(name, _WORD) + "(?![0-9A-Za-z])", text)
    return start[0] if start else text if re.search("[0-9A-Za-z]", text) else ""


def link_in(text: str) -> str | None:
    """A link to the game, in text that someone has pasted, unless that holds a copy."""
    found = _LINK.search(text) if len(text) < 10_000 and "[end]" not in text else None
    return found[0] if found else None


def deal_link(game: Game) -> str:
    return f"?deal={game.deal}&rules={game.rules.name}"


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
