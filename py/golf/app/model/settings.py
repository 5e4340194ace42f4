"""What the player has chosen."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, get_args, get_origin

from golf.app.model.dealing import HOLES, ROUND_LENGTHS
from golf.app.model.tour import COURSES
from golf.engine.rules import EASY, RULES

COURSE_LOOKS = tuple(f"course-{course}" for course in COURSES)
"""The card backs, and the tables, that the Tour's courses earn."""


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """Settings lists these in this order, and the page's root has each as an attribute for CSS.

    A choice's values follow its type. Its words are in `say.CHOICES`, a switch's in `say.SWITCHES`.
    """

    sound: bool = False
    large_print: bool = False
    theme: Annotated[str, "green", "blue", "wine", "slate", *COURSE_LOOKS] = "green"
    back: Annotated[str, "argyle", "tartan", "dimples", "waves", "sunrise", *COURSE_LOOKS] = (
        "argyle"
    )
    left_handed: bool = False
    scheme: Annotated[str, "auto", "light", "dark"] = "auto"
    speed: Annotated[str, "slow", "normal", "fast", "off"] = "normal"
    mark_playable: bool = False
    stock_strip: bool = False
    timer: bool = False
    four_colour: bool = False
    shortcuts: bool = True

    @property
    def attributes(self) -> dict[str, str | bool]:
        return {f"data-{name.replace('_', '-')}": vars(self)[name] for name in PREFERENCES}


@dataclass(frozen=True, kw_only=True)
class Settings(Preferences):
    # These three are for the next deal. A begun game keeps the ones it began with.
    rules: Annotated[str, *RULES] = EASY.name
    no_undo: bool = False
    deals: Annotated[str, "gentle", "winnable", "any"] = "gentle"

    holes: Annotated[str, *map(str, ROUND_LENGTHS)] = str(HOLES)
    """For the next round."""

    taught: bool = False
    tour_offered: bool = False
    help_explained: bool = False

    unknown: tuple[tuple[str, object], ...] = ()
    """The settings and choices of a later release, by name. They are written back as they came."""

    def changed(self, name: str, value: Any) -> "Settings":
        unknown = tuple(each for each in self.unknown if each[0] != name)
        return replace(self, **{name: value}, unknown=unknown)

    def filled_from(self, copy: "Settings", unchosen: "Settings") -> "Settings":
        """Take the copy's value of each setting that is still as a newcomer has it."""
        ours, newcomers = vars(self), vars(unchosen)
        taken = {name: value for name, value in vars(copy).items() if ours[name] == newcomers[name]}
        return replace(self, **taken)

    def merged(self, copy: "Settings", unchosen: "Settings | None" = None) -> "Settings":
        """Fill in from another device's copy. A device that is in use keeps its own looks."""
        looks = {name: vars(self)[name] for name in PREFERENCES if self.taught}
        return replace(self.filled_from(copy, unchosen or Settings()), **looks)


PREFERENCES = tuple(each.name for each in fields(Preferences))
DEAL_TERMS = ("rules", "deals")
CHOICES = {
    each.name: get_args(each.type)[1:]
    for each in fields(Settings)
    if get_origin(each.type) is Annotated
}
