"""How far a player has come on the Tour. It only ever rises, so two copies merge by the greater."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from golf.engine.rules import Rules

COURSES, HOLES = range(1, 10), range(1, 19)
HALF = len(HOLES) // 2
WON, PERFECT = 2, 3
"""The stars for clearing the table, and the most that there are."""
SILVER, GOLD = 45, PERFECT * len(HOLES)
"""The stars on a course that a trophy of each metal needs."""

Metal = Literal["bronze", "silver", "gold"]


class Tour(NamedTuple):
    stars: Mapping[int, tuple[int, ...]] = {}
    """By course, the best stars of each of its holes."""
    dealt: Mapping[str, int] = {}
    """By `list_name`, how many deals of that list came before the one that was last dealt."""
    gifts: frozenset[int] = frozenset()
    """The courses whose trophy came with a save of an earlier format."""

    def stars_on(self, course: int) -> tuple[int, ...]:
        return self.stars.get(course, (0,) * len(HOLES))

    def holes_won(self, course: int) -> int:
        return sum(stars >= WON for stars in self.stars_on(course))

    def trophy(self, course: int) -> Metal | None:
        if self.holes_won(course) < len(HOLES):
            return "bronze" if course in self.gifts else None
        stars = sum(self.stars_on(course))
        return "gold" if stars >= GOLD else "silver" if stars >= SILVER else "bronze"

    def has_card_back(self, course: int) -> bool:
        return self.holes_won(course) >= HALF or course in self.gifts

    def next_course(self) -> int:
        """Return the course to recommend: the furthest that is under way, or the next one after."""
        furthest = max((course for course in COURSES if self.holes_won(course)), default=1)
        in_turn = _from(furthest, COURSES)
        return min(in_turn, key=lambda course: _progress(min(self.stars_on(course))))

    def next_hole(self, course: int, start: int = 1) -> int:
        """Return the first hole from `start` that isn't won, or else that lacks a star."""
        stars = self.stars_on(course)
        return min(_from(start, HOLES), key=lambda hole: _progress(stars[hole - 1]))

    def scoring(self, course: int, hole: int, stars: int) -> "Tour":
        holes = tuple(stars if each == hole else 0 for each in HOLES)
        return self.merged(Tour({course: holes})) if stars else self

    def merged(self, other: "Tour") -> "Tour":
        courses, lists = sorted({*self.stars, *other.stars}), sorted({*self.dealt, *other.dealt})
        return Tour(
            {each: tuple(map(max, self.stars_on(each), other.stars_on(each))) for each in courses},
            {each: max(self.dealt.get(each, 0), other.dealt.get(each, 0)) for each in lists},
            self.gifts | other.gifts,
        )


def list_name(course: int, rules: Rules) -> str:
    """Each course has one list of deals for each rule set."""
    return f"{course}{rules.code}"


def _progress(stars: int) -> int:
    """A hole with one star is no nearer to being won than a hole with none."""
    return stars if stars >= WON else 0


def _from(start: int, numbers: range) -> list[int]:
    """Return the numbers from `start` on, and then those before it."""
    return sorted(numbers, key=lambda number: number < start)
