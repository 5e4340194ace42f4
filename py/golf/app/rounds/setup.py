"""The sheets that set a round up."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.choosers import radio, segments
from golf.app.kernel.commands import Choose, Do, Open, PlayCourse, Topic
from golf.app.kernel.markup import (
    Markup,
    button,
    buttons,
    captioned,
    icon,
    joined,
    number_form,
    rule_tabs,
    tag,
)
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.dealing import LAST_COURSE
from golf.app.model.round import CADDIE
from golf.app.rounds.portraits import portrait


class Courses(Sheet):
    title = say.ROUNDS

    def body(self, session: Session) -> Markup:
        rules, settings = session.next_rules, session.records.settings
        opponent = _introduced(settings.opponent), icon("later")
        return joined(
            tag("h3", say.OPPONENT),
            button("item.with-portrait", opponent, Open(Topic.OPPONENTS)),
            tag("div.pair", segments(settings, "holes"), segments(settings, "scoring")),
            tag("p.note", say.ABOUT_SCORING[settings.scoring]),
            rule_tabs(rules, lambda each: Choose("rules", each.name)),
            button("button.primary", say.START_ROUND, Do.NEW_ROUND),
            number_form(PlayCourse(rules, ""), say.COURSE_BY_NUMBER, LAST_COURSE),
        )


class Opponents(Sheet):
    title = say.OPPONENT

    def body(self, session: Session) -> Markup:
        settings = session.records.settings
        rows = (
            tag("label.row", _introduced(name), radio(settings, "opponent", name))
            for name in say.OPPONENTS
        )
        return joined(
            tag("fieldset.opponents", tag("legend", say.ABOUT_OPPONENTS), rows),
            buttons(button("button.primary", say.DONE, Open(Topic.COURSES))),
        )


def _introduced(opponent: str) -> Markup:
    name, _, style = wording.character(opponent)
    about = f"{style} {say.GIVES_HANDICAP}" if opponent == CADDIE else style
    return joined(portrait(opponent), captioned(name, about))
