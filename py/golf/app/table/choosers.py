"""The controls that change a setting."""

from collections.abc import Mapping

from golf.app import phrases as say
from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, captioned, tag
from golf.app.kernel.session import call
from golf.app.model.settings import DEAL_TERMS, Settings
from golf.app.table.terms import choose, choose_term


def choosing(name: str, value: str) -> Command:
    return call(choose_term, name, value) if name in DEAL_TERMS else call(choose, name, value)


def toggle(settings: Settings, name: str) -> Markup:
    box = tag(
        "input",
        type="checkbox",
        role="switch",
        id=name,
        checked=vars(settings)[name],
        sends=call(choose, name, not vars(settings)[name]),
    )
    return tag("label.row", captioned(*say.SWITCHES[name]), box)


def radio(settings: Settings, name: str, value: str) -> Markup:
    return tag(
        "input",
        type="radio",
        name=name,
        value=value,
        id=f"{name}-{value}",
        checked=vars(settings)[name] == value,
        sends=choosing(name, value),
    )


def segments(settings: Settings, name: str, earned: Mapping[str, str] = {}) -> Markup:
    """Offer the choices that everyone has, and these others, with their labels."""
    title, labels = say.CHOICES[name]
    choices = (
        tag("label", radio(settings, name, value), tag("span", label))
        for value, label in {**labels, **earned}.items()
    )
    return tag(f"fieldset.choice-{name}", tag("legend", title), tag("div.segments", choices))
