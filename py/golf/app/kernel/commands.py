"""A command is a function of the session, with the rest of its arguments. A button holds one.

`call`, in session.py, makes them. By default a command acts on the table: it closes the dialog so
that the player sees what it did, and it calls off whatever they were waiting for before.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from golf.app.kernel.jobs import Job

F = TypeVar("F", bound=Callable[..., Job])


class Command(NamedTuple):
    function: Callable[..., Job]
    """It may return the work that is left to do."""
    arguments: tuple[object, ...]
    named: dict[str, Any]

    @property
    def keeps_dialog(self) -> bool:
        return hasattr(self.function, "keeps_dialog")


Action = Command | Callable[[str], Command]
"""What a control holds. A field makes its command from the text that it has."""


def keeps_dialog(function: F) -> F:
    """Mark a command that leaves the dialog open, and calls off no work unless it has its own."""
    vars(function)["keeps_dialog"] = True
    return function


class Step(NamedTuple):
    """A button's label, and its command."""

    label: str
    command: Command
