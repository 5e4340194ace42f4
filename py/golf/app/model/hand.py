"""A game in hand: the moves, the ones that can be redone, and what it is being played for."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark, Marks
from golf.app.model.played_for import PlayedFor
from golf.app.model.result import Result
from golf.engine.game import Game
from golf.engine.position import DRAW, Status


class GoodNews(StrEnum):
    """Good news for an ending, with one number. The best news comes first."""

    COURSE = "course"
    TROPHY = "trophy"
    """A better one, on a course that was won before."""
    CARD_BACK = "card-back"
    FIRST_WIN = "first-win"
    ROUND = "round"
    CHAIN = "chain"
    SPARE = "spare"
    OPPONENT = "opponent"
    STREAK = "streak"
    NOTHING = "nothing"


class EndingNotes(NamedTuple):
    """What is worked out about an ending, in this order. Each part is None until it has been."""

    news: tuple[GoodNews, int] | None = None
    most_stars: int | None = None
    """The most that any play of the deal earns."""
    slips: int | None = None
    caddie: int | None = None
    """The cards that the caddie leaves on the same deal."""
    handicap: int | None = None
    """The player's, at an ending that shows it. It stays None if they have none."""


@dataclass(frozen=True)
class Hand:
    game: Game
    id: str = ""
    """Given at the first move or the first help, which makes it a try."""
    stamp: int = 0
    """When it last came on to the table."""
    undone: str = ""
    no_undo: bool = False
    marks: Marks = frozenset()
    fewest_logged: int | None = None
    """The lowest score that it has ended on, as `Result.score` has it."""
    by_lot: bool = False
    """Whether chance chose the deal, and not the player."""
    kind: Kind | None = None
    """None if it was dealt before kinds were recorded."""
    seconds: int = 0
    """0 unless the clock was on at the first move. Turning it off later only hides it."""
    played_for: PlayedFor | None = None
    """None for a deal that is played for nothing but itself."""
    notes: EndingNotes = EndingNotes()

    @property
    def begun(self) -> bool:
        return bool(self.id)

    @property
    def moved(self) -> bool:
        return bool(self.game.moves or self.undone)

    @property
    def over(self) -> bool:
        return self.game.position.status is not Status.PLAYING

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.over

    @property
    def fully_noted(self) -> bool:
        return self.over and self.notes.caddie is not None

    @property
    def given_up(self) -> bool:
        """A game that has once ended keeps that result, so New only leaves it."""
        return Mark.GIVEN_UP in self.marks and self.fewest_logged is None

    @property
    def key(self) -> str:
        """Its id and its moves. A copy that was played further has a key that begins the same."""
        return f"{self.id}.{self.game.deal}.{self.game.moves}{self.undone}"

    def play(self, move: str) -> "Hand":
        undone = self.undone[1:] if self.undone.startswith(move) else ""
        return replace(self, game=self.game.play(move), undone=undone)

    def rewound(self, count: int) -> "Hand":
        """Back to the first `count` moves. The rest can be redone.

        A pick shows nothing that was hidden, so only taking back a draw is help.
        """
        taken_back = self.game.moves[count:]
        undone = taken_back + self.undone
        earlier = replace(self, game=self.game.rewound(count), undone=undone, notes=EndingNotes())
        return earlier.marked(Mark.UNDO) if DRAW in taken_back else earlier

    def in_the_mode_of(self, other: "Hand | Result") -> "Hand":
        """Return this hand in the same mode as `other`, so that a daily stays one after Reset."""
        return replace(self, kind=other.kind, played_for=other.played_for)

    def marked(self, *marks: Mark) -> "Hand":
        return replace(self, marks=self.marks.union(marks))

    def result(self, stamp: int) -> Result:
        """The result if play stopped here."""
        game, position = self.game, self.game.position
        return Result(
            self.id,
            stamp,
            game.rules,
            game.deal,
            position.cards_left,
            game.longest_chain,
            self.marks if self.over else self.marks | {Mark.GIVEN_UP},
            spare=None if position.cards_left else len(position.stock),
            seconds=self.seconds or None,
            played_for=self.played_for,
            moves=game.moves,
            kind=self.kind,
        )
