"""A study stands on the table in place of the player's game, and changes no statistic."""

from abc import ABC, abstractmethod
from typing import ClassVar

from golf.app import phrases as say
from golf.app.kernel.jobs import Job
from golf.app.kernel.scene import Scene
from golf.app.kernel.session import Session
from golf.engine.errors import GolfError
from golf.engine.game import Game


class Study(ABC):
    """Each kind is a frozen value. It changes by putting a new one on the screen.

    It answers those commands of `Ask` for which it has a method.
    """

    came_from: "Study | None"
    """Where Done leads. None is the player's own game."""
    is_played: ClassVar[bool] = False
    """Whether the player makes its moves, or only steps through them."""

    @property
    def depth(self) -> int:
        """How many times Done has to be pressed to get back to the game."""
        return 1 + (self.came_from.depth if self.came_from else 0)

    @property
    @abstractmethod
    def shown(self) -> Game:
        """The game as the cards show it."""

    @abstractmethod
    def scene(self, session: Session) -> Scene: ...

    @abstractmethod
    def move(self, session: Session, move: str) -> Job:
        """A tap on a column or the stock."""

    @abstractmethod
    def step(self, session: Session, by: int) -> None:
        """Undo is -1, and Redo is 1."""

    def go_to(self, session: Session, step: int) -> None:
        raise GolfError(say.ONLY_ON_SHOW)
