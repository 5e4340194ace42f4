"""A game is its deal, its rule set and its moves. Everything else comes from replaying them."""

from dataclasses import dataclass
from functools import lru_cache

from golf.engine.deals import deal
from golf.engine.position import DRAW, Position
from golf.engine.rules import Rules


@dataclass(frozen=True)
class Game:
    deal: int
    rules: Rules
    moves: str = ""

    @property
    def position(self) -> Position:
        return _replay(self)

    def play(self, moves: str) -> "Game":
        """The game after these moves, or the error of the first that can't be made."""
        self.position.after(moves)
        return Game(self.deal, self.rules, self.moves + moves)

    def is_same_deal(self, other: "Game") -> bool:
        return (self.deal, self.rules) == (other.deal, other.rules)

    def rewound(self, count: int) -> "Game":
        """The game as it stood after its first `count` moves."""
        return Game(self.deal, self.rules, self.moves[:count])

    @property
    def chain(self) -> int:
        """The picks made since the last draw."""
        return len(self.moves.rpartition(DRAW)[2])

    @property
    def longest_chain(self) -> int:
        return max(map(len, self.moves.split(DRAW)))


@lru_cache(maxsize=64)
def _replay(game: Game) -> Position:
    if not game.moves:
        return deal(game.deal, game.rules)
    return _replay(game.rewound(-1)).play(game.moves[-1])
