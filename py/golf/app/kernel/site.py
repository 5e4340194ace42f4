"""Where the game is being played: what its host chose, and whether it is in a frame."""

from typing import NamedTuple

from golf.app.model.settings import Settings
from golf.engine.rules import EASY, Rules


class Language(NamedTuple):
    code: str
    name: str
    """In that language."""
    folder: str
    """Of its pages, from this one."""


class Site(NamedTuple):
    rules: Rules = EASY
    """The rules that a newcomer begins with."""
    framed: bool = False
    """Whether it stands inside another page."""
    languages: tuple[Language, ...] = ()

    @property
    def settings(self) -> Settings:
        """Those of someone who has chosen nothing."""
        return Settings(rules=self.rules.name)
