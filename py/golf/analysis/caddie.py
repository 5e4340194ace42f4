"""Advice from what a player can know. The caddie never sees the order of the stock."""

from dataclasses import astuple, dataclass

from golf.analysis.chains import CLEARED, Tableau, cards_left
from golf.analysis.choices import Choices, Recall
from golf.analysis.opponents import LADDER
from golf.analysis.sight import Sight
from golf.analysis.work import Work
from golf.engine.position import DRAW, Position


@dataclass(frozen=True)
class Advice:
    moves: str
    """A chain of picks, or one draw. Empty only when the game is over."""
    reason: str
    win_chance: float
    """From 0 to 1, for a player who takes this advice and the rest of the caddie's."""
    expected_strokes: float
    is_exact: bool


def advise(sight: Sight) -> Work[Advice]:
    """The caddie's next moves, its reason, and the outlook after them."""
    choices = yield from Choices.of(sight)
    picks = yield from choices.best()
    outlook = yield from choices.outlook(picks)
    can_draw = any(sight.in_stock) and any(sight.columns)
    moves = picks or (DRAW if can_draw else "")
    return Advice(moves, _reason(choices, moves), *astuple(outlook))


def play_out(position: Position, recall: Recall = Choices.of) -> Work[str]:
    """The caddie's moves from here to the end of the game."""
    return LADDER["caddie"].play_out(position, recall)


def _reason(choices: Choices, moves: str) -> str:
    if not moves:
        return "The game is over."
    if moves != DRAW:
        return _why_this_chain(choices, moves)
    if choices.chains.picks(*choices.after("")):
        return "What fits now is worth more later."
    return "No card fits."


def _why_this_chain(choices: Choices, picks: str) -> str:
    chains, sight, stock = choices.chains, choices.sight, choices.sight.stock
    end, last_rank = choices.after(picks)

    def useful_draws(tableau: Tableau) -> int:
        return sum(bool(chains.picks(tableau, rank)) for rank in stock)

    stops = chains.stops(chains.start, sight.waste)
    fewest = min(map(cards_left, stops))
    rivals = [stop for stop in stops if cards_left(stop) == fewest and stop != end]
    if end == CLEARED:
        return "This clears the table."
    if not stock:
        return "No draws are left, so take all you can."
    if chains.picks(end, last_rank):
        return "Stop there: the rest is worth more later."
    if not rivals:
        return "It’s the only card that fits." if len(stops) == 2 else "It’s the longest chain."
    opens_more = useful_draws(end) > max(map(useful_draws, rivals))
    if cards_left(end) > fewest:
        gain = "more draws will fit" if opens_more else "it leaves better odds"
        return f"Not the longest, but {gain}."
    if opens_more:
        return "No chain is longer, and more draws will fit."
    return "No chain is longer, and it has the best odds."
