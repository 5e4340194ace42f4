"""Golf Solitaire: deal it, play it, solve it, and ask the caddie.

>>> import golf
>>> game = golf.deal(1, "hard").play("d4")
>>> game.strokes, golf.solve(game).fewest_left
(34, 6)
"""

from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from golf.api import *  # noqa: F403
else:
    # The page imports this package at every start and uses none of these, so they load on demand.
    def __getattr__(name: str) -> object:
        import golf.api as api  # spares the start

        if name not in ("__all__", *api.__all__):
            raise AttributeError(f"module 'golf' has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
