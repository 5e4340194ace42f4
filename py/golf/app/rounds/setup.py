"""The sheet that sets a round up."""

from golf.app import phrases as say
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.markup import Markup, button, icon, item, number_form, rule_tabs, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.model.dealing import LAST_ROUND
from golf.app.model.round import Round
from golf.app.rounds.play import new_round, play_typed_round, resume_round
from golf.app.rounds.rows import round_name
from golf.app.table.choosers import choosing, segments


@keeps_dialog
def open_rounds(session: Session) -> None:
    open_sheet(session, RoundsSheet())


class RoundsSheet(Sheet):
    def content(self, session: Session) -> Content:
        rules, played = session.chosen_rules, session.records.round_in_play(lambda _: True)
        return titled(
            say.ROUNDS,
            _going_on(played) if played else None,
            tag("p.note", say.ABOUT_ROUNDS),
            segments(session.records.settings, "holes"),
            rule_tabs(rules, lambda each: choosing("rules", each.name)),
            button("button.primary", say.START_ROUND, call(new_round)),
            number_form(
                lambda typed: call(play_typed_round, rules, typed),
                say.ROUND_BY_NUMBER,
                LAST_ROUND,
            ),
        )


def _going_on(played: Round) -> Markup:
    hole = say.PLAY_HOLE.format(hole=len(played.scores) + 1)
    return item(hole, round_name(played), call(resume_round, played.key), icon("later"))
