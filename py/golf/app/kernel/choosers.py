"""The controls that change a setting."""

from golf.app import phrases as say
from golf.app.kernel.commands import Command, Do
from golf.app.kernel.markup import Markup, captioned, sending, tag
from golf.app.model.settings import CHOICES, DEAL_TERMS, Settings


def choosing(name: str, value: str = "") -> Command:
    return (Do.CHOOSE_TERM if name in DEAL_TERMS else Do.CHOOSE)(name, value)


def switch(settings: Settings, name: str) -> Markup:
    box = tag(
        "input",
        type="checkbox",
        role="switch",
        id=name,
        checked=vars(settings)[name],
        **sending(choosing(name)),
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
        **sending(choosing(name)),
    )


def segments(settings: Settings, name: str) -> Markup:
    title, labels = say.CHOICES[name]
    choices = (
        tag("label", radio(settings, name, value), tag("span", labels[value]))
        for value in CHOICES[name]
    )
    return tag(f"fieldset.choice-{name}", tag("legend", title), tag("div.segments", choices))
