"""What goes wrong is said in the page's language too."""

import json
import re

import pytest

from golf.engine.rules import EASY
from tests.actions import Do
from tests.support import LOSS, Memory, Player
from tools.languages import pseudo

PSEUDO = pseudo()


def english_in(text):
    """What stands in quotes is the player's own, or a name from a link or a save."""
    return re.findall("[A-Za-z]{2,}", re.sub("“[^”]*”", "", text))


@pytest.fixture(autouse=True)
def in_pseudo():
    with PSEUDO.spoken():
        yield


@pytest.mark.parametrize(
    "link",
    [
        *("deal=0", "deal=", "deal=abc", "course=x", "rules=nope", "daily=x", "daily=1999-01-01"),
        *("daily=2999-01-01", "deal=1&daily", "moves=d", "deal=1&moves=x", "deal=1&moves=11111"),
        *(f"deal=1&moves={'d' * 17}", "course=1&holes=4", "deal=1&against=7"),
        *("deal=1&played=9", f"deal=2&moves={LOSS}&step=0&review&tried=77777"),
    ],
)
def test_a_bad_link(link):
    player = Player(link)
    said = player.session.screen.shown.alert.text or player.said
    assert said
    assert english_in(said) == []


@pytest.mark.parametrize("command", [Do.PLAY_DEAL, Do.PLAY_COURSE])
@pytest.mark.parametrize("typed", ["", "1.5", "9" * 30])
def test_a_bad_number(command, typed):
    said = Player().do(command(EASY, typed)).said
    assert said
    assert english_in(said) == []


@pytest.mark.parametrize(
    "damage", [{"rules": "x"}, {"moves": "11111"}, {"moves": "x"}, {"deal": 0}]
)
def test_a_damaged_save(damage):
    save = json.loads(Player("deal=1").play("d").storage.items["golf"])
    save["table"] |= damage
    said = Player(storage=Memory({"golf": json.dumps(save)})).session.screen.shown.alert.text
    assert said
    assert english_in(said) == []
