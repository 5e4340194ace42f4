"""The terms of play, and the look of the table."""

from dataclasses import replace

from golf.app import conventions
from golf.app import phrases as say
from golf.app.kernel.commands import Command, keeps_dialog
from golf.app.kernel.markup import Markup, button, captioned, folded, joined, number_form, tag
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.kernel.site import Site
from golf.app.model.settings import CHOICES, PREFERENCES
from golf.app.table.choosers import radio, segments, toggle
from golf.app.table.deals import new_deal, play_typed_deal
from golf.app.tour.prizes import earned_looks
from golf.engine.deals import LAST_DEAL
from golf.engine.rules import RULES

_FIRST = 5
"""How many of the preferences show before the rest are unfolded."""


class RulesSheet(Sheet):
    def content(self, session: Session) -> Content:
        rules = session.next_rules
        settings = replace(session.records.settings, rules=rules.name)
        rule_sets = (
            tag(
                "label.row",
                radio(settings, "rules", name),
                captioned(say.RULE_NAMES[name], say.RULE_SUMMARIES[name]),
                tag("span.difficulty", [tag("i")] * difficulty, aria_hidden="true"),
            )
            for difficulty, name in enumerate(RULES, 1)
        )
        return titled(
            say.PLAIN_GOLF,
            tag("fieldset", tag("legend", say.RULES), rule_sets),
            segments(settings, "deals"),
            tag("p.note", say.ABOUT_DEALS[settings.deals]),
            button("button.primary", say.NEW_DEAL, call(new_deal)),
            toggle(settings, "no_undo"),
            number_form(
                lambda typed: call(play_typed_deal, rules, typed), say.DEAL_BY_NUMBER, LAST_DEAL
            ),
        )


@keeps_dialog
def open_settings(session: Session, open_keys: Command) -> None:
    open_sheet(session, SettingsSheet(open_keys))


class SettingsSheet(Sheet):
    def __init__(self, open_keys: Command) -> None:
        self._open_keys = open_keys

    def content(self, session: Session) -> Content:
        settings = session.records.settings
        shown = (name for name in PREFERENCES if name != "shortcuts")
        earned = earned_looks(session.records.tour)
        controls = [
            segments(settings, name, earned.get(name, {}))
            if name in CHOICES
            else toggle(settings, name)
            for name in shown
        ]
        keys = button("item.with-keyboard", captioned(say.KEYBOARD), self._open_keys)
        return titled(
            say.SETTINGS,
            controls[:_FIRST],
            _languages(session.site),
            folded(say.MORE, "more-settings", controls[_FIRST:], keys),
        )


def _languages(site: Site) -> Markup:
    """Each is a page of its own. js/page/languages.js follows these links."""
    links = (
        tag(
            "a.tab",
            name,
            href=folder,
            hreflang=code,
            lang=code,
            translate="no",
            aria_current=code == conventions.LANGUAGE_CODE and "true",
        )
        for code, name, folder in site.languages
    )
    return joined(
        tag("h3", say.LANGUAGE),
        tag("div.segments.languages", links),
        tag("p.note", say.MODEL_TRANSLATED),
    )
