"""Help in a game: from the caddie, who can't see the stock's order, and the solver, who can."""

from typing import NamedTuple

from golf.analysis.choices import Choices
from golf.analysis.evidence import alternative
from golf.analysis.outlook import Outlook
from golf.analysis.sight import Sight
from golf.analysis.solver import last_winnable, winnable
from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.figures import closer_look
from golf.app.coach.memory import recall, solution
from golf.app.coach.reasons import Reason, advice, reason
from golf.app.kernel import wording
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session, call
from golf.app.model.dealing import best_possible
from golf.app.model.hand import Hand
from golf.app.model.marks import Mark
from golf.app.table.fair_play import warn_before_help
from golf.app.table.play import begun, rewind, undoable
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, Position

_REMOTE = 0.1
"""Below this chance of winning, the cards to expect say more than the chance does."""


class Hint(NamedTuple):
    moves: str
    what: str
    why: Reason
    other: str | None = None
    """The picks that Odds compares it with, or None if the outcome is certain and has no odds."""


def hint(session: Session) -> Work[None]:
    given = yield from _give(session)
    text = f"{given.what} {given.why.text}".strip()
    has_odds = given.other is not None
    _tell(
        session, given, Message(text, say.ODDS, call(hint_with_odds)) if has_odds else Message(text)
    )


def hint_with_odds(session: Session) -> Work[None]:
    given = yield from _give(session)
    figures = yield from odds_for(session.hand.game, given)
    text = f"{given.what} {figures or given.why.text}"
    has_both = figures and given.why.text
    _tell(session, given, Message(text, say.WHY, call(hint)) if has_both else Message(text))


def _give(session: Session) -> Work[Hint]:
    _own_game(session)
    if session.hand.over:
        raise GolfError(say.GAME_OVER)
    given = yield from hint_for(session.hand)
    _mark(session, Mark.HINT)
    return given


def _tell(session: Session, given: Hint, message: Message) -> None:
    session.screen.point_out(given.moves, given.why.cards)
    columns = (
        "" if given.moves == DRAW else say.COLUMNS_READ.format(cards=wording.listed(given.moves))
    )
    session.screen.tell(message, columns)


def hint_for(hand: Hand) -> Work[Hint]:
    game = hand.game
    # Once a peek has promised a win, hints follow the solver, since the caddie's play might lose.
    way = (yield from solution(game.position)) if Mark.SHOWN_WAY in hand.marks else None
    if way and not way.fewest_left:
        moves = way.moves.partition(DRAW)[0] or DRAW
        return Hint(moves, _only_play(game.position, moves), Reason(say.PEEK_SHOWS_WIN))
    return (yield from caddies_hint(game))


def caddies_hint(game: Game) -> Work[Hint]:
    (choices, picked), position = (yield from _this_turn(game)), game.position
    picks = (yield from choices.best(picked)).removeprefix(picked)
    moves, left = picks or DRAW, position.after(picks).cards_left
    if not left:
        return Hint(moves, _only_play(position, moves), Reason(say.CLEARS_THE_TABLE))
    if not position.stock:
        return Hint(moves, _only_play(position, moves), Reason(say.LEAVES_FEWEST(left)))
    other = alternative(position, picks)
    if other is None:
        return Hint(moves, say.NOTHING_BUT_DRAW, Reason(""), picks)
    return Hint(moves, advice(position, picks, other), reason(position, picks, other), other)


def odds_for(game: Game, given: Hint) -> Work[str]:
    if given.other is None:
        return ""
    (choices, picked), picks = (yield from _this_turn(game)), given.moves.strip(DRAW)
    outlooks = []
    for play in (picks, given.other):
        estimate = yield from choices.outlook(picked + play)
        outlook = yield from closer_look(game.position.after(play), estimate)
        outlooks.append(outlook)
    return odds_against(*outlooks)


def odds_against(best: Outlook, other: Outlook) -> str:
    """Give the figure for the best play, beside the other's if that is worse.

    An estimated chance of winning can be 20 points out, so only an exact one is given.
    """
    if best.is_exact and best.win_chance >= _REMOTE:
        ours, theirs = wording.percent(best.win_chance), wording.percent(other.win_chance)
        is_known = other.is_exact or not other.win_chance
        if is_known and other.win_chance < best.win_chance and ours != theirs:
            return say.CHANCE_AGAINST.format(chance=ours, other=theirs)
        return say.CHANCE_ALONE.format(chance=ours)
    ours, theirs = wording.tenths(best.strokes), wording.tenths(other.strokes)
    if other.strokes > best.strokes and ours != theirs:
        return say.CARDS_AGAINST.format(cards=ours, other=theirs)
    return say.CARDS_ALONE.format(cards=ours)


def _this_turn(game: Game) -> Work[tuple[Choices, str]]:
    """Return the choices of the turn under way, and the picks that have been made in it."""
    drawn = len(game.moves) - game.chain
    return (yield from recall(Sight.of(game.rewound(drawn).position))), game.moves[drawn:]


def check(session: Session) -> Work[None]:
    game = _own_game(session)
    if not game.position.cards_left:
        raise GolfError(say.ALREADY_WON)
    can_win = yield from winnable(game.position)
    best = 0 if can_win else (yield from best_possible(game.deal, game.rules))
    _mark(session, Mark.PEEK)
    if can_win:
        _mark(session, Mark.SHOWN_WAY)
        session.screen.tell(Message(say.STILL_WINNABLE))
    elif best:
        session.screen.tell(Message(say.NEVER_WINNABLE(best)))
    elif session.hand.no_undo:
        session.screen.tell(Message(say.NO_LONGER_WINNABLE))
    else:
        session.screen.tell(Message(say.NO_LONGER_WINNABLE, say.TAKE_ME_BACK, call(take_back)))


def take_back(session: Session) -> Work[None]:
    _own_game(session)
    game = undoable(session).game
    count = yield from last_winnable(game)
    if count is None or count == len(game.moves):
        yield from check(session)
        return
    earlier = game.rewound(count)
    picks = (yield from solution(earlier.position)).moves.partition(DRAW)[0]
    rewind(session, session.hand.marked(Mark.PEEK, Mark.SHOWN_WAY), count)
    session.screen.point_out(picks or DRAW)
    losing, winning = (
        wording.chain_name(earlier.position, moves[:1].strip(DRAW))
        for moves in (game.moves[count:], picks)
    )
    text = say.TAKEN_BACK(len(game.moves) - count, losing=losing, winning=winning)
    session.screen.tell(Message(text), wording.state(earlier))


def _only_play(position: Position, moves: str) -> str:
    return (
        say.DO_DRAW if moves == DRAW else say.TAKE.format(cards=wording.chain_name(position, moves))
    )


def _own_game(session: Session) -> Game:
    if session.screen.shown.study:
        raise GolfError(say.NO_HELP_HERE)
    warn_before_help(session)
    return session.hand.game


def _mark(session: Session, mark: Mark) -> None:
    """Help is marked only while the game is still in play."""
    if not session.hand.over:
        session.keep_hand(begun(session, session.hand).marked(mark))
