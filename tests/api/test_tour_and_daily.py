from datetime import date, datetime

import pytest

import golf
from golf.analysis.graded import course_deals, daily_deal
from golf.engine.rules import CLASSIC, EASY, HARD


def test_the_tour_has_a_course_for_each_opponent():
    courses = golf.tour("hard")
    assert [course.opponent for course in courses] == list(golf.PLAYERS)
    assert (courses[8].name, courses[8].deals) == ("The Summit", course_deals(9, HARD))
    assert golf.tour()[0].deals == course_deals(1, EASY)


@pytest.mark.parametrize("day", [date(2000, 1, 1), date(2027, 1, 4), date.max])
def test_a_daily_is_a_fresh_game_of_its_dates_deal(day):
    assert golf.daily(day, "classic") == golf.deal(daily_deal(day, CLASSIC), "classic")
    assert golf.daily(day) == golf.deal(daily_deal(day, EASY))


@pytest.mark.parametrize(
    ("day", "words"),
    [
        ("2027-01-04", "datetime.date, not str"),
        (None, "not NoneType"),
        (datetime(2027, 1, 4), r"use its \.date\(\)"),
        (date(1999, 12, 31), "no daily for 1999-12-31: they begin on 2000-01-01"),
    ],
)
def test_a_day_that_has_no_daily_is_refused_with_the_reason(day, words):
    with pytest.raises(golf.BadInputError, match=words):
        golf.daily(day)


def test_unknown_rules_are_named():
    with pytest.raises(golf.BadInputError, match="nope"):
        golf.tour("nope")
    with pytest.raises(golf.BadInputError, match="nope"):
        golf.daily(date(2027, 1, 4), "nope")
