"""A part of the page that shows markup, and changes no more of it than it must.

Nodes that stay keep their focus, their typed text and the finger that is on them.
"""

from typing import Any

from pyscript import document

_ELEMENT = 1
_PLAYERS_OWN = ("open",)
"""Attributes that the player sets, by unfolding something."""


class Region:
    def __init__(self, node_id: str) -> None:
        self.node = document.getElementById(node_id)
        self._markup: str | None = None

    def show(self, markup: str, *, afresh: bool = False) -> None:
        if markup == self._markup:
            return
        if afresh or not (markup and self._markup):
            self.node.innerHTML = markup
        else:
            template = document.createElement("template")
            template.innerHTML = markup
            _match_children(self.node, template.content)
        self._markup = markup


def _match_children(old: Any, new: Any) -> None:
    olds, news = list(old.childNodes), list(new.childNodes)
    for kept, wanted in zip(olds, news, strict=False):
        if not kept.isEqualNode(wanted):
            _match(kept, wanted)
    for extra in olds[len(news) :]:
        extra.remove()
    old.append(*news[len(olds) :])


def _match(old: Any, new: Any) -> None:
    if old.nodeType != _ELEMENT or old.nodeName != new.nodeName or old.id != new.id:
        old.replaceWith(new)
        return
    if not old.cloneNode().isEqualNode(new.cloneNode()):
        wanted = list(new.getAttributeNames())
        for name in set(old.getAttributeNames()).difference(wanted, _PLAYERS_OWN):
            old.removeAttribute(name)
        for name in wanted:
            old.setAttribute(name, new.getAttribute(name))
        if old.nodeName == "INPUT":
            old.checked = new.checked
            if old.type == "range":
                old.value = new.value
    _match_children(old, new)
