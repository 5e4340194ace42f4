import pytest

from golf.engine.cards import RANKS
from golf.engine.errors import BadInputError, IllegalMoveError
from golf.engine.position import Status
from golf.engine.rules import CLASSIC, EASY, HARD, parse_rules
from tests.analysis.boards import board

# A row for each waste card, a column for each card picked.
HARD_TABLE = """
  A23456789TJQK
A .x...........
2 x.x..........
3 .x.x.........
4 ..x.x........
5 ...x.x.......
6 ....x.x......
7 .....x.x.....
8 ......x.x....
9 .......x.x...
T ........x.x..
J .........x.x.
Q ..........x.x
K ...........x.
"""
TABLES = {
    HARD: HARD_TABLE,
    CLASSIC: HARD_TABLE.replace("K ...........x.", "K ............."),
    EASY: HARD_TABLE.replace("K ...........x.", "K x..........x.").replace(
        "A .x...........", "A .x..........x"
    ),
}


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.name)
@pytest.mark.parametrize("suit", "CDHS")
def test_every_rank_on_every_rank(rules, suit):
    rows = [
        f"{waste} "
        + "".join(
            "x" if board(r + suit, waste=waste + "H", rules=rules).picks else "." for r in RANKS
        )
        for waste in RANKS
    ]
    assert rows == TABLES[rules].splitlines()[2:]


def test_a_draw_is_allowed_while_a_pick_exists():
    assert board("5C", waste="4H", stock="KD").legal_moves == "1d"


def test_the_game_goes_on_with_an_empty_stock_while_a_pick_is_legal():
    position = board("9D 5C", waste="KH", stock="4D").play("d")
    assert position.status is Status.PLAYING
    assert position.play("1").status is Status.LOST


def test_the_last_pick_after_the_last_draw_wins():
    assert board("5C", waste="KH", stock="4D").after("d1").status is Status.WON


def test_a_clear_tableau_wins_whatever_is_in_the_stock():
    position = board("5C", waste="4H", stock="KD 2S").play("1")
    assert (position.status, position.legal_moves) == (Status.WON, "")


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("1", IllegalMoveError, "The 9 doesn’t fit: the 4 takes a 3 or a 5"),
        ("3", IllegalMoveError, "Column 3 is empty"),
        ("d", IllegalMoveError, "The stock is empty"),
        ("8", BadInputError, "not a move"),
        ("12", BadInputError, "not a move"),
        ("", BadInputError, "not a move"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(move, error, cause):
    with pytest.raises(error, match=cause):
        board("9C", "5C", waste="4H").play(move)


@pytest.mark.parametrize(
    ("waste", "rules", "ending"),
    [
        ("KH", HARD, "the king takes a queen."),
        ("KH", EASY, "the king takes a queen or an ace."),
        ("KH", CLASSIC, "the king takes nothing in classic rules."),
        ("9H", EASY, "the 9 takes an 8 or a 10."),
    ],
)
def test_a_card_that_does_not_fit_is_told_what_would(waste, rules, ending):
    with pytest.raises(IllegalMoveError) as error:
        board("5C", waste=waste, rules=rules).play("1")
    assert str(error.value) == f"The 5 doesn’t fit: {ending}"


def test_a_refusal_among_several_moves_names_the_cards_that_were_reached():
    with pytest.raises(IllegalMoveError, match="The 9 doesn’t fit: the 5 takes a 4 or a 6"):
        board("9C", "5C", waste="KH", stock="4D").after("d21")


def test_rule_sets_are_named_in_any_case():
    assert parse_rules(" Easy ") is EASY
