"""Which link opens what. docs/interface.md lists the links that are public."""

import re
from collections.abc import Callable
from dataclasses import replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.dispatch.early_moves import EarlyGame, catch_up
from golf.app.kernel.commands import Action, Command
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.typed import parse_rule_set
from golf.app.modes import MODES
from golf.app.table import deals, play
from golf.app.table.links import Query, linked_help, linked_watch, replayed
from golf.engine.errors import BadInputError
from golf.engine.rules import EASY, Rules

Follow = Callable[[Session, Query, Rules | None], Job]
"""Opens a link. A bad one raises BadInputError."""


def _follow_puzzle(session: Session, query: Query, rules: Rules | None) -> Job:
    from golf.app.puzzles.play import follow_puzzle  # spares the start

    return follow_puzzle(session, query, rules)


def _follow_practice(session: Session, query: Query, rules: Rules | None) -> None:
    from golf.app.puzzles.practice import follow_practice  # spares the start

    follow_practice(session, query, rules)


def _follow_moves(session: Session, query: Query, rules: Rules | None) -> None:
    link = linked_watch(query, rules or EASY)
    if link.review or link.step:
        session.keep(session.records.having_watched(link.game.deal))
    if link.review:
        from golf.app.coach.review import open_review  # spares the start

        # Grading can take seconds, so the page starts without waiting for it.
        session.jobs.start(Lane.ASKED, open_review(session, link.game, link.step, link.tried))
    else:
        from golf.app.coach.watching import watch_shared  # spares the start

        watch_shared(session, link.game, link.step or 0)


def _follow_friends(session: Session, query: Query, rules: Rules | None) -> Job:
    from golf.app.invitations.opening import follow_leaderboard  # spares the start

    # Someone else's game was played in its own rules, whatever ours are.
    return follow_leaderboard(session, query, rules or EASY)


_PLACES: dict[str, Follow] = {
    "deal": deals.follow_deal,
    **{mode.link_name: mode.follow for mode in MODES},
    "puzzle": _follow_puzzle,
}
"""The names that say what is to be played. A link may have only one of them."""
_LINKS: dict[str, Follow] = {
    "practise": _follow_practice,
    "moves": _follow_moves,
    "board": _follow_friends,
    **_PLACES,
    "run": _follow_puzzle,
}
"""The first of these names that a link has decides what it opens."""

_NUMBER = r"[\s#]*\d+(?:\W\d{3}(?!\d))*(?![.,]?\d)"
_DATE = r"\s*\d{4}-\d\d-\d\d"
_WORD = r"\s*[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*"
_PACKED = r"[0-9A-Za-z.]*"
_LINK = rf"(?i)https?://[^\s?]*\?\S*\b(?:{'|'.join(_PLACES)}|run)\b\S*"


def follow_link(session: Session, given: Query) -> Work[None]:
    """Names that aren't ours are ignored, since apps add their own to shared links."""
    query, before = tidied(given), session.records
    try:
        rules = parse_rule_set(query["rules"]) if "rules" in query else None
        places = [name for name in _PLACES if name in query]
        if len(places) > 1:
            raise BadInputError(say.LINK_TWO_THINGS.format(one=places[0], other=places[1]))
        name = next((name for name in _LINKS if name in query), None)
        if name is None:
            yield from (rules and deals.follow_rules(session, rules)) or ()
            return
        is_carried = "played" in query
        yield from _LINKS[name](session, query, rules or (EASY if is_carried else None)) or ()
        if name in ("practise", "moves", "puzzle", "run"):
            # These stand in front of the player's game, and leave it as it is.
            return
        if is_carried:
            _carry_on(session, query)
        # A friend's link stays in the address, for someone who moves on to another browser.
        session.linked = session.hand.game, given.get("?", "") if name == "board" else ""
    except BadInputError as error:
        session.keep(before)
        session.screen.clear_message()
        session.screen.speak_only("")
        session.screen.warn(Message(say.BAD_LINK.format(why=error)))


def link_in(text: str) -> str | None:
    """Find a link to the game in text that someone has pasted, unless that text holds a copy."""
    found = re.search(_LINK, text) if len(text) < 10_000 and "[end]" not in text else None
    return found[0] if found else None


def open_pasted(session: Session, link: str) -> Work[None]:
    from urllib.parse import parse_qsl  # spares the start

    address, _, fragment = link.partition("#")
    query = dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))
    return follow_link(session, query | {"#": fragment, "?": link[link.index("?") :]})


def command_for(action: Action, text: str = "") -> Command:
    """Return what a control does with its text. A link to the game opens from any field."""
    if isinstance(action, Command):
        return action
    return call(open_pasted, link) if (link := link_in(text)) else action(text)


def tidied(query: Query) -> Query:
    """Read each value as far as it makes sense, since chats stick things to a link's end."""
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
    form = _PACKED if name == "board" else f"{_DATE}|{_NUMBER}" if name in _PLACES else _WORD
    start = re.match(f"(?:{form})(?![0-9A-Za-z])", text)
    return start[0] if start else text if re.search("[0-9A-Za-z]", text) else ""


def _carry_on(session: Session, query: Query) -> None:
    """Make the moves of a game that has come from a frame. A link never finishes one."""
    game = replayed(session.hand.game.rewound(0), query["played"])
    if not game.position.legal_moves:
        raise BadInputError(say.GAME_OVER)
    catch_up(session, EarlyGame({}, game.rewound(0), game.moves))
    if "noundo" in query:
        session.keep_hand(replace(session.hand, no_undo=True))
    if marks := linked_help(query.get("with", "")):
        session.keep_hand(play.begun(session, session.hand).marked(*marks))
