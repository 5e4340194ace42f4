"""The terms of play, and the look of the table."""

from golf.app import phrases as say
from golf.app.kernel.choosers import radio, segments, switch
from golf.app.kernel.commands import Do, PlayDeal
from golf.app.kernel.markup import Markup, button, captioned, joined, number_form, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.engine.deals import LAST_DEAL
from golf.engine.rules import RULES

_SWITCHES = (
    "coach",
    "stock_strip",
    "mark_playable",
    "timer",
    "sound",
    "four_colour",
    "left_handed",
)


class RulesSheet(Sheet):
    title = say.SINGLE_DEAL

    def body(self, session: Session) -> Markup:
        settings = session.records.settings
        rule_sets = (
            tag(
                "label.row",
                radio(settings, "rules", name),
                captioned(say.RULE_NAMES[name], say.RULE_SUMMARIES[name]),
                tag("span.difficulty", [tag("i")] * difficulty, aria_hidden="true"),
            )
            for difficulty, name in enumerate(RULES, 1)
        )
        return joined(
            tag("fieldset", tag("legend", say.RULES), rule_sets),
            segments(settings, "deals"),
            tag("p.note", say.ABOUT_DEALS[settings.deals]),
            switch(settings, "no_undo"),
            button("button.primary", say.NEW_DEAL, Do.NEW),
            number_form(PlayDeal(session.next_rules, ""), say.DEAL_BY_NUMBER, LAST_DEAL),
        )


class SettingsSheet(Sheet):
    title = say.SETTINGS

    def body(self, session: Session) -> Markup:
        settings = session.records.settings
        return joined(
            (segments(settings, name) for name in ("theme", "back", "scheme", "speed")),
            (switch(settings, name) for name in _SWITCHES),
            tag("div.with-keyboard", switch(settings, "shortcuts")),
        )
