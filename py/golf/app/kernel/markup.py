"""Building HTML so that text stays text: whatever isn't Markup is escaped."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from golf.app import phrases as say
from golf.app.kernel.commands import Action, Command
from golf.app.plural import whole
from golf.engine.rules import RULES, Rules

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\0": None})
_SLOT = "\0"
"""Marks each control that holds a command. No text can contain it, since escaping removes it."""
_VOID = ("input",)


class Markup(str):
    """Text that is HTML already, with what its controls do."""

    actions: tuple[Action, ...] = ()
    """One for each slot in the text, in order."""

    def numbered(self, prefix: str) -> tuple[str, dict[str, Action]]:
        """Return the HTML with a key in each slot, and the action that each key stands for."""
        actions = {f"{prefix}-{n}": action for n, action in enumerate(self.actions)}
        first, *rest = self.split(_SLOT)
        return first + "".join(map(str.__add__, actions, rest)), actions


Child = str | int | None | Iterable["Child"]


def joined(*children: Child) -> Markup:
    parts = list(map(_text, children))
    markup = Markup("".join(parts))
    markup.actions = tuple(each for part in parts for each in getattr(part, "actions", ()))
    return markup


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


def tag(
    selector: str, /, *children: Child, sends: Action | None = None, **attributes: object
) -> Markup:
    """Build an element, as in `tag("p.note", "Hi", data_x=1)`. None or False is no attribute."""
    name, *classes = selector.split(".")
    values = {"class": " ".join(classes) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{"" if value is True else str(value).translate(_ESCAPES)}"'
        for key, value in values.items()
        if value is not None and value is not False
    )
    start = Markup(f'<{name}{written} data-key="{_SLOT}">' if sends else f"<{name}{written}>")
    start.actions = (sends,) if sends else ()
    return start if name in _VOID else joined(start, children, Markup(f"</{name}>"))


def button(style: str, label: Child, command: Command, **more: Any) -> Markup:
    # The function's name is only for someone who inspects the page, or drives it from a script.
    name = command.function.__name__
    return tag(f"button.{style}", label, sends=command, type="button", data_command=name, **more)


def buttons(*children: Child) -> Markup:
    return tag("div.buttons", children)


def icon(name: str) -> Markup:
    """One of html/icons.html."""
    return tag("svg.icon", tag("use", href=f"#icon-{name}"), aria_hidden="true")


def icon_button(picture: str, label: str, command: Command) -> Markup:
    """A second thing to do with a row of a list."""
    return button("beside-item", icon(picture), command, aria_label=label, title=label)


def prose(text: str) -> Markup:
    """A paragraph in which a line breaks in a chain, such as 8–7–6, only after ten cards."""
    parts = re.split(r"(\w+(?:–\w+){1,9})", text)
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


def number_form(command: Callable[[str], Command], label: str, last: int) -> Markup:
    hint = say.NUMBER_RANGE.format(last=whole(last))
    field = tag("input", id="number", inputmode="numeric", autocomplete="off", placeholder=hint)
    return tag(
        "form.field", tag("label", label, field), tag("button.button", say.PLAY), sends=command
    )
