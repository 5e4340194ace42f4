"""A challenge is a record of its own, and both friends see one head-to-head."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open
from golf.app.model.challenge import CLOSED_KEPT, Attempt, Challenge, current_challenges
from golf.app.model.rival import Rival
from golf.app.model.venue import Venue
from golf.engine.rules import EASY
from tests.support import LOSS, NEXT, WIN, Memory, Player, careless_moves, found


def link(name="Ann", moves=LOSS):
    return f"deal=2&rules=easy&against={moves}&by={name}"


def listed(player, topic, kind):
    return player.do(topic).sees.sending(kind)


def lead(player):
    """As the ending gives it."""
    if match := found(say.YOU_WIN_BY, player.sees.words[0]):
        return int(match["n"])
    return -int(found(say.THEY_WIN_BY, player.sees.words[0])["n"])


def undo_all(player):
    return player.do(*[Do.UNDO] * len(player.game.moves))


BEFORE_SENDING = {
    "first try": Player.play_well,
    "after Reset": lambda player: player.play_hopelessly().do(Do.RESET).play_well(),
    "after Undo": lambda player: undo_all(player.play_hopelessly()).play_well(),
    "worse after Undo": lambda player: undo_all(player.play_well()).play_hopelessly(),
}
AFTER_SENDING = {
    "nothing": lambda player: player,
    "a retry given up": lambda player: player.do(Do.RESET).play("ddd").do(Do.NEW),
    "another ending": lambda player: undo_all(player).play_carelessly(),
    "another sent": lambda player: player.do(Do.RESET).play_carelessly().shared_text(),
    "clearing": lambda player: player.do(NEXT).clear(),
}


@pytest.mark.parametrize("bobs_second_go", [False, True])
@pytest.mark.parametrize("after", AFTER_SENDING)
@pytest.mark.parametrize("before", BEFORE_SENDING)
def test_both_friends_see_the_result_of_the_games_that_were_sent(before, after, bobs_second_go):
    ann = BEFORE_SENDING[before](Player("deal=120").choose("name", "Ann"))
    sent = ann.game
    bob = ann.another_device(ann.shared_text()).choose("name", "Bob")
    AFTER_SENDING[after](ann)
    if bobs_second_go:
        bob.play_hopelessly().do(Do.RESET)
    reply = bob.play_carelessly().shared_text()
    assert ann.open(reply).game == sent
    assert lead(ann) == -lead(bob) == bob.strokes - ann.strokes
    for viewer, name, again in ((ann, "Bob", bobs_second_go), (bob, "Ann", before != "first try")):
        note = say.THEY_PLAYED_WITH_HELP.format(name=name, help=say.HELP_REPEAT)
        assert (note in viewer.sees.text) == again
    assert lead(bob.do(NEXT).open(ann.shared_text())) == -lead(ann)


def test_a_reply_says_who_won(player):
    assert say.I_WON.format(name="Ann", n=28) in player.open(link()).play(WIN).shared_text()


def test_a_reply_in_the_older_form_meets_the_game_that_was_sent(player):
    player.play(LOSS).do(Do.RESET).play(WIN).shared_text()
    assert (
        player.do(NEXT)
        .open(link(moves=careless_moves(player.results[0].game.rewound(0))))
        .game.moves
        == WIN
    )


def test_someone_elses_reply_is_a_challenge(player):
    reply = player.open(link()).play(WIN).shared_text()
    carol = player.another_device(reply)
    assert (carol.game.moves, carol.scene.against) == ("", 0)


def test_a_challenge_waits_until_it_is_played(player):
    player.open(link()).open("daily").do(Do.NEW).open()
    [waiting] = listed(player, Open.MENU, Do.OPEN_CHALLENGE)
    assert say.CHALLENGE_FROM.format(name="Ann") in player.sees.words
    assert player.do(waiting).play("d").deal(3).do(waiting).game.moves == "d"
    player.play_carelessly().do(NEXT)
    assert listed(player, Open.MENU, Do.OPEN_CHALLENGE) == []
    [settled] = listed(player, Open.HISTORY, Do.OPEN_CHALLENGE)
    assert player.do(settled).scene.against == 28


@pytest.mark.parametrize("holes", [1, 9])
def test_its_address_opens_it_until_it_is_played(holes):
    ann = Player("course=1" if holes == 9 else "daily").choose("name", "Zoë Jr.")
    sent = ann.play_holes(holes - 1).play_carelessly().shared_text()
    bob = ann.another_device(sent).play_holes(holes - 1).play("d")
    assert sent.endswith(bob.scene.address) and bob.scene.address
    before = bob.records
    assert bob.reload().records == before
    assert bob.play_carelessly().scene.address == ""


def test_a_challenge_can_be_dismissed_and_had_back(player):
    player.open(link()).deal(3)
    back = player.do(*listed(player, Open.MENU, Do.DISMISS_CHALLENGE)).message.command
    copy = player.export()
    assert listed(player.open(), Open.MENU, Do.OPEN_CHALLENGE) == []
    assert listed(player.another_device().take_in(copy), Open.MENU, Do.OPEN_CHALLENGE) == []
    assert len(listed(player.do(back).deal(3), Open.MENU, Do.OPEN_CHALLENGE)) == 1


def test_two_friends_on_one_deal_are_both_kept(player):
    player.open(link("Ann")).play(WIN[:3]).open(link("Bob", WIN)).play(WIN[3:])
    assert say.ALL_SQUARE in player.sees.text
    assert lead(player.do(*listed(player, Open.MENU, Do.OPEN_CHALLENGE))) == 28
    assert len(listed(player, Open.HISTORY, Do.OPEN_CHALLENGE)) == 2


def test_a_challenge_travels_in_a_copy_and_one_played_elsewhere_stops_waiting(player):
    other = player.another_device().take_in(player.open(link()).deal(3).export())
    other.do(*listed(other, Open.MENU, Do.OPEN_CHALLENGE)).play(WIN)
    assert listed(player.take_in(other.export()), Open.MENU, Do.OPEN_CHALLENGE) == []


def test_a_round_is_matched_with_the_one_that_was_sent_and_stays_in_the_history():
    ann = Player("course=1").play_holes(9).do(Do.NEW).course(1).play_holes(9, Player.play_well)
    bob = ann.another_device(ann.shared_text()).choose("name", "Bob").play_holes(9)
    won = say.MATCH_WON.format(name="Bob", n=bob.round.strokes - ann.round.strokes)
    assert (
        say.THEY_PLAYED_WITH_HELP.format(name=say.A_FRIEND, help=say.HELP_REPEAT) in bob.sees.text
    )
    assert won in ann.do(Do.NEW).open(bob.shared_text()).sees.text
    latest = listed(ann.do(Do.NEW).open(), Open.HISTORY, Open.SCORECARD)[0]
    assert won in ann.sees.text
    assert won in ann.do(latest).sees.text


def test_a_round_in_the_history_can_be_sent_as_a_challenge(player):
    strokes = player.course(1).play_holes(9).round.strokes
    player.do(Do.NEW).do(*listed(player, Open.HISTORY, Open.SCORECARD))
    player.do(*player.sees.sending(Open.SHARE))
    friend = player.another_device(player.do(Do.COPY_LINK).effects.errand.text)
    assert sum(friend.round.rival.strokes) == strokes


@pytest.mark.parametrize("name", ["علی\u200c\u0631\u0636\u0627", "👩\u200d💻", "Jr."])
@pytest.mark.parametrize("punctuation", ["", ".", ")"])
def test_a_name_arrives_as_it_was_typed_whatever_follows_the_link(player, name, punctuation):
    sent = player.play(WIN).choose("name", name).shared_text()
    assert player.another_device(sent + punctuation).hand.rival.name == name


def test_a_share_sheet_gets_the_link_apart_from_the_text(player):
    sent = player.play(WIN).do(Open.SHARE).do(Do.SEND_LINK).effects.errand
    assert (sent.link.endswith(WIN), "http" in sent.text) == (True, False)


def test_a_rival_of_format_2_becomes_a_record():
    player = Player(storage=Memory.of("save-v2.json")).do(NEXT)
    [match] = listed(player, Open.HISTORY, Do.OPEN_CHALLENGE)
    assert say.ALL_SQUARE in player.do(match).sees.text


def test_only_challenges_that_no_longer_wait_are_ever_dropped():
    sent = [Challenge(Venue(EASY, n), n, own=Attempt("a", ("d",))) for n in range(1, 300)]
    waiting = Challenge(Venue(EASY, 2), 0, Rival("", (WIN,)))
    assert current_challenges([waiting, *sent]) == (*sent[::-1][:CLOSED_KEPT], waiting)


def test_a_reply_still_names_its_game_after_going_from_a_chat_app_to_the_browser():
    ann = Player("deal=120").choose("name", "Ann").play_well()
    bob = ann.another_device(ann.shared_text()).choose("name", "Bob").play_carelessly()
    ann.do(Do.RESET).play_hopelessly().shared_text()
    chat_app = ann.another_device(bob.shared_text(), seed=9).open()
    assert lead(ann.open(chat_app.scene.address)) == -lead(bob)


def test_a_reply_to_a_game_on_another_device_says_so(player):
    laptop = player.another_device("deal=2", seed=5).play(LOSS)
    reply = player.another_device(player.play(WIN).shared_text()).play_carelessly().shared_text()
    assert (laptop.open(reply).said, player.open(reply).said) == (say.ANSWERS_ANOTHER, "")


def test_the_second_go_that_is_sent_is_the_only_head_to_head(player):
    player.open(link()).play_carelessly().do(Do.RESET).play(WIN).do(Open.SHARE).do(NEXT)
    assert len(listed(player, Open.HISTORY, Do.OPEN_CHALLENGE)) == 1
    assert lead(player.open(link())) == 28


def test_games_that_are_sent_again_with_more_help_are_one_challenge(player):
    player.open(link()).deal(3).open(link() + "&help=u").play(WIN)
    assert [each.lead for each in player.records.challenges] == [28]


def test_opening_ones_own_link_records_no_match(player):
    player.open(player.choose("name", "Ann").play(WIN).shared_text())
    assert player.said == say.YOUR_OWN_LINK
    assert listed(player, Open.HISTORY, Do.OPEN_CHALLENGE) == []


def test_a_reply_does_not_give_undo_to_a_player_who_has_turned_it_off(player):
    player.choose("no_undo").play(LOSS).open(link(moves=WIN))
    assert not player.scene.can_undo
