"""Building HTML so that text stays text: whatever isn't Markup is escaped."""

import re
from collections.abc import Callable, Iterable

from golf.app import phrases as say
from golf.app.kernel.commands import Command
from golf.app.plural import whole
from golf.engine.rules import RULES, Rules

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID = ("input",)


class Markup(str):
    """Text that is HTML already."""


Child = str | int | None | Iterable["Child"]


def joined(*children: Child) -> Markup:
    return Markup("".join(map(_text, children)))


def closed_up(text: str) -> str:
    """Sentences are joined by a space, which a full-width stop has in it already."""
    return text if text.isascii() else re.sub("(?<=[。！？]) ", "", text)  # noqa: RUF001


def _text(child: Child) -> str:
    if child is None or isinstance(child, Markup):
        return child or ""
    return (
        closed_up(str(child)).translate(_ESCAPES)
        if isinstance(child, str | int)
        else joined(*child)
    )


def tag(selector: str, /, *children: Child, **attributes: object) -> Markup:
    """`tag("p.note", "Hi", data_x=1)`. An attribute that is None or False is left out."""
    name, *classes = selector.split(".")
    values = {"class": " ".join(classes) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{"" if value is True else str(value).translate(_ESCAPES)}"'
        for key, value in values.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" + ("" if name in _VOID else f"{joined(children)}</{name}>"))


def sending(command: Command) -> dict[str, object]:
    """The attributes of a control that sends this command. A field's value is added to them."""
    return {"data_command": command.name, "data_argument": command.written_arguments or None}


def button(style: str, label: Child, command: Command, **more: object) -> Markup:
    return tag(f"button.{style}", label, type="button", **sending(command), **more)


def buttons(*children: Child) -> Markup:
    return tag("div.buttons", children)


def icon(name: str) -> Markup:
    """One of html/icons.html."""
    return tag("svg.icon", tag("use", href=f"#icon-{name}"), aria_hidden="true")


def icon_button(picture: str, label: str, command: Command) -> Markup:
    """A second thing to do with a row of a list."""
    return button("beside-item", icon(picture), command, aria_label=label, title=label)


def prose(text: str) -> Markup:
    """A paragraph in which no chain, such as 8–7–6, is broken at a line's end."""
    parts = re.split(r"(\w+(?:–\w+)+)", text)
    return tag("p", (tag("span.unbroken", part) if n % 2 else part for n, part in enumerate(parts)))


def tip(habit: str) -> Markup:
    name, sentence = say.HABITS[habit]
    return tag("p.tip", tag("b", name + say.FULL_STOP), f" {sentence}")


def star_row(count: int) -> Markup:
    marks = (tag("i.won" if n < count else "i", icon("star")) for n in range(3))
    return tag("span.stars", marks, role="img", aria_label=say.STARS(count))


def captioned(title: str, caption: str = "") -> Markup:
    return tag("span.captioned", tag("b", title), tag("small", f" {caption}") if caption else None)


def item(title: str, caption: str, command: Command, *more: Child) -> Markup:
    """A row of a plain list."""
    return button("item", (captioned(title, caption), more), command)


def folded(title: str, node_id: str, *children: Child) -> Markup:
    summary = tag("summary.item", captioned(title), icon("later"))
    return tag("details.more", summary, tag("div", children), id=node_id)


def figures(*pairs: tuple[str, object]) -> Markup:
    cells = (tag("div", tag("dt", name), tag("dd", str(value))) for name, value in pairs)
    return tag("dl.figures", cells)


def tabs(label: str, current: str, choices: Iterable[tuple[str, str, Command]]) -> Markup:
    """Each choice is an id, its words and its command."""
    controls = (
        button("tab", words, command, id=f"tab-{name}", aria_pressed=str(name == current).lower())
        for name, words, command in choices
    )
    return tag("div.segments", controls, role="group", aria_label=label)


def rule_tabs(current: Rules, command: Callable[[Rules], Command]) -> Markup:
    choices = ((name, say.RULE_NAMES[name], command(rules)) for name, rules in RULES.items())
    return tabs(say.RULES, current.name, choices)


def number_form(command: Command, label: str, last: int) -> Markup:
    hint = say.NUMBER_RANGE.format(last=whole(last))
    field = tag("input", id="number", inputmode="numeric", autocomplete="off", placeholder=hint)
    return tag(
        "form.field", tag("label", label, field), tag("button.button", say.PLAY), **sending(command)
    )
