import json

import pytest

import golf
from bench.learners import Learner
from golf.cli.main import main
from golf.engine.game import Game
from golf.engine.rules import RULES


def games_lacking(habit, rules, deals):
    learner = Learner([each for each in golf.HABITS if each != habit], "seed")
    return [golf.deal(n, rules).play(learner.play(Game(n, RULES[rules])).moves) for n in deals]


def test_there_are_at_most_six_habits_each_with_a_sentence_and_a_worth_in_every_rule_set():
    assert {"tall", "ends"} <= golf.HABITS.keys()
    assert len(golf.HABITS) <= 6
    for habit in golf.HABITS.values():
        assert habit.advice.count(".") == 1
        assert habit.worth.keys() == RULES.keys()


def test_leaks_names_the_habit_that_games_lack_in_any_mixture_of_rules():
    games = games_lacking("tall", "hard", range(1, 13)) + games_lacking("tall", "easy", range(1, 9))
    assert golf.leaks(iter(games))[0] == "tall"


def test_games_that_break_nothing_have_no_leaks():
    kept = [golf.selfplay(golf.deal(number), "habits") for number in range(1, 11)]
    assert golf.leaks(kept) == golf.leaks([]) == golf.leaks([golf.deal(1)]) == []
    for number in range(1, 6):
        assert golf.leaks([*kept, *games_lacking(None, "hard", [number])]) == []


@pytest.mark.parametrize("games", [golf.deal(1), "12d", [1], [golf.deal(1).table]])
def test_leaks_refuses_what_is_not_games(games):
    with pytest.raises(golf.BadInputError, match=r"a list|needs a game"):
        golf.leaks(games)


def test_each_player_is_a_strategy_and_the_command_plays_it(capsys):
    assert list(golf.PLAYERS)[-1] == "caddie"
    for player, strategy in golf.PLAYERS.items():
        game = golf.deal(7)
        while game.status == "playing":
            game = game.play(strategy(game.table))
        assert main(["selfplay", "7", "--player", player, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["moves"] == game.moves


def test_an_unknown_player_is_refused_by_name():
    with pytest.raises(golf.BadInputError, match=r"tiger.*habits"):
        golf.selfplay(golf.deal(1), "tiger")


def test_a_hint_gives_the_habit_first_if_one_explains_it():
    assert golf.hint(golf.deal(5)).reason.startswith(f"{golf.HABITS['chain'].name}. ")
    assert golf.hint(golf.deal(8)).reason == "No card fits."
