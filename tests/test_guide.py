"""The guide's worked positions say what the caddie says."""

import re
from pathlib import Path

import pytest

from golf.analysis.grading import grade_turn
from golf.analysis.work import finish
from golf.app.kernel.wording import percent
from golf.engine.game import Game
from golf.engine.rules import EASY

GUIDE = (Path(__file__).parent.parent / "html/guide.html").read_text(encoding="utf-8")
WORKED = re.findall(r"(?s)\{\{position (\d+) (\w+)\}\}(.*?)</figure>", GUIDE)


def test_there_are_three():
    assert len(WORKED) == 3


@pytest.mark.parametrize(("deal", "moves", "caption"), WORKED, ids=[deal for deal, *_ in WORKED])
def test_each_gives_the_caddies_odds_and_ends_with_a_play_as_good_as_any(deal, moves, caption):
    position = Game(int(deal), EASY, moves).position
    (poor, poor_odds), (good, good_odds) = re.findall(r'data-play="(\d*)">([^<]+)', caption)
    worse, better = (finish(grade_turn(position, play)) for play in (poor, good))
    assert better.played_outlook == better.best_outlook
    assert percent(better.played_outlook.win_chance) == good_odds
    assert percent(worse.played_outlook.win_chance) == poor_odds
