"""The guide teaches each habit, with a worked position that bears it out."""

import re
from pathlib import Path

import pytest

import golf
from golf.analysis.endings import ALWAYS_DRAWS
from golf.analysis.grading import grade_turn
from golf.analysis.work import finish
from golf.app.kernel.wording import percent
from tools.figures import read_position

GUIDE = (Path(__file__).parent.parent / "html/guide.html").read_text(encoding="utf-8")
WORKED = re.findall(r"(?s)\$\{habit (\w+)\}.*?\$\{position (.*?)\}(.*?)</figure>", GUIDE)


def test_every_habit_is_there_in_teaching_order():
    assert [habit for habit, *_ in WORKED] == list(golf.HABITS)


@pytest.mark.parametrize(("habit", "table", "caption"), WORKED, ids=[habit for habit, *_ in WORKED])
def test_the_poor_play_breaks_the_habit_and_the_odds_are_exact(habit, table, caption):
    position = read_position(table)
    (poor, poor_odds), (good, good_odds) = re.findall(r'data-play="(\d*)">([^<]+)', caption)
    worse, better = (finish(grade_turn(position, play)) for play in (poor, good))
    assert len(position.stock) <= ALWAYS_DRAWS
    assert (worse.slip, worse.habit, worse.best) == (True, habit, good)
    assert percent(better.played_outlook.win_chance) == good_odds
    assert percent(worse.played_outlook.win_chance) == poor_odds
