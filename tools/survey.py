"""Finds the modules that the game needs. Runs in a Pyodide that has the hollow modules."""

import sys
from importlib import import_module


def survey(names: list[str]) -> list[str]:
    """The modules that are loaded from files once each of these dotted names has been used."""
    if missing := [name for name in names if not _works(name)]:
        raise ImportError(
            f"the game uses {', '.join(missing)}, which patches/library.py leaves out"
        )
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return [spec.name for spec in specs if spec and spec.has_location]


def _works(name: str) -> bool:
    parent, _, last = name.rpartition(".")
    try:
        value = getattr(import_module(parent), last, ...) if parent else ...
        if value is ...:
            value = import_module(name)
    except Exception:
        return False
    left_out = sys.modules["_hollow"].LeftOut
    return value is not left_out and getattr(value, "any_name", None) is not left_out
