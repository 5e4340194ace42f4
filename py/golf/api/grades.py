"""A game's review, which prints briefly and draws itself in a notebook."""

from dataclasses import astuple

from golf.analysis.grading import Grades, Turn, grade
from golf.analysis.work import finish
from golf.api import notebook, words
from golf.api.game import Game, check_is_game

_MOST_PRINTED = 5


class Review(Grades):
    """Grades that know their game. That is no field, so `asdict` gives plain figures."""

    _game: Game | None = None

    @property
    def slips(self) -> tuple[Turn, ...]:
        """The turns that gave up strokes, or a real chance of winning."""
        return tuple(turn for turn in self.turns if turn.slip)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grades) and astuple(self) == astuple(other)

    __hash__ = Grades.__hash__

    def __repr__(self) -> str:
        figures = f"strokes={self.strokes}, lost={self.lost:.1f}, luck={self.luck:.1f}"
        return f"<Review: {figures}, slips={len(self.slips)}>"

    def __str__(self) -> str:
        rows = self._rows(_MOST_PRINTED)
        # A long chain's cards would not fit a line, so its columns alone are printed.
        table = (
            [words.aligned([[cell.partition(" (")[0] for cell in row] for row in rows])]
            if rows
            else []
        )
        return "\n".join([*self._summary(_MOST_PRINTED), *table])

    def _repr_html_(self) -> str:
        every = len(self.turns)
        return notebook.review(self, self._summary(every), self._rows(every))

    def _summary(self, most: int) -> list[str]:
        if self._game is None:
            return [repr(self)]
        count = len(self.slips)
        slips = {0: "no slips", 1: "1 slip"}.get(count, f"{count} slips")
        listed = f", of which the worst {most} are below" if count > most else ""
        outcome = words.outcome(self._game).capitalize()
        return [f"{outcome}, with {slips}{listed}.", words.account(self._game, self)]

    def _rows(self, most: int) -> list[tuple[str, ...]]:
        if self._game is None or not self.slips:
            return []
        worst = sorted(self.slips, key=lambda turn: -turn.gravity)[:most]
        rows = (
            (*words.turn_row(self._game, number, turn), words.habit_name(turn))
            for number, turn in enumerate(self.turns, 1)
            if turn in worst
        )
        return [(*words.TURN_HEADINGS, "Habit"), *rows]


def review(game: Game) -> Review:
    """Grade each turn without hindsight, so that `expected + lost + luck` is `strokes`."""
    check_is_game(game)
    reviewed = Review(**vars(finish(grade(game.start, game.moves))))
    reviewed._game = game
    return reviewed
