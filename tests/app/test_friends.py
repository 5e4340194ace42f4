"""A board in a link: between two friends, for a round, and in the links that the docs show."""

import re

import pytest

from golf.app import phrases as say
from golf.app.friends.packing import MOST_PEOPLE, Entrant, Header, pack_leaderboard
from golf.app.kernel.device import Outcome
from golf.app.kernel.wording import round_so_far
from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish
from golf.app.model.people import LONGEST_NAME
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.actions import Do, Open, name_of
from tests.support import ADDRESS, LOSS, NEXT, STUCK, WIN, Player, best_moves

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def friend(name, link="deal=2&rules=easy", play=Player.play_carelessly):
    """The message of someone who has opened this link and played it."""
    return play(Player(link, seed=name).named(name)).shared_text()


@pytest.mark.parametrize("link", ["deal=2&rules=easy", "daily&rules=hard"])
def test_a_challenge_goes_both_ways(link):
    ann = Player(link).named("Ann").play_hopelessly()
    hers, left = ann.game, ann.strokes
    bob = ann.another_device().named("Bob").open(ann.shared_text())
    assert (bob.game, bob.daily) == (hers.rewound(0), ann.daily)
    for _ in range(2):
        assert ("Ann" in bob.scene.friends, bob.scene.against) == (True, left)
        bob.reload()
    assert say.YOU_BEAT.format(name="Ann") in bob.play_well().sees.words
    assert (bob.standings, bob.scene.address) == ([(say.YOU, 0), ("Ann", left)], "")
    assert [*map(name_of, bob.sees.commands[1:])].count(name_of(Open.SHARE)) == 1
    assert bob.do(*bob.sees.sending(Do.WATCH_FRIEND)).study.game == hers
    before = ann.do(NEXT).play("d").log
    assert say.THEY_WIN.format(name="Bob") in ann.open(bob.do(Do.DONE).shared_text()).sees.words
    assert (ann.game, ann.reload().log, len(ann.in_hand)) == (hers, before, 1)


def test_challenges_from_two_chats_on_one_deal_never_mix(player):
    player.named("Cy").open(friend("Ann")).open(friend("Bob")).deal(3).deal(2).play(WIN)
    assert [name for name, _ in player.standings] == [say.YOU, "Bob"]
    assert player.do(Open.SHARE).sees.sending(Do.COPY_LINK) == []
    assert Player(player.shared_text("Ann")).leaderboard.others == ["Ann", "Cy"]


def test_links_with_one_game_each_are_all_on_one_board(player):
    for name in ("Ann", "Bob", "Cy"):
        player.open(f"deal=2&by={name}&against={LOSS}")
    assert [name for name, _ in player.play(WIN).standings] == [say.YOU, "Ann", "Bob", "Cy"]


def test_among_wins_more_to_spare_comes_first():
    later = next(
        game.moves + best_moves(game)
        for game in (Game(2, EASY, "d" * draws) for draws in range(1, 9))
        if 0 < game.play(best_moves(game)).position.spare < 7
    )
    player = Player(friend("Ann", play=lambda each: each.play(later))).play(WIN)
    assert player.standings == [(say.YOU, 0), ("Ann", 0)]
    assert say.YOU_BEAT.format(name="Ann") in player.sees.words


@pytest.mark.parametrize("again", [[Do.RESET], [Do.UNDO] * len(LOSS)], ids=["reset", "undo"])
def test_the_first_finish_stands_for_both(player, again):
    ann = Player("deal=2", seed=5).named("Ann").play(LOSS)
    sent = player.named("Bob").play(LOSS).shared_text()
    player.do(*again).play(WIN).shared_text()
    assert say.A_TIE in ann.open(sent).open(player.shared_text()).sees.words
    assert say.A_TIE in player.open(ann.shared_text()).sees.words


def test_a_reply_shows_the_same_result_in_a_browser_that_never_played(player):
    reply = friend("Bob", friend("Ann", play=Player.play_well))
    assert [name for name, _ in player.open(reply).play(LOSS).standings] == ["Ann", "Bob", say.YOU]


@pytest.mark.parametrize("holes", [0, 3])
def test_ones_own_link_makes_no_match(holes):
    player = Player("course=1&holes=3" if holes else "deal=2").play_holes(max(0, holes - 1))
    sent = player.play_carelessly().shared_text()
    assert player.do(Do.NEW).open(sent).leaderboard is None


def test_help_is_marked(player):
    sent = player.play("d").do(Do.UNDO).play(WIN).shared_text()
    assert say.WITH_HELP in sent
    assert say.WITH_HELP in player.another_device(sent).play(WIN).sees.words


def test_taking_back_a_pick_is_not_help(player):
    assert player.play(WIN[:3]).do(Do.UNDO).hand.marks == set()
    assert player.do(Do.UNDO).hand.marks == {"u"}


def test_someone_who_gives_no_name_gets_one_that_reads_rightly(player):
    for link in (Player("deal=2", seed=8).play(WIN).shared_text(), f"deal=2&against={WIN}"):
        assert re.search(r"Player \d{3} wins", Player(link).play(LOSS).sees.text)


def test_share_says_when_it_sends_an_earlier_finish(player):
    assert say.FIRST_FINISH_IS_SENT not in player.play(LOSS).do(Open.SHARE).sees.words
    assert say.FIRST_FINISH_IS_SENT in player.do(Do.RESET).play(WIN).do(Open.SHARE).sees.words


def test_friends_are_balls_that_stand_where_they_did_at_the_last_draw():
    player = Player(f"deal=2&by=Ann&against={WIN}")
    assert player.scene.rivals == (("Ann", 35, None),)
    assert player.play("dd").scene.rivals[0].left == 35 - len("".join(WIN.split("d")[:2]))


def test_a_board_joins_a_game_under_way_in_its_own_rules(player):
    player.play("dd").choose("rules", "hard").open(f"deal=2&against={WIN}")
    assert (player.game, player.hand.marks, player.scene.against) == (Game(2, EASY, "dd"), set(), 0)


def test_a_board_waits_until_it_is_played_or_dismissed(player):
    player.open(friend("Ann")).deal(3).open()
    waiting, dismiss = player.do(Open.UNFINISHED).sees.commands
    assert player.do(dismiss, Open.UNFINISHED).sees.commands == []
    assert player.do(waiting).play_carelessly().do(NEXT, Open.UNFINISHED).sees.commands == []


def test_the_history_has_a_row_for_the_game_and_not_for_each_pair(player):
    player.open(friend("Bob", friend("Ann"))).play(WIN).do(Open.HISTORY)
    assert (player.sees.markup.count("<li"), say.YOU_LEAD in player.sees.text) == (1, True)


def test_a_player_with_no_friends_meets_none_of_it(player):
    texts = [player.do(Do.TODAY).play_well().sees.text]
    texts += [player.do(sheet).sees.text for sheet in (Open.MENU, Open.THIS_MONTH, Open.SHARE)]
    assert not any(word in text for text in texts for word in (say.THIS_WEEK, say.GROUP))


def test_a_round_goes_both_ways_and_hides_each_game_until_its_hole_is_played():
    ann = Player("course=1&holes=3").named("Ann").play_holes(3, Player.play_well)
    bob = ann.another_device(sent := ann.shared_text()).named("Bob")
    assert say.CARDS_LEFT(ann.round.strokes) in sent
    for hole in range(3):
        assert len(bob.reload().scorecard().sees.sending(Do.WATCH_FRIEND)) == hole
        assert len(bob.play_carelessly().standings) == 2
        assert hole == 2 or f"Hole {hole + 1}" in bob.sees.words
        assert hole == 2 or round_so_far(bob.round) in bob.shared_text()
        bob.do(NEXT, Do.CLOSE)
    assert say.THEY_WIN.format(name="Ann") in bob.sees.words
    ann.do(Do.NEW).open(bob.shared_text())
    assert [name for name, _ in ann.standings] == [say.YOU, "Bob"]
    assert len(ann.do(*ann.sees.sending(Open.SCORECARD)).sees.sending(Do.WATCH_FRIEND)) == 3


def test_a_friend_further_east_can_send_tomorrows_daily(player):
    ann = Player()
    ann.clock.wait(days=1)
    player.open(ann.do(Do.TODAY).play_well().shared_text())
    assert (player.alert, player.daily, player.scene.against) == ("", ann.daily, 0)


@pytest.mark.parametrize("end", STUCK)
def test_a_link_opens_whatever_is_stuck_to_its_end(player, end):
    for link in (friend("Ann", play=Player.play_well), f"deal=2&rules=easy&by=Ann&against={WIN}"):
        other = player.another_device(link + end)
        assert (other.alert, other.scene.against) == ("", 0)


def test_a_link_opens_though_its_hash_was_escaped(player):
    assert player.open(friend("Ann").replace("#", "%23")).scene.against is not None


def test_a_damaged_entry_costs_only_that_entry(player):
    *rest, third, second, first = friend("Cy", friend("Bob", friend("Ann"))).split(".")
    spoilt = second[:5] + ("x" if second[5] != "x" else "y") + second[6:]
    assert player.open(".".join([*rest, third, spoilt, first])).alert == say.LINK_DAMAGED
    assert len(player.play(WIN).standings) == 3


def test_a_link_that_is_cut_anywhere_still_opens_the_deal():
    sent = friend("Bob", friend("Ann"))
    for length in range(sent.index("#"), len(sent)):
        assert Player(sent[:length]).game == Game(2, EASY)


def test_more_people_than_a_link_holds_get_a_message(player):
    entrants = [Entrant(f"P{n}", Finish((WIN,))) for n in range(MOST_PEOPLE + 1)]
    player.open(f"deal=2&rules=easy#b{pack_leaderboard(Contest(EASY, 2), Header(), entrants)}")
    assert player.alert == say.TOO_MANY_IN_LINK.format(most=MOST_PEOPLE)
    other = player.another_device(player.play(WIN).shared_text())
    assert (other.alert, len(other.leaderboard.others)) == ("", MOST_PEOPLE)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<img src=x>&by=", "<img src=x>&by="),
        ("{name} 100%", "{name} 100%"),
        ("Zoë 李 Jr.", "Zoë 李 Jr."),
        ("👩\u200d💻", "👩\u200d💻"),
        (" A\n\u202eB\x00\ud800 ", "A B"),
        (SCOTLAND, SCOTLAND),
        ("you", "“you”"),
        ("مريم", "\u2068مريم\u2069"),
        ("x" * 999, "x" * LONGEST_NAME),
    ],
    ids=["markup", "blanks", "letters", "joined", "invisible", "flag", "you", "arabic", "long"],
)
def test_a_name_is_short_and_only_ever_text(player, typed, name):
    other = player.another_device(
        player.play(WIN).do(Open.SHARE, Do.RENAME(typed)).shared_text()
    ).reload()
    assert say.THEY_WIN.format(name=name) in other.play(LOSS).sees.words
    assert "img" not in other.sees.tags


@pytest.mark.parametrize(
    ("games", "why"),
    [
        (WIN[:-1], say.RIVAL_CUT),
        ("", say.RIVAL_CUT),
        ("1" + WIN, say.RIVAL_ILLEGAL),
        ("x" * 10_000, say.RIVAL_ILLEGAL),
        (f"{WIN}-{WIN}", say.RIVAL_TOO_MANY_GAMES),
    ],
    ids=["cut", "empty", "illegal", "long", "two"],
)
def test_a_bad_game_still_opens_the_deal_and_says_why_there_is_no_one_to_beat(games, why):
    player = Player(f"deal=2&rules=easy&against={games}&by=Ann")
    assert (player.game, player.scene.against) == (Game(2, EASY), None)
    assert player.alert == say.NO_RIVAL.format(why=why)


@pytest.mark.parametrize("place", ["deal=2", "daily=2026-03-09", "course=1&holes=3"])
def test_a_link_with_one_game_and_no_id_joins_the_board_once(place):
    player = Player(place)
    starts = (Game(number, EASY) for number in player.contest.deals)
    link = (
        f"{place}&rules=easy&by=Ann&help=u&re=0a1b2c3d&against={'-'.join(map(best_moves, starts))}"
    )
    player.open(link).open(link).play_hopelessly()
    assert [name for name, _ in player.standings] == ["Ann", say.YOU]


def test_an_unfinished_game_is_shared_without_its_moves(player):
    assert player.play("dd").shared_text().endswith(f"\n{ADDRESS}?deal=2&rules=easy")


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        (Outcome.SENT, ""),
        (Outcome.CANCELLED, ""),
        (Outcome.COPIED, say.LINK_COPIED),
        (Outcome.REFUSED, say.COPY_IT_YOURSELF),
    ],
)
def test_share_shows_what_it_sends_and_says_how_it_went(player, outcome, said):
    sent = player.play(WIN).do(Open.SHARE).do(Do.SEND_LINK).effects.request
    assert (player.do(Do.REPORT(outcome)).said, "http" in sent.text) == (said, False)
    assert (sent.whole in player.sees.text) == (outcome is not Outcome.SENT)


@pytest.mark.parametrize("meanwhile", [Player.clear, lambda each: each.clock.wait(hours=-1)])
def test_a_first_finish_outlasts_clearing_and_a_clock_that_goes_back(meanwhile):
    player = Player(friend("Ann")).play(LOSS)
    before = player.standings
    meanwhile(player)
    assert player.do(Do.RESET).play(WIN).standings == before


def test_a_friends_rules_do_not_become_the_players():
    player = Player(friend("Ann", "deal=2&rules=hard")).play_carelessly().do(NEXT)
    assert player.game.rules is player.do(Do.TODAY).game.rules is EASY


def test_a_name_that_looks_like_a_link_stays_a_name():
    player = Player(f"deal=2&against={LOSS}&by=http://a?deal").play(WIN)
    assert player.do(*player.sees.sending(Do.WATCH_FRIEND)).study.game.moves == LOSS


def test_a_copy_leaves_out_a_friends_game_that_cannot_be_played():
    copy = Player(f"deal=2&against={LOSS}&by=Ann").export().replace(LOSS, "1" * 40)
    player = Player().offer(copy)
    assert say.FAULT_MOVES.format(deal=2) in player.sees.text
    assert player.do(Do.IMPORT).deal(2).scene.friends == ""


@pytest.mark.parametrize("again", [[Do.RESET, Do.DRAW, Do.DRAW], [Do.UNDO, Do.UNDO]])
def test_a_reload_keeps_a_second_go_at_a_friends_deal_on_the_table(again):
    player = Player(f"deal=2&against={LOSS}").play(WIN).do(*again)
    assert player.game == player.reload().game
