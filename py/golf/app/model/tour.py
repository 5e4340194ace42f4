"""The Tour's stages, and how far a player has come."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from golf.app import phrases as say
from golf.app.model.round import Round
from golf.engine.rules import CLASSIC, EASY, HARD, Rules


class Stage(NamedTuple):
    """Three holes against one opponent: a habit's lesson, or one of the finals."""

    id: str
    rules: Rules
    opponent: str

    @property
    def habit(self) -> str | None:
        """The one that it teaches, which its opponent lacks."""
        return self.id if self.id in say.HABITS else None


STAGES = {
    stage.id: stage
    for stage in (
        Stage("chain", EASY, "magpie"),
        Stage("tall", EASY, "hare"),
        Stage("ends", HARD, "mole"),
        Stage("run", EASY, "mole"),
        Stage("answer", EASY, "fox"),
        Stage("crowd", EASY, "fox"),
        Stage("quarter", EASY, "habits"),
        Stage("semi", HARD, "heron"),
        Stage("final", CLASSIC, "caddie"),
    )
}


FINAL = "final"
MOST_TRIES = 10**6


class Won(IntEnum):
    NOT_YET = 0
    WITH_HELP = 1
    ALONE = 2


class Progress(NamedTuple):
    tries: int = 0
    """How many of the stage's matches have been begun."""
    won: Won = Won.NOT_YET


class Tour(NamedTuple):
    """Progress only ever rises, so two copies merge by taking the greater."""

    stages: Mapping[str, Progress] = {}

    def at(self, stage: str) -> Progress:
        return self.stages.get(stage, Progress())

    @property
    def next(self) -> Stage | None:
        return next((stage for stage in STAGES.values() if not self.at(stage.id).won), None)

    @property
    def is_won(self) -> bool:
        return bool(self.at(FINAL).won)

    def reaching(self, stage: str, progress: Progress) -> "Tour":
        before = self.at(stage)
        after = Progress(
            min(max(before.tries, progress.tries), MOST_TRIES), max(before.won, progress.won)
        )
        return Tour({**self.stages, stage: after})

    def joined(self, other: "Tour") -> "Tour":
        tour = self
        for stage, progress in other.stages.items():
            tour = tour.reaching(stage, progress)
        return tour

    def after(self, played: Round) -> "Tour":
        if not (played.stage and played.won):
            return self
        return self.reaching(
            played.stage, Progress(1, Won.WITH_HELP if played.helped else Won.ALONE)
        )
