"""A game in hand: the moves, the ones that can be redone, and what it is being played for."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from golf.app.model.kinds import Kind
from golf.app.model.marks import Mark, Marks
from golf.app.model.result import Grade, Result
from golf.app.model.venue import Venue
from golf.engine.game import Game
from golf.engine.position import Status


class Hole(NamedTuple):
    """A hand's place in a round."""

    round_id: str
    number: int


class Feat(StrEnum):
    """Good news for an ending, with one number. The best news comes first."""

    FIRST_WIN = "first-win"
    ROUND = "round"
    CHAIN = "chain"
    SPARE = "spare"
    STREAK = "streak"
    NOTHING = "nothing"


class Debrief(NamedTuple):
    """What is known of an ending. Each part is None until it has been worked out."""

    feat: tuple[Feat, int] | None = None
    grade: Grade | None = None
    caddie: int | None = None
    most_stars: int | None = None
    """The most that any play of the deal earns."""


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
    best: int | None = None
    """The fewest strokes possible on this deal, if that is known yet."""
    fewest_logged: int | None = None
    """The lowest score that it has ended on, as `Result.score` has it."""
    by_lot: bool = False
    """Whether chance chose the deal, and not the player."""
    kind: Kind | None = None
    """None if it was dealt before kinds were recorded."""
    seconds: int = 0
    """0 unless the clock was on at the first move. Turning it off later only hides it."""
    daily: date | None = None
    hole: Hole | None = None
    debrief: Debrief = Debrief()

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
    def debriefed(self) -> bool:
        return self.over and None not in self.debrief

    @property
    def given_up(self) -> bool:
        """A game that has once ended keeps that result, so New only leaves it."""
        return Mark.GIVEN_UP in self.marks and self.fewest_logged is None

    @property
    def venue(self) -> Venue:
        return Venue(self.game.rules, self.game.deal)

    @property
    def key(self) -> str:
        """Its id and its moves. A copy that was played further has a key that begins the same."""
        return f"{self.id}.{self.game.deal}.{self.game.moves}{self.undone}"

    def play(self, move: str) -> "Hand":
        undone = self.undone[1:] if self.undone.startswith(move) else ""
        return replace(self, game=self.game.play(move), undone=undone)

    def rewound(self, count: int) -> "Hand":
        """Back to the first `count` moves. The rest can be redone."""
        undone = self.game.moves[count:] + self.undone
        earlier = replace(self, game=self.game.rewound(count), undone=undone, debrief=Debrief())
        return earlier.marked(Mark.UNDO)

    def for_the_stakes_of(self, other: "Hand") -> "Hand":
        """This hand, played for whatever another try at its deal was."""
        return replace(self, kind=other.kind, daily=other.daily, hole=other.hole)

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
            self.best,
            spare=None if position.cards_left else len(position.stock),
            seconds=self.seconds or None,
            daily=self.daily,
            moves=game.moves,
            kind=self.kind,
        )
