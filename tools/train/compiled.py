"""Numba, behind a signature that type-checks whether or not it is installed."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, cast

from golf.analysis import features
from tools import PROJECT

F = TypeVar("F", bound=Callable[..., Any])
Array: TypeAlias = Any

np: Any = import_module("numpy")
_numba: Any = import_module("numba")

_SOURCES = "bench", "tools/train", "py/golf/analysis", "py/golf/engine"
"""The folders that compiled code takes its functions and constants from."""


def _cache_folder() -> str:
    """Name a folder after the sources, so that any change to them is compiled afresh.

    Numba notices a change to a function's own file, but not to the files that it imports from.
    """
    files = sorted(file for folder in _SOURCES for file in (PROJECT / folder).rglob("*.py"))
    digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    return str(PROJECT / ".numba_cache" / digest[:16])


_numba.config.CACHE_DIR = _cache_folder()
_njit = partial(_numba.njit, cache=True, error_model="numpy")


def compiled(function: F) -> F:
    return cast(F, _njit(function))


def inner_loop(function: F) -> F:
    """Compile a function that makes no arrays, and so needn't count references to them."""
    return cast(F, _njit(function, fastmath=True, _nrt=False))


# The trainer runs the caddie's own feature code, so that the two can't drift apart.
for _function in (
    features.wraps,
    features.end,
    features.step,
    features.column_features,
    features.tableau_kind,
    features.stock_kind,
    features.outlook,
):
    import_module("numba.extending").register_jitable(_function)
