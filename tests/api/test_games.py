import pickle
from dataclasses import FrozenInstanceError

import pytest

import golf

ENDING = "Talon: KD\nFoundations: 4H\n6C 5C\n" + "-\n" * 6


def test_playing_gives_a_new_game_and_leaves_the_old_one():
    game = golf.deal(1, "hard")
    played = game.play("d4")
    assert (game.moves, game.legal_moves, game.strokes) == ("", "d", 35)
    assert (played.moves, played.strokes, played.status) == ("d4", 34, "playing")
    with pytest.raises(FrozenInstanceError):
        game.moves = "d"


def test_games_are_values():
    game = golf.deal(1).play("d4")
    same = [golf.deal(1, "Easy").play("D, 4"), game.play("d").rewound(-1)]
    assert {game, *same, pickle.loads(pickle.dumps(game))} == {game}
    assert game != golf.deal(1, "hard").play("d4")


def test_a_written_board_goes_on_as_the_game_would():
    game = golf.deal(1, "hard").play("d4")
    for text in (golf.write_board(game), golf.write_board(game).encode("utf-16")):
        copy = golf.read_board(text, "hard")
        assert (copy.deal, copy.moves, golf.solve(copy)) == (None, "", golf.solve(game))


def test_a_game_prints_as_its_table():
    game = golf.read_board("Talon: KD\nFoundations: 4H\n6C 5C\n-\n9S 8S 6S\n" + "-\n" * 4).play("1")
    assert str(game).splitlines() == [
        "Board (easy) after 1: playing, 4 left",
        "1  2  3  4  5  6  7",
        "6C    9S",
        "      8S",
        "      6S",
        "Waste: 5C. Stock: 1. Legal moves: 1 3 d.",
    ]


def test_a_finished_game_has_nothing_left_to_advise():
    won = golf.read_board(ENDING).play("11")
    assert golf.solve(won) == golf.Solution(winnable=True, fewest_left=0, moves="")
    assert (golf.hint(won).moves, golf.hint(won).win_chance) == ("", 1)
    lost = golf.read_board(ENDING).play("d")
    assert (lost.status, golf.hint(lost).win_chance, golf.hint(lost).expected_strokes) == (
        "lost",
        0,
        2,
    )
    assert golf.selfplay(lost) == lost


def test_a_review_starts_from_the_board():
    grades = golf.review(golf.read_board(ENDING).play("1d"))
    assert [(turn.played, turn.best, turn.lost) for turn in grades.turns] == [
        ("1", "11", 1),
        ("", "", 0),
    ]


def test_an_illegal_move_is_told_by_its_number_in_the_game():
    with pytest.raises(golf.IllegalMoveError, match=r"^Move 3: The 4 doesn’t fit"):
        golf.deal(1).play("d").play("41")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: golf.deal(0), "no deal “0”"),
        (lambda: golf.deal(2**31), "no deal “2147483648”"),
        (lambda: golf.deal(10**5000), "no such deal"),
        (lambda: golf.read_board(" " * 10**5), "too big"),
        (lambda: golf.puzzles("medium"), "“medium” is not a rule set"),
        (lambda: golf.deal(1.234), "whole number, not float"),
        (lambda: golf.deal(True), "not a deal number"),
        (lambda: golf.deal(1, "medium"), "“medium” is not a rule set"),
        (lambda: golf.deal(1, None), "“None” is not a rule set"),
        (lambda: golf.deal(1).play("d8"), "Move 2: “8” is not a move"),
        (lambda: golf.deal(1).play(4), "a string such as “d4”, not int"),
        (lambda: golf.read_board("JD JD"), "JD is already on line 1"),
        (lambda: golf.read_board(None), "text or bytes, not NoneType"),
        (lambda: golf.hint(1), "needs a game"),
        (lambda: golf.solve(golf.deal(1).table), "not Table"),
    ],
)
def test_bad_input_raises_a_named_error_with_its_cause(call, cause):
    with pytest.raises(golf.BadInputError, match=cause):
        call()


@pytest.mark.parametrize(
    "call", [lambda: golf.write_board(1), lambda: golf.deal(1).rewound("1")], ids=["board", "count"]
)
def test_an_argument_of_the_wrong_type_is_bad_input(call):
    with pytest.raises(golf.BadInputError, match=r"not (int|str)\.$"):
        call()
