"""The obvious play, which the caddie's is set beside. Nothing here uses the stock's order."""

from golf.analysis.plays import chains, layout_after
from golf.engine.position import Position


def obvious_chain(position: Position) -> str:
    """Find the longest chain, and the leftmost of equals. It is empty when no card fits."""
    return max((chain.picks for chain in chains(position)), key=len)


def alternative(position: Position, best: str) -> str | None:
    """Find the play that a player would most likely make instead of `best`.

    That is the longest chain that runs until no card fits and leaves another tableau. Failing
    that it is "", for drawing at once. None means that there is no choice.
    """
    layout = layout_after(position, best)
    whole = [chain.picks for chain in chains(position) if chain.runs_out and chain.picks]
    plays = sorted(whole, key=len, reverse=True) + ([""] if position.stock else [])
    return next((play for play in plays if layout_after(position, play) != layout), None)
