from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf.engine.deals import LAST_DEAL, deal
from golf.engine.errors import BadInputError
from golf.engine.notation import MAX_BOARD_BYTES, read_board, write_board
from golf.engine.rules import EASY
from tests.analysis.boards import board
from tests.engine.games import games

DEAL_1 = """\
Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
"""
TALON, FOUNDATIONS, *COLUMNS = DEAL_1.splitlines(keepends=True)
SYMBOLS = str.maketrans({"C": "♣", "D": "♦\ufe0f", "H": "♡", "S": "♠"})


def read(data):
    return read_board(data, EASY)


def test_a_deal_is_written_as_other_solvers_read_it():
    assert write_board(deal(1, EASY)) == DEAL_1


@settings(max_examples=30)
@given(st.integers(1, LAST_DEAL))
def test_a_written_board_reads_back(number):
    assert read(write_board(deal(number, EASY))) == deal(number, EASY)


SAVED = {
    "BOM": DEAL_1.encode("utf-8-sig"),
    "UTF-16": DEAL_1.encode("utf-16"),
    "UTF-16 LE, no BOM": DEAL_1.encode("utf-16-le"),
    "UTF-16 BE, no BOM": DEAL_1.encode("utf-16-be"),
    "UTF-32": DEAL_1.encode("utf-32"),
    "Windows-1252": ("Café\n" + DEAL_1.replace(" ", "\xa0")).encode("cp1252"),
    "Windows-1252 quotes": DEAL_1.replace("KD", "“KD”").encode("cp1252"),
    "UTF-16, no BOM, a Russian title": ("Гольф\n" + DEAL_1).encode("utf-16-le"),
    "UTF-16, no BOM, suit symbols": DEAL_1.translate(SYMBOLS).encode("utf-16-be"),
    "CRLF": DEAL_1.replace("\n", "\r\n"),
    "CR": DEAL_1.replace("\n", "\r"),
    "no last newline": DEAL_1.strip(),
    "lower case": DEAL_1.lower(),
    "10 for T": DEAL_1.replace(" T", " 10"),
    "suit symbols": DEAL_1.translate(SYMBOLS),
    "commas": DEAL_1.replace(" ", ", "),
    "tabs": DEAL_1.replace(" ", "\t"),
    "odd spaces": DEAL_1.replace(" ", " \u2009\u200b\u3000").replace(":", " :"),
    "no space after a label": DEAL_1.replace(": ", ":"),
    "blank lines": "\n" + DEAL_1.replace("\n", "\n \n"),
    "title": "Golf, as dealt\nStock photo of deal 1\n======\n" + DEAL_1,
    "dashes round a title": "-\nMy deal\n-\n" + DEAL_1,
    "comments": "# mine\n" + DEAL_1.replace("\n", " # note\n"),
    "Foundations first": "".join([FOUNDATIONS, TALON, *COLUMNS]),
    "columns first": "".join([*COLUMNS, TALON, FOUNDATIONS]),
    "columns after colons": ": ".join([TALON + FOUNDATIONS, *COLUMNS]),
    "the game's own words": DEAL_1.replace("Talon", "Stock").replace("Foundations", "Waste"),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_board_as_people_save_it_is_the_same_deal(data):
    assert read(data) == deal(1, EASY)


BROKEN = {
    "Line 4: JD is already on line 3": DEAL_1.replace("2D", "JD"),
    "Line 4: the column has 4 cards, but the stock is full": DEAL_1.replace(" KD", ""),
    "takes just the missing cards. Missing: 4S.": DEAL_1.replace(" 4S", ""),
    "Line 9 looks cut off after 4 cards": DEAL_1.removesuffix(" 4S\n"),
    "Line 1: Talon has 17 cards": DEAL_1.replace(" KD", "").replace("8H", "8H KD"),
    "Line 2: Foundations has 2 cards": DEAL_1.replace(" KD", "").replace("TH", "TH KD"),
    "The board has 8 columns": DEAL_1.replace(" QH", "\nQH"),
    "Line 3: 5C is already on line 1": "Talon: 5C\nFoundations: 4H\n5C\n" + "-\n" * 6,
    "with 1 of its 7 columns. Write an empty column as “-”": "Talon:\nFoundations: 4H\n5C\n",
    "Line 5: “1C” is not a card": DEAL_1.replace("KC", "1C"),
    "Line 1: “8X” is not a card": DEAL_1.replace("8H", "8X"),
    "Line 5: “K” is not a card": DEAL_1.encode().replace(b"KC", b"K\xffC"),
    "Line 9: “4” is not a card": DEAL_1[:-2],
    "Line 3: the column has 10 cards": DEAL_1.replace("4H\n", "4H "),
    "Line 10: there is already a Talon line": DEAL_1 + "Talon:",
    "ends at line 8, with 6 of its 7 columns": DEAL_1.removesuffix(COLUMNS[-1]),
    "no “Foundations:” line with cards on it. Missing: TH.": DEAL_1.replace(FOUNDATIONS, ""),
    "no “Talon:” line": DEAL_1.replace("Talon:", ""),
    "It is empty": "\ufeff \n",
    "No line holds cards": b"\x89PNG\r\n\x1a\n",
    "the limit is 64 KB": DEAL_1 + " " * MAX_BOARD_BYTES,
}


@pytest.mark.parametrize(("message", "data"), BROKEN.items(), ids=BROKEN)
def test_a_broken_board_is_told_by_its_line_or_card(message, data):
    with pytest.raises(BadInputError) as error:
        read(data)
    assert message in str(error.value)


@given(games())
def test_a_game_in_progress_reads_back(game):
    position = game.position
    expected = replace(position, waste=position.waste[-1:])
    assert read_board(write_board(position), game.rules) == expected


ENDING = "Talon:\nFoundations: 4H\n-\n9D 5C\n-\n-\n6S\n-\n-\n"
TYPED = {
    "dashes": ENDING,
    "long dashes": ENDING.replace("-", "–"),
    "blank lines": ENDING.replace("-", ""),
    "colons": ENDING.replace("-", ":"),
    "no line for the stock, as in PySolFC": ENDING.replace("Talon:\n", ""),
    "a dash for the stock": ENDING.replace("Talon:", "Talon: -"),
    "double spacing": ENDING.replace("\n", "\n\n"),
    "no last newline": ENDING.strip(),
    "columns first": "My ending\n-\n9D 5C\n-\n-\n6S\n-\n-\nWaste: 4H\nStock:",
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_empty_columns_keep_their_places(text):
    assert read(text) == board("", "9D 5C", "", "", "6S", waste="4H")


LAYOUTS = {
    "as dealt": lambda talon, waste, *columns: [talon, waste, *columns],
    "stock last": lambda talon, waste, *columns: [*columns, waste, talon],
    "blank lines": lambda talon, waste, *columns: [talon, "\n", waste, "\n", *columns],
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_deal_that_is_cut_off_anywhere_is_refused(layout):
    # Among these are deals whose last card would go under the waste card, as if it were played.
    for number in range(1, 13):
        text = "".join(layout(*write_board(deal(number, EASY)).splitlines(keepends=True)))
        for end in range(len(text) - 1):
            with pytest.raises(BadInputError):
                read(text[:end])


@st.composite
def damaged_boards(draw):
    data = draw(st.sampled_from([DEAL_1.encode(), DEAL_1.encode("utf-16")]))
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(0, len(data))), draw(st.integers(0, 8))
        patch = draw(st.binary(max_size=4) | st.text(max_size=4).map(str.encode))
        data = data[:at] + patch + data[at + cut :]
    return data


@settings(max_examples=600)
@given(damaged_boards() | st.binary())
def test_any_bytes_give_a_sound_position_or_a_one_line_error(data):
    try:
        position = read(data)
    except BadInputError as error:
        assert str(error).isprintable()
    else:
        cards = sum(position.columns, position.waste + position.stock)
        assert len(set(cards)) == len(cards)
        assert [len(column) <= 5 for column in position.columns] == [True] * 7


@pytest.mark.parametrize(
    "wrapped",
    [
        f"[START BOARD]\n{DEAL_1}[END BOARD]\n",
        f"```text\n{DEAL_1}```\n",
        "".join(f"> {line}\n" for line in DEAL_1.splitlines()),
        f"{DEAL_1}\nSent from my phone\n",
    ],
    ids=["markers", "fence", "quoted", "signature"],
)
def test_what_surrounds_a_board_is_passed_over(wrapped):
    assert read(wrapped) == deal(1, EASY)


def test_a_won_board_may_have_bare_colons_for_its_columns():
    assert read("Talon:\nFoundations: 5H\n" + ":\n" * 7).cards_left == 0
