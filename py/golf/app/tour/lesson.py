"""The one position with which a course begins."""

from dataclasses import dataclass

from golf.analysis.habits import ANSWER, RUN
from golf.app import phrases as say
from golf.app.coach.quiz import Answer, Quiz
from golf.app.kernel import wording
from golf.app.kernel.commands import Ask, Do
from golf.app.kernel.markup import Markup, button, buttons, tag
from golf.app.kernel.session import Session
from golf.app.model.tour import STAGES, Stage
from golf.app.tour.chosen import lesson
from golf.app.tour.match import other_rules
from golf.app.tour.standings import Standings


@dataclass(frozen=True, kw_only=True)
class Lesson(Quiz):
    stage: Stage

    def heading(self, session: Session) -> tuple[str, str]:
        number = list(say.HABITS).index(self.stage.id) + 1
        place = say.COURSE_OF.format(n=number, of=len(say.HABITS))
        return say.TOUR, wording.dotted(place, wording.rules_name(self.stage.rules))

    def left(self, session: Session) -> None:
        session.screen.open(Standings())

    def question(self) -> Markup:
        name, sentence = say.HABITS[self.stage.id]
        looks_ahead = self.stage.id in (RUN, ANSWER)
        first = say.ABOUT_STRIP if looks_ahead else other_rules(self.stage.rules)
        task = tag("p", f"{first} {say.TWO_WAYS}".strip())
        story = tag("h2", name, id="panel-title"), tag("p.tip", sentence), task
        skip = button("button", say.SKIP, Do.PLAY_STAGE(self.stage.id))
        return tag("div.quiz", tag("div.story", story), buttons(skip))

    def ways_on(self, answer: Answer) -> list[Markup]:
        match = say.TAKE_ON.format(name=wording.character(self.stage.opponent).within)
        if answer.right:
            return [button("button.primary", match, Do.PLAY_STAGE(self.stage.id))]
        again = button("button.primary", say.TRY_AGAIN, Ask.TRY_AGAIN, id="try-again")
        return [again, button("button", match, Do.PLAY_STAGE(self.stage.id))]

    def footnote(self, answer: Answer) -> Markup | None:
        name, _, style = wording.character(self.stage.opponent)
        return tag("p.note", tag("b", name + say.COLON), f" {style}") if answer.right else None


def show_lesson(session: Session, name: str) -> None:
    """It is no part of the day's practice, so it starts as if it were counted already."""
    stage = STAGES[name]
    Lesson(lesson(stage), habit=stage.habit, counted=True, stage=stage).show(session)
