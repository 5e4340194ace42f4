"""The marks on a try: the help that it had, and how it began or stopped."""

from enum import StrEnum
from functools import lru_cache


class Mark(StrEnum):
    UNDO = "u"
    """A draw was taken back."""
    HINT = "h"
    PEEK = "s"
    """The stock was seen: by the solver on request, or in another game of the same deal."""
    SHOWN_WAY = "y"
    """The solver has said that it can be won, so hints keep to a way that wins."""
    OTHER_TRY = "o"
    """Another try has been played since. That only helps this one if it is taken up again."""
    REPEAT = "r"
    """The deal had been played or watched before."""
    GIVEN_UP = "w"
    LATE = "l"
    """A daily deal that was begun after its day."""


Marks = frozenset[Mark]
HELP = frozenset({Mark.UNDO, Mark.HINT, Mark.PEEK, Mark.REPEAT})


def write_marks(marks: Marks) -> str:
    return "".join(sorted(marks)) or "-"


@lru_cache(maxsize=128)
def read_marks(text: str) -> Marks:
    return frozenset(map(Mark, text.strip("-")))
