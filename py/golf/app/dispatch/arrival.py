"""Opening the page: the link in its address, and the moves that were made before Python."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from golf.analysis.work import Work, finish
from golf.app import phrases as say
from golf.app.dispatch.runner import attempt, is_time_for_the_daily, settle
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, imported
from golf.app.kernel.jobs import Job, Lane
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.model.hand import Hand
from golf.app.model.log import results
from golf.app.model.openings import OPENING_DEALS, opening_hand
from golf.app.model.typed import parse_rule_set
from golf.app.storage.visits import VISITED, note_visit
from golf.app.table import deals, play
from golf.app.table.links import Query, Watch, linked_help, linked_watch, replayed, tidied
from golf.app.ways import WAYS
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import EASY


class EarlyGame(NamedTuple):
    """What was played on the table while Python was loading."""

    query: Query
    """The query of the address that it was played at."""
    found: Game
    """The game as the table showed it."""
    moves: str
    since: int = 0
    """The save's latest stamp before it was played."""

    @property
    def goal(self) -> str:
        return self.found.moves + self.moves

    def in_step(self, hand: Hand) -> bool:
        """Whether the hand is this game, with none, some or all of the early moves made."""
        moves = hand.game.moves
        behind = moves.startswith(self.found.moves) and self.goal.startswith(moves)
        ahead = not hand.over and (moves + hand.undone).startswith(self.goal)
        return hand.game.rewound(0) == self.found.rewound(0) and (behind or ahead)


class Carried(NamedTuple):
    """A copy that has come with the page, from a frame or from a page that couldn't save."""

    copy: str
    is_ours: bool
    """Whether a page of the game sent it, and not someone's link."""


_STUDIES = {
    "puzzle": "puzzles.play:follow_puzzle",
    "lesson": "tour.lesson:follow_lesson",
    "practise": "puzzles.practice:follow_practice",
}
"""The names in a query that lead to a position to solve."""


def arrive(
    session: Session, query: Query, early: Sequence[EarlyGame] = (), carried: Carried | None = None
) -> Work[None]:
    """Everything is opened before anything is shown, so that the table doesn't change twice."""
    followed, last_here = None, _last_here(session)
    for each in early:
        if _already_logged(session, each):
            continue
        if each.query != followed:
            yield from _follow(session, each.query)
        _catch_up(session, each)
        followed = each.query
    if carried:
        from golf.app.transfer.carrying import take_over  # spares the start

        yield from take_over(session, carried.copy, is_ours=carried.is_ours)
    if query != followed:
        yield from _follow(session, query)
    if any(each.moves for each in early):
        # Those moves were announced as they were made.
        session.screen.speak_only(wording.state(session.hand.game))
    if session.site.framed:
        # A dialog that opened unasked would take the focus from the page around the frame.
        session.screen.close()
    # Someone who follows a link already has a thing to do.
    is_new_day = "" < last_here < session.today.isoformat() and not (query or carried)
    if is_new_day and is_time_for_the_daily(session) and not any(each.moves for each in early):
        yield from imported(Do.TODAY.target)(session) or ()
    session.jobs.start(Lane.WELCOME, _welcome(session, is_new_day))
    settle(session)


def open_pasted(session: Session, link: str) -> Work[None]:
    from urllib.parse import parse_qsl  # spares the start

    address, _, fragment = link.partition("#")
    query = dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))
    return _follow(session, query | {"#": fragment, "?": link[link.index("?") :]})


def _last_here(session: Session) -> str:
    """In ISO form, or nothing for a newcomer."""
    stamp = min(session.records.stamp, session.clock.now())
    played = session.clock.date_at(stamp).isoformat() if stamp else ""
    return session.storage.get(VISITED) or played


def _welcome(session: Session, is_new_day: bool) -> Work[None]:
    """After the start."""
    yield
    if not session.keeper.store.too_new:
        note_visit(session.storage, session.today)
        if is_new_day:
            imported("menu.welcome:welcome")(session)


def _follow(session: Session, given: Query) -> Work[None]:
    """Names that aren't ours are ignored: apps add their own to shared links."""
    query, before = tidied(given), session.records
    try:
        rules = parse_rule_set(query["rules"]) if "rules" in query else None
        named = [each for each in WAYS if each.link in query]
        places = [each.link for each in named if each.link != "board"]
        places += (name for name in _STUDIES if name in query and name != "practise")
        if len(places) > 1:
            raise BadInputError(say.LINK_TWO_THINGS.format(one=places[0], other=places[1]))
        if study := next((name for name in _STUDIES if name in query), None):
            imported(_STUDIES[study])(session, query, rules)
            return
        if "moves" in query:
            watch = linked_watch(query, rules or EASY)
            attempt(session, Lane.ASKED, lambda: _watch(session, watch))
            return
        is_carried = bool(places) and "played" in query
        way = (named or WAYS[:1])[-1].way
        yield from way.follow(session, query, rules or (EASY if is_carried else None)) or ()
        if is_carried:
            _carry_on(session, query)
        if places:
            # A friend's link stays in the address, for someone who moves on to another browser.
            session.linked = session.hand.game, given.get("?", "") if "board" in query else ""
    except BadInputError as error:
        session.keep(before)
        session.screen.clear_message()
        session.screen.speak_only("")
        session.screen.warn(Message(say.BAD_LINK.format(why=error)))


def _carry_on(session: Session, query: Query) -> None:
    """Make the moves of a game that has come from a frame. A link never finishes one."""
    game = replayed(session.hand.game.rewound(0), query["played"])
    if not game.position.legal_moves:
        raise BadInputError(say.GAME_OVER)
    _catch_up(session, EarlyGame({}, game.rewound(0), game.moves))
    if "noundo" in query:
        session.keep_hand(replace(session.hand, no_undo=True))
    if marks := linked_help(query.get("with", "")):
        session.keep_hand(play.begun(session, session.hand).marked(*marks))


def _watch(session: Session, link: Watch) -> Job:
    if link.review or link.step:
        session.keep(session.records.having_watched(link.game.deal))
    if link.review:
        from golf.app.coach.review import open_review  # spares the start

        return open_review(session, link.game, link.step, link.tried)
    from golf.app.coach.watching import watch_shared  # spares the start

    watch_shared(session, link.game, link.step or 0)
    return None


def _already_logged(session: Session, early: EarlyGame) -> bool:
    """Whether another tab has made these moves, and has gone on to the game's end."""
    in_hand = any(map(early.in_step, session.records.hands))
    if in_hand or not session.keeper.has_played(early.found.deal):
        return False
    # A second go may begin just as the first did. So from a fresh deal, all the moves must match.
    return any(
        result.ended
        and result.stamp > early.since
        and result.game.rewound(len(early.found.moves)) == early.found
        and (
            result.moves.startswith(early.goal) if early.found.moves else result.moves == early.goal
        )
        for result in results(finish(session.keeper.read_log()))
    )


def _catch_up(session: Session, early: EarlyGame) -> None:
    """Make the early moves through the engine, but none that another tab has already made."""
    if not early.moves and (session.records.stamp or session.hand.begun):
        return
    hand = next(filter(early.in_step, session.records.hands), None)
    if hand is not session.hand:
        deals.switch(session, hand or _dealt_early(session, early.found.rewound(0)))
    done = session.hand.game.moves
    if hand and not done.startswith(early.found.moves):
        # Another tab has made them, and has undone them since.
        return
    for move in early.goal[len(done) :]:
        if move not in session.hand.game.position.legal_moves:
            break
        play.move(session, move)


def _dealt_early(session: Session, start: Game) -> Hand:
    hand = deals.asked_for(session, start.deal, start.rules)
    if start.deal in OPENING_DEALS[start.rules.name]:
        return replace(opening_hand(start.deal, start.rules), marks=hand.marks)
    if session.hand.game.rewound(0) == start:
        # The game on the table went another way, so this is a second try for the same stakes.
        return hand.for_the_stakes_of(session.hand)
    return hand
