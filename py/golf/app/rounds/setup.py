"""The sheets that set a round up."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.choosers import choosing, radio, segments
from golf.app.kernel.commands import Do, Open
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
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.dealing import LAST_COURSE
from golf.app.model.round import CADDIE, OPPONENTS
from golf.app.rounds.portraits import portrait


class Courses(Sheet):
    def content(self, session: Session) -> Content:
        rules, settings = session.chosen_rules, session.records.settings
        opponent = _introduced(settings.opponent), icon("later")
        return titled(
            say.ROUNDS,
            tag("h3", say.OPPONENT),
            button("item.with-portrait", opponent, Open.OPPONENTS),
            tag("div.pair", segments(settings, "holes"), segments(settings, "scoring")),
            tag("p.note", say.ABOUT_SCORING[settings.scoring]),
            rule_tabs(rules, lambda each: choosing("rules", each.name)),
            button("button.primary", say.START_ROUND, Do.NEW_ROUND),
            number_form(Do.PLAY_COURSE(rules, ""), say.COURSE_BY_NUMBER, LAST_COURSE),
        )


class Opponents(Sheet):
    def content(self, session: Session) -> Content:
        settings = session.records.settings
        rows = (
            tag("label.row", _introduced(name), radio(settings, "opponent", name))
            for name in OPPONENTS
        )
        return titled(
            say.OPPONENT,
            tag("fieldset.opponents", tag("legend", say.ABOUT_OPPONENTS), rows),
            buttons(button("button.primary", say.DONE, Open.COURSES)),
        )


def _introduced(opponent: str) -> Markup:
    name, _, style = wording.character(opponent)
    about = f"{style} {say.GIVES_HANDICAP}" if opponent == CADDIE else style
    return joined(portrait(opponent), captioned(name, about))
