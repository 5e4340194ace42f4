"""The one position with which a habit's stage begins."""

from dataclasses import dataclass

from golf.app import phrases as say
from golf.app.coach.quiz import set_task
from golf.app.coach.task import BestPlay
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.session import Session
from golf.app.kernel.way import Step
from golf.app.model.tour import STAGES, Stage
from golf.app.quoting import quoted
from golf.app.table.links import Query
from golf.app.tour.chosen import lesson
from golf.engine.errors import BadInputError
from golf.engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Lesson(BestPlay):
    stage: Stage

    def heading(self, session: Session) -> tuple[str, str]:
        number = list(say.HABITS).index(self.stage.id) + 1
        place = say.LESSON_OF.format(n=number, of=len(say.HABITS))
        return say.TOUR, wording.dotted(place, wording.rules_name(self.stage.rules))

    @property
    def link(self) -> str:
        return f"?lesson={self.stage.id}"

    def steps(self) -> tuple[Step, ...]:
        name = wording.character(self.stage.opponent).within
        return (Step(say.TAKE_ON.format(name=name), Do.PLAY_STAGE(self.stage.id)),)

    def note(self, session: Session, *, right: bool) -> None:
        """A lesson is there to be seen again."""


def show_lesson(session: Session, name: str) -> None:
    stage = STAGES[name]
    set_task(session, Lesson(lesson(stage), habit=stage.habit, stage=stage))


def follow_lesson(session: Session, query: Query, rules: Rules | None) -> None:
    if query["lesson"] not in say.HABITS:
        raise BadInputError(say.NOT_A_LESSON.format(text=quoted(query["lesson"])))
    show_lesson(session, query["lesson"])
