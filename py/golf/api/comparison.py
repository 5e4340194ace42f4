"""Scoring a programmer's own strategy beside the caddie, or beside all the players."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce

from golf.api.game import Game, deal
from golf.api.players import PLAYERS, Strategy, play_out
from golf.api.score import Score
from golf.engine.errors import BadInputError


@dataclass(frozen=True)
class Comparison:
    """A strategy's results and the caddie's, on the same deals."""

    strategy: Score
    caddie: Score
    behind: float
    """The strategy's mean strokes less the caddie's."""
    behind_error: float
    """One standard error, from the difference on each deal."""

    def __str__(self) -> str:
        return (
            f"Strategy: {self.strategy.summary()}\n"
            f"Caddie: {self.caddie.summary()}\n"
            f"The strategy is {abs(self.behind):.2f} ± {self.behind_error:.2f} strokes a deal "
            f"{'ahead' if self.behind < 0 else 'behind'}."
        )


def compare(strategy: Strategy | str, deals: Iterable[int], rules: str = "easy") -> Comparison:
    """Play each of these deals twice: by the strategy, and by the caddie.

    The strategy is called with a Table until the game ends, and returns its next move or moves.
    """
    own = caddie = gap = Score()
    for game in _dealt(deals, rules):
        strokes, caddies_strokes = play_out(game, strategy).strokes, play_out(game).strokes
        own, caddie = own.plus(strokes), caddie.plus(caddies_strokes)
        gap = gap.plus(strokes - caddies_strokes)
    return Comparison(own, caddie, gap.mean_strokes, gap.mean_strokes_error)


@dataclass(frozen=True, repr=False)
class Ladder:
    """A strategy's results and those of each of PLAYERS, on the same deals."""

    strategy: Score
    players: dict[str, Score]
    games: tuple[Game, ...]
    """The strategy's, played to their ends."""

    def __repr__(self) -> str:
        scores = self.players | {"YOURS": self.strategy}
        ranked = sorted(scores.items(), key=lambda pair: pair[1].mean_strokes)
        return "\n".join(f"{name:9}{score.summary()}" for name, score in ranked)


def ladder(strategy: Strategy | str, deals: Iterable[int], rules: str = "easy") -> Ladder:
    """Play each of these deals by the strategy, and by every one of PLAYERS."""
    starts = list(_dealt(deals, rules))
    games = tuple(play_out(start, strategy) for start in starts)
    players = {name: _score(play_out(start, name) for start in starts) for name in PLAYERS}
    return Ladder(_score(games), players, games)


def _score(games: Iterable[Game]) -> Score:
    return reduce(Score.plus, (game.strokes for game in games), Score())


def _dealt(deals: Iterable[int], rules: str) -> Iterator[Game]:
    if not isinstance(deals, Iterable) or isinstance(deals, str):
        raise BadInputError("Give the deals’ numbers as a range or a list, such as range(1, 101).")
    game = None
    for number in deals:
        if number is None:
            raise BadInputError("A deal’s number is a whole number, not None.")
        yield (game := deal(number, rules))
    if game is None:
        raise BadInputError("There are no deals to play.")
