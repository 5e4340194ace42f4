import io
import json
import sys
from pathlib import Path

import pytest

import golf
from golf.api.words import percent
from golf.cli.main import main
from golf.engine.deals import deal
from golf.engine.game import Game
from golf.engine.notation import write_board
from golf.engine.position import Status
from golf.engine.rules import EASY, HARD
from tests.support import careless_moves

BOARD = write_board(deal(1, EASY))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, status=0):
        assert main(command.split()) == status
        return capsys.readouterr()

    return run


def objects(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_deal_prints_the_board(run):
    assert run("deal 1").out == BOARD


def test_solve_gives_the_best_score_and_a_game_that_reaches_it(run):
    [result] = objects(run("solve --rules hard --json 1"))
    assert deal(1, HARD).after(result.pop("moves")).cards_left == 6
    assert result == {"deal": 1, "rules": "hard", "winnable": False, "fewest_left": 6}


def test_selfplay_plays_easy_rules_to_the_end(run):
    [result] = objects(run("selfplay --json 3"))
    end = deal(3, EASY).after(result.pop("moves"))
    assert end.status is not Status.PLAYING
    assert result == {"deal": 3, "rules": "easy", "left": end.cards_left}


def test_numbers_ranges_files_and_standard_input_come_out_in_the_order_asked(run, monkeypatch):
    Path("my-board.txt").write_text(BOARD, encoding="utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BOARD.encode())))
    results = objects(run("solve 9 my-board.txt --json --jobs 1 1-3 -"))
    assert [result["deal"] for result in results] == [9, "my-board.txt", 1, 2, 3, "-"]
    assert results[1]["moves"] == results[2]["moves"] == results[5]["moves"]


@pytest.mark.parametrize(("command", "key"), [("solve", "fewest_left"), ("selfplay", "left")])
def test_play_starts_after_the_moves_given(run, command, key):
    [result] = objects(run(f"{command} --rules hard --moves dddd --json 1"))
    end = deal(1, HARD).after("dddd" + result["moves"])
    assert (end.status, end.cards_left) == (Status.LOST, result[key])


def test_a_board_in_progress_is_played_as_the_game_that_led_to_it(run):
    Path("game.txt").write_text(write_board(deal(2, EASY).after("3d2d6441d7436d5d1267")))
    for command in ("solve", "selfplay", "hint"):
        [by_moves] = objects(run(f"{command} --json --moves 3d2d6441d7436d5d1267 2"))
        assert objects(run(f"{command} --json game.txt")) == [by_moves | {"deal": "game.txt"}]


def test_hint_gives_the_caddies_moves_and_odds(run):
    advice = golf.hint(golf.deal(1, "hard").play("d"))
    assert objects(run("hint --rules hard --moves d --json 1")) == [
        {
            "deal": 1,
            "rules": "hard",
            "moves": advice.moves,
            "win_chance": advice.win_chance,
            "expected_strokes": advice.expected_strokes,
        }
    ]


def test_review_grades_each_turn_and_adds_up_to_the_score(run):
    moves = careless_moves(Game(5, EASY))
    [result] = objects(run(f"review --json --moves {moves} 5"))
    assert (result["deal"], result["rules"]) == (5, "easy")
    assert result["strokes"] == deal(5, EASY).after(moves).cards_left
    assert result["expected"] + result["lost"] + result["luck"] == pytest.approx(result["strokes"])
    assert [turn["played"] for turn in result["turns"]] == moves.split("d")
    assert sum(turn["lost"] for turn in result["turns"]) == pytest.approx(result["lost"])
    assert any(turn["best"] != turn["played"] for turn in result["turns"])


ENDING = "Talon: KD\nFoundations: 4H\n6C 5C\n" + "-\n" * 6


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("hint", "play 11 (5C 6C). This clears the table. Chance of winning 100%, expected"),
        ("hint --moves 11", "won. The game is over."),
        ("solve --moves 11", "winnable. Moves: none"),
        ("review --moves 11", "The caddie would have played every turn the same way."),
        ("review --moves 1", "unfinished, 1 card left.\nStrokes so far: 0.0 lost by choices"),
        ("review --moves 1", "The caddie would have played every turn the same way."),
        ("review --moves 1d", "Strokes: 1 = 0.0 expected + 1.0 lost by choices + 0.0 luck"),
        (
            "review --moves 1d",
            "Turn  Waste  Played  Caddie      Lost  Win lost        Habit\n"
            "1     4H     1 (5C)  11 (5C 6C)  1.0   100%      slip  Look for the longest chain",
        ),
    ],
)
def test_people_get_hints_and_reviews_in_words(run, command, said):
    Path("ending").write_text(ENDING)
    assert said in run(f"{command} ending").out


def test_a_chance_is_never_rounded_to_a_certainty():
    said = [percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)]
    assert said == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_hints_for_many_deals_have_no_summary(run):
    assert [line[:6] for line in run("hint --jobs 1 1-2").out.splitlines()] == ["Deal 1", "Deal 2"]


def test_people_get_a_line_for_each_deal_and_a_summary(run):
    output = run("solve --rules hard --jobs 1 1-3")
    assert [line.partition(" Moves: ")[0] for line in output.out.splitlines()] == [
        "Deal 1 (hard): not winnable, 6 cards left at best.",
        "Deal 2 (hard): winnable.",
        "Deal 3 (hard): not winnable, 1 card left at best.",
        "3 deals (hard): 1 winnable (33.3% ± 27.2), 2.33 ± 1.86 cards left on average.",
    ]
    assert output.err == ""


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    output = run("solve --json --jobs 1 1-3")
    assert len(objects(output)) == 3
    assert "] 0/3" in output.err
    assert output.err.endswith(" \r")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "COMMAND"),
        ("putt", "putt"),
        ("deal", "N"),
        ("deal 1 2", "“2”"),
        ("deal 0", "no deal “0”"),
        ("solve", "DEAL"),
        ("solve 1 2147483648", "no deal “2147483648”"),
        ("solve -5", "“-5” is not a deal number"),
        ("solve 1-", "“1-” is not a deal number"),
        ("solve 9-3", "runs backwards"),
        ("solve --rules medium 1", "“medium” is not a rule set"),
        ("solve --jobs 0 1", "--jobs"),
        ("solve --fast 1", "“--fast”"),
        ("solve - -", "only once"),
        ("solve 1 absent.txt", "“absent.txt” is not a deal number, a range or a file"),
        ("solve ./", "can’t be read"),
        ("selfplay 1 doubled.txt", "“doubled.txt”: Line 4: JD is already on line 3"),
        ("solve --moves d41 1", "Deal 1 (easy): Move 3: The 4 doesn’t fit"),
        ("selfplay --moves dx 1", "Move 2: “x” is not a move"),
        ("hint --moves d4 1-2147483647", "Deal 2 (easy): Move 2:"),
        (f"hint --moves {'d' * 17} 1-2147483647", "Move 17: The stock is empty"),
        ("review --moves 1 1", "Move 1:"),
        ("review 1", "--moves"),
        ("review --moves d 1-2", "A review is of one game"),
        ("review --moves d 1 2", "A review is of one game"),
        ("build out --url example.org", "“example.org” is not the http or https address"),
        ("serve --port 65536", "--port"),
        ("build out --cdn https://a.example --no-cdn", "not allowed"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause_before_any_work(run, command, cause):
    Path("doubled.txt").write_text(BOARD.replace("2D", "JD"))
    output = run(command, status=2)
    [line] = output.err.splitlines()
    assert cause in line
    assert output.out == ""
