import pytest
from hypothesis import given

from golf.engine.cards import DECK
from golf.engine.deals import deal, parse_number, shuffled
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.engine.games import games


@given(games())
def test_there_are_always_52_cards(game):
    for count in range(len(game.moves) + 1):
        position = game.rewound(count).position
        assert sorted(sum(position.columns, position.waste + position.stock)) == sorted(DECK)


@given(games())
def test_a_replay_gives_the_same_game(game):
    assert deal(game.deal, game.rules).after(game.moves) == game.position


def test_deal_1_is_the_one_that_other_programs_deal():
    assert " ".join(map(str, shuffled(1))) == (
        "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH "
        "4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"
    )


def test_a_chain_is_the_picks_since_the_last_draw():
    game = Game(2, EASY, "dd6441d")
    assert (game.rewound(6).chain, game.chain, game.longest_chain) == (4, 0, 4)


@pytest.mark.parametrize(
    "text", ["1234", " #1,234 ", "1 234", "1.234", "1\N{NARROW NO-BREAK SPACE}234", "# 01234"]
)
def test_numbers_are_read_as_people_type_them(text):
    assert parse_number(text) == 1234


@pytest.mark.parametrize(
    "text", ["", "0", "-1", "abc", "1.5", "1e3", "²", ",123", "<b>1", "2147483648", "9" * 10_000]
)
def test_a_bad_number_gets_a_short_message(text):
    with pytest.raises(BadInputError, match=r"^.{0,80} 1 to 2,147,483,647\.$"):
        parse_number(text)
