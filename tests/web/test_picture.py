"""What the page is handed to paint."""

import json
import re
from pathlib import Path

from golf.app import phrases as say
from golf.app.daily.calendar import Calendar
from golf.app.dispatch.buttons import fixed_buttons
from golf.app.kernel.markup import tag
from golf.app.kernel.scene import View
from golf.app.menu.settings import RulesSheet
from golf.app.rounds.scorecard import Scorecard
from golf.web.picture import board, picture
from tests.actions import Do, Open
from tests.support import LOSS, WIN, Player

TABLE = Path(__file__).parents[2] / "html" / "table.html"


def painted(player):
    return picture(player.session, player.scene)


def press(player, name):
    return player.do(fixed_buttons(player.session)[name])


def test_every_node_that_is_painted_is_on_the_page(player):
    ids = set(re.findall(r'\bid="([\w-]+)"', TABLE.read_text(encoding="utf-8")))
    assert painted(player).keys() - {"root"} <= ids


def test_the_pages_fixed_buttons_and_the_commands_with_a_name_are_the_same():
    named = re.findall(r'data-(?:command|action)="([^"]*)"', TABLE.read_text(encoding="utf-8"))
    shared = f"deal=2&rules=easy&moves={LOSS}"
    players = [Player(link) for link in ("deal=2", shared, f"{shared}&review")]
    assert [each.scene.view for each in players] == [View.PLAY, View.SHARED, View.REVIEW]
    assert set(named) == {name for each in players for name in fixed_buttons(each.session)}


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
    assert press(player, "message").game.moves == "dd"


def test_a_message_goes_in_the_dialog_while_one_is_open(player):
    nodes = painted(player.do(Do.END_LESSON).do(Open.RULES).deal("x"))
    assert (nodes["sheet-message"]["text"], nodes["message-text"]["text"]) == (player.said, "")


def test_the_heading_opens_the_sheet_of_what_is_being_played():
    for link, sheet in (("deal=2", RulesSheet), ("daily", Calendar), ("course=1", Scorecard)):
        assert isinstance(press(Player(link), "heading").sheet, sheet)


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
