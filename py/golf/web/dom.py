"""Small helpers for the page's nodes."""

from typing import Any

from pyodide.ffi import to_js
from pyscript import window


def options(**values: Any) -> Any:
    return to_js(values, dict_converter=window.Object.fromEntries)


def focus(node: Any) -> None:
    node.focus(options(preventScroll=True))


def attribute(node: Any, name: str) -> str:
    """Empty if it isn't there. JavaScript's null is falsy, but it is not None."""
    return node.getAttribute(name) or ""
