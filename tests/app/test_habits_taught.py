"""Habits at the ending, in the review, beside the handicap, and in Practice."""

import json

import pytest

from bench.learners import Learner
from golf.analysis.grading import grade_turn
from golf.analysis.habits import taught, without
from golf.analysis.leaks import GAMES_NEEDED
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.dispatch.runner import think
from golf.app.kernel.commands import Ask, Do, Open
from golf.app.model.hand import Hand
from golf.app.records.lines import write_line
from golf.app.table.lesson import lesson
from golf.app.table.verdict import praise
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.support import LOSS, Player, found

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


def test_the_ending_has_one_thing_to_learn_after_the_good_news_and_keeps_both():
    player = Player("deal=3").play(moves_lacking("tall", 3))
    debrief = player.hand.debrief
    assert debrief.kept not in (None, "tall")
    for text in (player.sees.text, player.effects.speech):
        assert advice_in(text) == ["tall"]
        assert text.index(praise(debrief.kept)) < text.index("choices") < text.index(TALL.name)
    assert player.scene == player.open().scene


def test_a_habit_that_the_hints_kept_is_not_praised():
    player = Player("deal=3").do(Do.HINT).play(moves_lacking("tall", 3))
    assert player.hand.debrief.kept is None


def test_with_the_coach_off_an_ending_is_only_the_score(player):
    player.choose("coach", "").play(LOSS)
    for text in (player.sees.text, player.effects.speech):
        assert not advice_in(text)
        assert not any(word in text.lower() for word in ("caddie", "choices", "review", "habit"))
    assert player.scene.caddie is not None
    assert say.YOUR_LEAK not in player.do(Open.STATISTICS(EASY)).sees.text
    assert advice_in(player.choose("coach").do(Do.CLOSE).sees.text)


def test_a_slip_names_its_habit_as_a_clue_and_marks_its_cards_with_the_answer():
    player = Player("deal=3").play(moves_lacking("tall", 3)).do(Do.REVIEW)
    turns = player.study.grades.turns
    player.do(Ask.GO_TO(next(at for at in player.study.slips if turns[at].habit == "tall")))
    assert say.CLUE.format(habit=TALL.name) in player.sees.text
    assert player.scene.evidence == ()
    [card] = player.do(Ask.REVEAL).scene.evidence
    assert f"{TALL.name}. " in player.sees.text
    assert card.name in player.sees.text


@pytest.mark.usefixtures("quick_filing")
@pytest.mark.parametrize(
    ("lacking", "told"),
    [
        (["tall"] * 7, say.LEAK_NEEDS(GAMES_NEEDED - 7)),
        ([None] * 20, say.NO_LEAK),
        (["tall"] * 12, say.LEAK_TOO_SOON),
        (["tall"] * 20, say.LEAK_STEADY),
        (["tall"] * 15 + [None] * 5, say.LEAK_MENDING),
    ],
    ids=["too few", "none", "too soon", "steady", "mending"],
)
def test_the_leak_stands_beside_the_handicap(lacking, told):
    text = veteran(*lacking).do(Open.STATISTICS(HARD)).sees.text
    assert text.index(say.HANDICAP) < text.index(told) < text.index(say.HISTORY)
    has_leak = told in (say.LEAK_TOO_SOON, say.LEAK_STEADY, say.LEAK_MENDING)
    assert advice_in(text) == ["tall"] * has_leak
    assert bool(found(say.LEAK_COSTS, text)) == has_leak


@pytest.mark.usefixtures("quick_filing")
def test_a_game_whose_saved_moves_are_damaged_is_passed_over():
    player = veteran(*["tall"] * 12)
    moves, items = player.results[0].moves, player.storage.items
    [key] = [key for key, text in items.items() if moves in text]
    items[key] = items[key].replace(moves, "7" * 9)
    assert advice_in(player.open().do(Open.STATISTICS(HARD)).sees.text) == ["tall"]
    assert advice_in(player.do(Do.PRACTISE_LEAK(HARD)).sees.text) == ["tall"]


@pytest.mark.usefixtures("quick_filing")
def test_the_statistics_do_not_wait_for_the_leak():
    player = veteran(*["tall"] * 11).start(Open.STATISTICS(HARD))
    while say.HANDICAP not in player.sees.text:
        think(player.session)
    assert say.LEAK_LOOKING in player.sees.text
    assert advice_in(player.wait().sees.text) == ["tall"]


@pytest.mark.usefixtures("quick_filing")
def test_practice_serves_the_players_own_slips_against_the_habit_once_each_and_then_others():
    player, served = veteran(*["tall"] * 10), []
    games = {result.deal: result.moves for result in player.results}
    assert Do.PRACTISE_LEAK(HARD) in player.do(Open.STATISTICS(HARD)).sees.commands
    while (game := player.do(Do.PRACTISE_LEAK(HARD)).scene.game).deal in games:
        assert game not in served
        served.append(game)
        played = games[game.deal].removeprefix(game.moves).partition("d")[0]
        turn = finish(grade_turn(game.position, played))
        assert (turn.slip, turn.habit) == (True, "tall")
        player.play(turn.best).do(Ask.SUBMIT)
        assert Do.PRACTISE_LEAK(HARD) in player.sees.commands
        player.open()
    assert served
    assert advice_in(player.sees.text) == ["tall"]
    assert advice_in(player.deal(99, HARD).do(Do.PRACTISE).sees.text) == ["tall"]


def test_the_lesson_teaches_the_tall_column_when_there_is_one_to_choose():
    game = Game(2, EASY, "5d2d")
    heights = {len(game.position.columns[int(pick) - 1]) for pick in game.position.picks}
    assert (lesson(game), len(heights)) == (say.LESSON_TALL, 2)


def test_the_lesson_says_when_the_ranks_do_not_wrap():
    assert lesson(Game(326809520, HARD)) == say.LESSON_NO_WRAP.format(rank="the king")


def test_beating_the_caddie_unhelped_is_good_news():
    link, moves = "deal=1340268362&rules=hard", "d676677d1d63d324d535dd147576d4dd3251d53d411dd2dd"
    assert say.BEAT_THE_CADDIE in Player(link).play(moves).sees.text
    assert say.BEAT_THE_CADDIE not in Player(link).do(Do.HINT).play(moves).sees.text
