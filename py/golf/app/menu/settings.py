"""The terms of play, and the look of the table."""

from golf.app import phrases as say
from golf.app.kernel.commands import Choose, Do, PlayDeal
from golf.app.kernel.markup import Markup, button, captioned, joined, number_form, sending, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.settings import CHOICES, Settings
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
                _radio(settings, "rules", name),
                captioned(say.RULE_NAMES[name], say.RULE_SUMMARIES[name]),
                tag("span.difficulty", [tag("i")] * difficulty, aria_hidden="true"),
            )
            for difficulty, name in enumerate(RULES, 1)
        )
        return joined(
            tag("fieldset", tag("legend", say.RULES), rule_sets),
            switch(settings, "winnable_only"),
            switch(settings, "no_undo"),
            button("button.primary", say.NEW_DEAL, Do.NEW),
            number_form(PlayDeal(session.next_rules, ""), say.DEAL_BY_NUMBER, LAST_DEAL),
        )


class SettingsSheet(Sheet):
    title = say.SETTINGS

    def body(self, session: Session) -> Markup:
        settings = session.records.settings
        return joined(
            (_segments(settings, name) for name in ("theme", "back", "scheme", "speed")),
            (switch(settings, name) for name in _SWITCHES),
            tag("div.with-keyboard", switch(settings, "shortcuts")),
        )


def switch(settings: Settings, name: str) -> Markup:
    box = tag(
        "input",
        type="checkbox",
        role="switch",
        id=name,
        checked=vars(settings)[name],
        **sending(Choose(name, "")),
    )
    return tag("label.row", captioned(*say.SWITCHES[name]), box)


def _radio(settings: Settings, name: str, value: str) -> Markup:
    return tag(
        "input",
        type="radio",
        name=name,
        value=value,
        id=f"{name}-{value}",
        checked=vars(settings)[name] == value,
        **sending(Choose(name, "")),
    )


def _segments(settings: Settings, name: str) -> Markup:
    title, labels = say.CHOICES[name]
    choices = (
        tag("label", _radio(settings, name, value), tag("span", labels[value]))
        for value in CHOICES[name]
    )
    return tag(f"fieldset.choice-{name}", tag("legend", title), tag("div.segments", choices))
