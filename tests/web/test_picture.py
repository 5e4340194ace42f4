"""What the page is handed to paint."""

import json
import re
from pathlib import Path

from golf.app import phrases as say
from golf.app.kernel.markup import tag
from golf.web.picture import board, picture
from tests.actions import Do, Open
from tests.support import WIN, Player

TABLE = Path(__file__).parents[2] / "html" / "table.html"


def painted(player):
    return picture(player.session, player.scene)


def sent_by(node):
    return parse_command(node["data-command"], node["data-argument"])


def test_every_node_that_is_painted_is_on_the_page(player):
    ids = set(re.findall(r'\bid="([\w-]+)"', TABLE.read_text(encoding="utf-8")))
    assert painted(player).keys() - {"root"} <= ids


def test_the_picture_and_the_board_are_plain_data(player):
    shown = [painted(player.play("d").do(Do.HINT)), board(player.scene, player.effects)]
    assert json.loads(json.dumps(shown)) == shown


def test_cards_that_fit_are_marked_only_for_a_learner_or_on_request(player):
    def marked():
        return board(player.scene, player.effects)["marksPlayable"]

    assert marked()
    player.do(Do.END_LESSON)
    assert not marked()
    player.choose("mark_playable")
    assert marked()


def test_a_messages_button_sends_its_command(player):
    button = painted(player.play("dd").do(Do.NEW))["message-button"]
    assert button["text"] == say.BACK_TO_IT
    assert player.do(sent_by(button)).game.moves == "dd"


def test_a_message_goes_in_the_dialog_while_one_is_open(player):
    nodes = painted(player.do(Do.END_LESSON).do(Open.RULES).deal("x"))
    assert (nodes["sheet-message"]["text"], nodes["message-text"]["text"]) == (player.said, "")


def test_the_heading_opens_the_sheet_of_what_is_being_played():
    for link, topic in (("", Open.RULES), ("daily", Open.CALENDAR), ("course=1", Open.SCORECARD)):
        assert sent_by(painted(Player(link))["heading"]) == topic


def test_the_daily_sign_is_ticked_once_todays_deal_is_over():
    player = Player("daily")
    assert not painted(player)["daily"]["data-done"]
    assert painted(player.play_carelessly())["daily"]["data-done"]


def test_the_table_carries_the_rivals_strokes_even_when_they_are_none(player):
    assert painted(player)["table"]["data-against"] is None
    assert painted(player.open(f"deal=2&against={WIN}"))["table"]["data-against"] == 0


def test_text_stays_text():
    assert tag("p.a", "<b>&", tag("i", 1), title='"><x') == (
        '<p class="a" title="&quot;&gt;&lt;x">&lt;b&gt;&amp;<i>1</i></p>'
    )
