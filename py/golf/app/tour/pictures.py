"""The markup of the Tour's pictures. The style sheets draw them: see docs/contributing.md."""

from collections.abc import Sequence
from typing import NamedTuple

from golf.app.kernel.commands import Command
from golf.app.kernel.markup import Markup, button, icon, tag
from golf.app.model.tour import HOLES, WON, Metal


class Stop(NamedTuple):
    """A course, as the map shows it."""

    name: str
    stars: int
    holes_won: int
    trophy: Metal | None
    is_next: bool
    label: str
    """Its whole accessible name."""
    command: Command


class HoleOnCard(NamedTuple):
    number: int
    stars: int
    is_next: bool
    label: str
    """Its whole accessible name."""
    command: Command


def portrait(course: int) -> Markup:
    """Return the face of the opponent whose home this course is."""
    return tag("span.portrait", data_scene=course, aria_hidden="true")


def prize(metal: Metal | None, course: int) -> Markup:
    """Return a picture of a trophy, or with None of a card back, to stand first in an ending."""
    return tag(
        "div.prize.course-won" if metal else "div.prize",
        _trophy(metal, course) if metal else tag("i"),
        data_prize=metal or "back",
        data_scene=course,
        aria_hidden="true",
    )


def tour_map(stops: Sequence[Stop]) -> Markup:
    """Return the map. The stops are the nine courses, in order."""
    lands = (
        tag("div.land", _stop(stop, course), data_scene=course)
        for course, stop in enumerate(stops, 1)
    )
    return tag("div.tour-map", lands)


def course_card(course: int, greeting: str, holes: Sequence[HoleOnCard]) -> Markup:
    return tag(
        "div.course-card",
        tag("div.banner"),
        tag("p.greeting", portrait(course), tag("span", greeting)),
        tag("div.course-holes", map(_hole, holes)),
        data_scene=course,
    )


def _trophy(metal: str, course: int) -> Markup:
    return tag("span.trophy", data_metal=metal, data_scene=course)


def _stop(stop: Stop, course: int) -> Markup:
    sign = tag(
        "span.sign",
        tag("b", stop.name),
        tag("small", icon("star"), stop.stars) if stop.holes_won else None,
        aria_hidden="true",
    )
    dashes = f"{stop.holes_won} {len(HOLES)}"
    progress = tag("circle", pathLength=len(HOLES), stroke_dasharray=dashes, cx=9, cy=9, r=8)
    ring = tag("span.ring", tag("svg", progress, viewBox="0 0 18 18"), portrait(course))
    trophy = _trophy(stop.trophy, course) if stop.trophy else None
    return button(
        "stop",
        (ring, sign, trophy, tag("span.unseen", stop.label)),
        stop.command,
        id=f"course-{course}",
        aria_current=stop.is_next and "step",
    )


def _hole(hole: HoleOnCard) -> Markup:
    stars = (tag("i.won" if n < hole.stars else "i", icon("star")) for n in range(3))
    return button(
        "course-hole",
        (tag("b", hole.number), tag("span.stars", stars)),
        hole.command,
        id=f"hole-{hole.number}",
        aria_label=hole.label,
        aria_current=hole.is_next and "step",
        data_won=hole.stars >= WON,
    )
