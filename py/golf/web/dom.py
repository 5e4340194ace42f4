"""Small helpers for the page's nodes."""

from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

FRAMED = bool(document.documentElement.hasAttribute("data-framed"))


def options(**values: Any) -> Any:
    return to_js(values, dict_converter=window.Object.fromEntries)


def focus(node: Any) -> None:
    """In a frame, it never takes the focus from the page around it."""
    if not FRAMED or document.hasFocus():
        node.focus(options(preventScroll=True))


def attribute(node: Any, name: str) -> str:
    """Empty if it isn't there. JavaScript's null is falsy, but it is not None."""
    return node.getAttribute(name) or ""
