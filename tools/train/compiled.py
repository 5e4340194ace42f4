"""Numba, behind a signature that type-checks whether or not it is installed."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, cast

from golf.analysis import features

F = TypeVar("F", bound=Callable[..., Any])
Array: TypeAlias = Any

np: Any = import_module("numpy")
_numba: Any = import_module("numba")


def compiled(function: F) -> F:
    return cast(F, _numba.njit(function, error_model="numpy"))


def inner_loop(function: F) -> F:
    """Compile a function that makes no arrays, and so needn't count references to them."""
    return cast(F, _numba.njit(function, error_model="numpy", fastmath=True, _nrt=False))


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
