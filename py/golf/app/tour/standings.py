"""The Tour's one page, and the door that it shares with rounds."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.markup import Markup, button, buttons, captioned, icon, icon_button, item, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.tour import STAGES, Stage, Tour, Won
from golf.app.records.records import Records
from golf.app.rounds.portraits import portrait
from golf.app.tour.match import stage_name
from golf.app.tour.next import match_in_play, up_next, way_into
from golf.engine.rules import EASY


class Matches(Sheet):
    """The one door to rounds and the Tour."""

    def content(self, session: Session) -> Content:
        records = session.records
        played = records.round_in_play(lambda each: not each.stage)
        going_on = None
        if played:
            hole = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
            name = say.COURSE_NUMBER.format(course=played.course)
            going_on = item(hole, name, Do.RESUME_ROUND(played.key), icon("later"))
        return titled(
            say.ROUNDS_AND_TOUR,
            going_on,
            item(say.START_ROUND, say.THREE_OR_NINE, Open.COURSES, icon("later")),
            item(say.TOUR, stages_won(records.tour), Open.TOUR, icon("later")),
        )


class Standings(Sheet):
    def content(self, session: Session) -> Content:
        records = session.records
        lessons = [_row(stage, records) for stage in STAGES.values() if stage.habit]
        finals = [_row(stage, records) for stage in STAGES.values() if not stage.habit]
        stage = up_next(records)
        return titled(
            say.TOUR,
            _champion() if records.tour.is_won else None,
            _invitation(stage, records) if stage else None,
            tag("p.note", say.ABOUT_TOUR),
            tag("h3", say.LESSONS),
            tag("ol.stages", lessons),
            tag("h3", say.FINALS),
            tag("ol.stages", finals),
        )


def _champion() -> Markup:
    return tag(
        "div.champion",
        icon("cup"),
        tag("p.triumph", say.TOUR_WON),
        buttons(
            button("button.primary", say.PUZZLES, Open.PUZZLES),
            button("button", say.PLAY_THE_CADDIE, Do.ROUND_WITH_CADDIE),
        ),
    )


def stages_won(tour: Tour) -> str:
    won = sum(bool(progress.won) for progress in tour.stages.values())
    return say.STAGES_WON.format(n=won, of=len(STAGES)) if tour.stages else say.TOUR_UNBEGUN


def _invitation(stage: Stage, records: Records) -> Markup:
    name, _, style = wording.character(stage.opponent)
    label = say.FRESH_HOLES if records.tour.at(stage.id).tries else say.START_STAGE
    if played := match_in_play(stage, records):
        label = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
    place = wording.dotted(say.UP_NEXT, stages_won(records.tour) if records.tour.stages else None)
    return tag(
        "div.up-next",
        portrait(stage.opponent),
        tag(
            "p",
            tag("small", place),
            tag("b", f" {stage_name(stage.id)} "),
            f"{name}{say.COLON} {style}",
        ),
        tag("div.buttons", button("button.primary", label, way_into(stage, records.tour))),
    )


def _row(stage: Stage, records: Records) -> Markup:
    progress, name = records.tour.at(stage.id), stage_name(stage.id)
    states = dict.fromkeys((Won.ALONE, Won.WITH_HELP), say.WON)
    states |= {Won.NOT_YET: say.STAGE_TRIED} if progress.tries else {}
    played = match_in_play(stage, records)
    about = wording.dotted(
        say.AGAINST.format(name=wording.character(stage.opponent).within),
        wording.rules_name(stage.rules) if stage.rules is not EASY else None,
        say.ON_HOLE.format(hole=len(played.scores) + 1) if played else states.get(progress.won),
    )
    face = portrait(stage.opponent), captioned(name, about), icon("done") if progress.won else None
    lesson = icon_button("cards", say.SEE_LESSON.format(habit=name), Do.SHOW_LESSON(stage.id))
    return tag(
        "li.item-row.won" if progress.won else "li.item-row",
        button("item.with-portrait", face, way_into(stage, records.tour)),
        lesson if stage.habit and progress.tries else None,
    )
