"""Habits in the review, and among the puzzles."""

import json

import pytest

from bench.learners import Learner
from golf.analysis.habits import taught, without
from golf.app import phrases as say
from golf.app.dispatch.runner import think
from golf.app.model.hand import Hand
from golf.app.records.lines import write_line
from golf.app.table.lesson import lesson
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Ask, Do, Open
from tests.support import Player

pytestmark = pytest.mark.usefixtures("real_caddie")
TALL = say.HABITS["tall"]


def moves_lacking(habit, deal, rules=EASY):
    return Learner(without(taught(rules), habit), f"{deal}").play(Game(deal, rules)).moves


def veteran(*lacking):
    """Has brought in a game of hard rules for each habit that is given, played without it."""
    player = Player()
    games = (Game(n, HARD, moves_lacking(habit, n, HARD)) for n, habit in enumerate(lacking, 1))
    log = [write_line(Hand(game, id="1").result(game.deal)) for game in games]
    return player.take_in(json.dumps(json.loads(player.export()) | {"log": log}))


@pytest.fixture
def quick_filing(monkeypatch):
    """Games that are brought in are filed as they are, and not graded first."""
    monkeypatch.setattr("golf.app.model.result.Result.awaits_grade", False)


def advice_in(text):
    return [habit for habit, maxim in say.HABITS.items() if maxim.sentence in text]


def test_the_one_thing_to_learn_is_in_the_review_and_not_at_the_ending():
    player = Player("deal=3").play(moves_lacking("tall", 3))
    assert advice_in(player.sees.text + player.effects.speech) == []
    assert advice_in(player.do(Do.REVIEW).sees.text) == ["tall"]


def test_a_slip_names_its_habit_as_a_clue_and_marks_its_cards_with_the_answer():
    player = Player("deal=3").play(moves_lacking("tall", 3)).do(Do.REVIEW, Ask.NEXT_SLIP)
    turns = player.study.grades.turns
    player.do(Ask.GO_TO(next(at for at in player.study.slips if turns[at].habit == "tall")))
    assert say.CLUE.format(habit=TALL.name) in player.sees.text
    assert player.scene.evidence == ()
    [card] = player.do(Ask.REVEAL).scene.evidence
    assert say.WHY_SPARES_SHORT.format(card=f"the {card.name}") in player.sees.text


def work_on_offer(player):
    return player.choose("rules", "hard").do(Open.PUZZLES).sees.sending(Do.PRACTISE_HABIT)


@pytest.mark.usefixtures("quick_filing")
@pytest.mark.parametrize("lacking", [["tall"] * 19, [None] * 20], ids=["too few", "none"])
def test_no_habit_is_named_without_cause(lacking):
    assert work_on_offer(veteran(*lacking)) == []


@pytest.mark.usefixtures("quick_filing")
def test_a_habit_that_is_lacking_can_be_worked_on_though_one_game_is_damaged():
    player = veteran(*["tall"] * 20)
    moves, items = player.results[0].moves, player.storage.items
    [key] = [key for key, text in items.items() if moves in text]
    items[key] = items[key].replace(moves, "7" * 9)
    [work] = work_on_offer(player.open())
    assert work == Do.PRACTISE_HABIT(HARD, "tall")
    assert advice_in(player.do(work).sees.text) == ["tall"]
    assert player.scene == player.reload().scene


@pytest.mark.usefixtures("quick_filing")
def test_the_puzzles_do_not_wait_for_the_habit():
    player = veteran(*["tall"] * 20, "tall").choose("rules", "hard").start(Open.PUZZLES)
    while say.NEXT_PUZZLE not in player.sees.text:
        think(player.session)
    assert say.YOUR_LEAK not in player.sees.text
    assert say.YOUR_LEAK in player.wait().sees.text


def test_the_lesson_says_when_the_ranks_do_not_wrap():
    assert lesson(Game(326809520, HARD)) == say.LESSON_NO_WRAP.format(rank="the king")
