"""Simulated people who share the daily in chats, and the weeks that come of it."""

import json
from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest

from golf.app import phrases as say
from golf.app.friends.packing import Entrant, pack_leaderboard, unpack_leaderboard
from golf.app.friends.places import places, week
from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish
from golf.app.storage.store import FRIENDS, HEAD
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open, name_of
from tests.support import ADDRESS, DATA, Clock, Memory, Player, hopeless_moves, query_of

MONDAY = datetime(2026, 3, 9, 12, tzinfo=UTC)
NAMES = ("Ann", "Bob", "Grandma", "李明", "Zoë", "Christopher", "Cy", "Di")


def person(name, seed=None, hours=0, days=0):
    clock = Clock((MONDAY + timedelta(days)).astimezone(timezone(timedelta(hours=hours))))
    return Player("deal=2", clock=clock, seed=seed or name).named(name)


def play_a_day(people, play=Player.play_carelessly):
    """Each opens the latest message, plays, and sends. Then all read the last, and a day passes."""
    message = "daily"
    for each in people:
        message = play(each.open(message)).shared_text()
    for each in people:
        each.open(message).clock.wait(days=1)
    return message


def in_link(message):
    query = query_of(message)
    header, entrants, _ = unpack_leaderboard(Contest(EASY, int(query["deal"])), query["#"][1:])
    return header, {each.name for each in entrants}


def stars_of_week(player, group=None, weeks=0):
    friends = player.records.friends
    group = friends.group(group) if group else friends.daily_groups()[0]
    found = week(group, MONDAY.date() + timedelta(weeks=weeks))
    return {each.person or group.my_name.text or friends.name: each.score for each in found}


def seen_by(player, group):
    friends = player.records.friends
    boards = {
        board.daily: {
            (each.rank, each.person or friends.name, each.score) for each in places(board)
        }
        for board in friends.leaderboards
        if board.group == group and board.finishes
    }
    return boards, [stars_of_week(player, group, weeks) for weeks in range(3)]


class Town:
    """Three chats that overlap. Messages cross, some go unfinished or late, and saves are lost."""

    def __init__(self, seed):
        self.dice = Random(seed)
        self.people = {
            name: person(name, hours=self.dice.choice([-11, 0, 9])) for name in NAMES[:6]
        }
        self.chats = {
            "Ann": NAMES[:3],
            "Grandma": NAMES[2:5],
            "Christopher": (NAMES[5], "Ann", "Zoë"),
        }
        self.messages = {founder: [] for founder in self.chats}
        for founder in self.chats:
            self.messages[founder].append(self.people[founder].open("daily").shared_text())
        self.ids = {founder: in_link(sent[0])[0].group for founder, sent in self.messages.items()}

    def day(self):
        for name in self.dice.sample(sorted(self.people), 4):
            self.visit(name)
        for each in self.people.values():
            each.clock.wait(days=1)

    def visit(self, name):
        dice, player = self.dice, self.people[name]
        if dice.random() < 0.06:
            player = Player("deal=2", clock=player.clock, seed=dice.random()).named(name)
            self.people[name] = player
        chats = [founder for founder, members in self.chats.items() if name in members]
        for founder in chats:
            latest = self.messages[founder][-3:]
            for message in dice.sample(latest, dice.randint(1, len(latest))):
                player.open(message)
        day = player.session.date_now() - timedelta(dice.choice([0, 0, 0, 0, 1, 3]))
        player.open(f"daily={day}&rules=easy")
        if dice.random() < 0.15:
            self.send(player, dice.choice(chats))
        dice.choice([player.play_carelessly, player.play_well])()
        for founder in chats:
            self.send(player, founder)

    def send(self, player, founder):
        self.messages[founder].append(player.shared_text(founder))


@pytest.fixture(
    scope="module", params=[1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))]
)
def town(request):
    town = Town(request.param)
    for _ in range(10 if request.param == 1 else 20):
        town.day()
    return town


def reader_of(town, messages):
    reader = person("Reader", days=20)
    for message in messages:
        reader.open(message)
    return reader


def test_no_name_reaches_a_group_that_it_was_not_sent_to(town):
    for founder, messages in town.messages.items():
        assert {in_link(each)[0].group for each in messages} == {town.ids[founder]}
        assert set().union(*(in_link(each)[1] for each in messages)) == set(town.chats[founder])
        outsiders = town.people.keys() - town.chats[founder]
        assert not any(name in each.split(ADDRESS)[0] for each in messages for name in outsiders)


def test_the_order_of_opening_never_matters(town):
    everything = [each for messages in town.messages.values() for each in messages]
    orders = everything, everything[::-1], town.dice.sample(everything, len(everything))
    first, *others = (reader_of(town, order).records.friends for order in orders)
    assert len(first.leaderboards) > 20
    for other in others:
        assert other.leaderboards == first.leaderboards
        assert {g.id: g.stars for g in other.groups} == {g.id: g.stars for g in first.groups}


def test_a_finished_week_changes_only_when_a_game_that_was_played_in_time_arrives(town):
    """Each figure is traced to a game in somebody's message that wasn't late."""
    for founder, messages in town.messages.items():
        reader, group, late = person("Reader", days=20), town.ids[founder], 0
        for message in messages:
            before = reader.records.friends.group(group).stars
            after = reader.open(message).records.friends.group(group).stars
            day = in_link(message)[0].daily
            [board] = (b for b in reader.records.friends.leaderboards if b.daily == day)
            for name, finish in board.finishes.items():
                late += finish.late
                assert not finish.late or after.get((day, name)) == before.get((day, name))
        assert late


def test_a_late_daily_counts_for_nothing_in_the_week():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob], Player.play_hopelessly)
    bob.open(play_a_day([ann], Player.play_hopelessly)).clock.wait(days=7)
    before = stars_of_week(bob)
    assert bob.open("daily=2026-03-11").said == say.TOO_LATE_FOR_STREAK
    ann.open(sent := bob.play_well().shared_text())
    assert stars_of_week(ann) == stars_of_week(bob) == before
    assert (say.PLAYED_LATE in sent, "⭐⭐" in sent) == (True, False)


def test_a_friends_link_to_yesterday_says_that_it_is_late_and_its_ending_offers_today():
    bob = person("Bob", days=1).open(person("Ann").open("daily").play_well().shared_text())
    assert bob.said == say.TOO_LATE_FOR_STREAK
    assert bob.play_well().sees.sending(Do.TODAY)


def test_so_does_yesterdays_untouched_daily():
    ann = person("Ann").open("daily")
    ann.clock.wait(days=1)
    ann.session.keep_setting("tour_offered", True)
    assert (ann.do(Do.CLOSE).open().said, ann.message.command) == (
        say.TOO_LATE_FOR_STREAK,
        Do.TODAY,
    )


def test_a_link_sent_before_finishing_is_todays_daily_in_that_group():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    bob.open(sent := ann.open("daily").play("d").shared_text()).play_well()
    assert (bob.streak, in_link(bob.shared_text())[0]) == (2, in_link(sent)[0])


def test_the_message_for_four_has_six_lines_and_says_it_all():
    people = [person(name) for name in ("Ann", "Bob", "Cy", "Di")]
    play_a_day(people, Player.play_well)
    message = play_a_day(people[1:], Player.play_hopelessly)
    ann = people[0].open(message).play_well()
    left, spare = people[1].strokes, ann.game.position.spare
    assert ann.shared_text().splitlines()[:-1] == [
        "⛳ Golf Solitaire · Daily, 10 March · Easy",
        f"🥇 Ann: Won, {spare} to spare ⭐⭐⭐",
        *(f"🥈 {name}: {left} cards left" for name in ("Bob", "Cy", "Di")),
        "📅 Stars this week: Ann 6⭐, Bob 3⭐, Cy 3⭐, Di 3⭐",
    ]


def test_the_first_ending_of_a_week_and_its_message_announce_last_weeks_winner():
    ann, bob = person("Ann", days=5), person("Bob", days=5)
    for _ in range(2):
        sent = bob.open(ann.open("daily").play_hopelessly().shared_text()).play_well().shared_text()
        ann.open(sent).clock.wait(days=1), bob.clock.wait(days=1)
    winner = say.LAST_WINNER.format(names="Bob")
    assert winner in ann.open("daily").play_well().sees.text
    assert f"🏆 {winner}\n" in ann.shared_text()
    ann.clock.wait(days=1)
    assert "winner" not in ann.open("daily").play_well().sees.text + ann.shared_text()


def test_a_week_that_ends_level_has_two_winners():
    ann, bob = person("Ann", days=6), person("Bob", days=6)
    ann.open(bob.open(ann.open("daily").play_well().shared_text()).play_well().shared_text())
    ann.clock.wait(days=1)
    assert say.LAST_WINNERS.format(names="You, Bob") in ann.open("daily").play_well().sees.text


def test_the_ending_says_who_has_yet_to_play_and_nobody_wins_meanwhile():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    play_a_day([ann, bob, cy])
    assert "Yet to play: Bob, Cy" in ann.open("daily").play_well().sees.words
    bob.open(ann.shared_text()).play_hopelessly()
    assert {say.THEY_LEAD.format(name="Ann"), "Yet to play: Cy"} < set(bob.sees.words)


def test_the_week_is_a_card_with_a_row_for_each_person_and_a_column_for_each_day():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob], Player.play_well)
    play_a_day([bob], Player.play_hopelessly)
    bob.do(*bob.open().do(Open.THIS_MONTH).sees.sending(Open.FRIENDS))
    assert "Su ★ You 3 0 3 Ann 3 3" in " ".join(bob.sees.text.split())


def test_help_counts_one_star_in_the_day_and_the_week_and_is_warned_of_once():
    ann, bob = person("Ann"), person("Bob")
    bob.open(ann.open("daily").play_well().shared_text())
    assert (bob.do(Do.HINT).said, bob.hand.marks) == (say.HELP_COSTS_STARS, set())
    assert bob.do(Do.HINT).play_well().standings == [("Ann", 0), (say.YOU, 0)]
    assert stars_of_week(bob) == {"Ann": 3, "Bob": 1}
    bob.clock.wait(days=1)
    assert bob.open("daily").do(Do.HINT).hand.marks == {"h"}


@pytest.mark.parametrize("help_", [Do.HINT, Do.ODDS, Do.CHECK, Do.UNDO, Do.RESET], ids=name_of)
def test_every_kind_of_help_is_warned_of_but_only_in_a_group(help_):
    ann = person("Ann").open("daily").play("d")
    bob = person("Bob").open(person("Cy").open("daily").play_well().shared_text()).play("d")
    assert ann.do(help_).said != say.HELP_COSTS_STARS
    assert (bob.do(help_).said, bob.game.moves, bob.hand.marks) == (
        say.HELP_COSTS_STARS,
        "d",
        set(),
    )


def test_someone_who_lost_their_save_types_their_name_and_is_the_same_person():
    ann, bob = person("Ann"), person("Bob")
    message = play_a_day([ann, bob], Player.play_well)
    again = Player(message, clock=ann.clock, seed=9).open("daily").play_well()
    again.do(Open.SHARE, Do.RENAME("ann"))
    assert say.NAME_TAKEN.format(name="Ann") in again.sees.words
    assert again.sees.sending(Do.COPY_LINK) == []
    again.do(*again.sees.sending(Do.CLAIM_NAME))
    assert stars_of_week(bob.open(again.shared_text())) == {"Ann": 6, "Bob": 3}
    assert stars_of_week(again) == stars_of_week(bob)


def test_a_newcomer_who_types_past_a_taken_name_is_someone_else():
    message = play_a_day([person("Ann"), person("Bob")], Player.play_well)
    annie = Player(message, clock=Clock(MONDAY), seed=9).play_hopelessly().do(Open.SHARE)
    annie.do(*(Do.RENAME("Annie"[:length]) for length in range(6)))
    assert in_link(annie.do(Do.COPY_LINK).effects.request.text)[1] == {"Ann", "Annie", "Bob"}
    assert stars_of_week(annie) == {"Ann": 3, "Bob": 3, "Annie": 0}


def test_taking_someone_elses_name_is_undone_by_typing_another():
    ann, second = person("Ann"), person("Ann", seed=7)
    second.open(ann.open("daily").play_well().shared_text()).play_hopelessly()
    second.do(Open.SHARE).do(*second.sees.sending(Do.CLAIM_NAME))
    assert stars_of_week(second) == {"Ann": 0}
    assert stars_of_week(second.do(Do.RENAME("Annie"))) == {"Ann": 3, "Annie": 0}


def test_a_name_in_one_group_leaves_the_name_in_another_alone():
    ann, bob, at_work = person("Ann"), person("Bob"), person("Ann", seed=7)
    ann.open(bob.open("daily").play_well().shared_text()).play_well().shared_text()
    work = in_link(sent := at_work.open("daily").play_hopelessly().shared_text())[0].group
    ann.open(sent).do(Open.SHARE, Do.SHARE_WITH(work), Do.RENAME("Ann B"), Do.CLOSE)
    assert in_link(ann.shared_text("Ann"))[1] == {"Ann", "Ann B"}
    assert in_link(ann.shared_text("Bob"))[1] == {"Ann", "Bob"}


def test_a_challenge_on_the_daily_is_not_answered_with_a_groups_names():
    ann, mum = person("Ann"), person("Mum").open("daily").play_hopelessly()
    ann.open(mum.shared_text()).open(f"daily&by=Boss&against={mum.game.moves}").play_well()
    assert ann.do(Open.SHARE).sees.sending(Do.COPY_LINK) == []
    assert in_link(ann.shared_text("Boss"))[1] == {"Ann", "Boss"}


def test_yesterdays_daily_is_late_when_it_is_opened_by_its_number_too():
    bob, ann = person("Bob").open("daily").play_well(), person("Ann", days=1)
    ann.deal(bob.game.deal).play_well().open(bob.shared_text())
    assert stars_of_week(ann) == {"Bob": 3}


def test_a_link_with_the_players_own_name_changes_no_name_and_no_history():
    ann = person("Ann").open("daily").play_well()
    header, log = in_link(ann.shared_text())[0], ann.log
    forged = [Entrant("Ann", Finish((hopeless_moves(ann.game.rewound(0)),)))]
    ann.open(f"deal={ann.game.deal}&rules=easy#b{pack_leaderboard(ann.contest, header, forged)}")
    assert (ann.records.friends.name, ann.open().log) == ("Ann", log)


@pytest.fixture
def in_two_groups():
    ann, mum, boss = person("Ann"), person("Mum"), person("Boss")
    for founder in (mum, boss):
        ann.open(founder.open("daily").play_carelessly().shared_text())
    return ann.play_well()


def test_with_several_groups_none_is_chosen_for_the_player(in_two_groups):
    ann = in_two_groups
    assert [name for name, _ in ann.standings] == [say.YOU, "Boss"]
    for name in ("Mum", "Boss", "Mum"):
        assert {"Mum’s group", "Boss’s group"} < set(ann.do(Open.SHARE).sees.words)
        assert ("data-link" in ann.sees.markup, ann.sees.sending(Do.COPY_LINK)) == (False, [])
        assert in_link(ann.shared_text(name))[1] == {"Ann", name}


def test_a_group_can_be_left_and_that_can_be_undone(in_two_groups):
    ann = in_two_groups.do(in_two_groups.scene.commands["heading"])
    ann.do(*ann.sees.sending(Do.SET_LEFT))
    [undo] = ann.sees.sending(Do.SET_LEFT)
    assert in_link(ann.shared_text())[1] == {"Ann", "Mum"}
    assert in_link(ann.do(undo).shared_text("Boss"))[1] == {"Ann", "Boss"}


def test_a_group_is_called_after_its_founder_until_it_is_named():
    ann, bob = Player("daily", clock=Clock(MONDAY)).play_well(), person("Bob")
    first = ann.do(Open.SHARE, Do.RENAME("Ann")).shared_text()
    assert "Ann’s group" in bob.open(first).play_well().sees.text
    named = bob.do(Open.SHARE, Do.RENAME_GROUP("The Smiths")).shared_text()
    assert "The Smiths" in named.splitlines()[0]
    assert "The Smiths" in ann.open(named).open(first).sees.text


def test_a_second_group_can_be_started():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    ann.open("daily").play_well().do(Open.SHARE, Do.START_GROUP, Do.COPY_LINK)
    assert in_link(ann.effects.request.text)[1] == {"Ann"}


def test_someone_who_is_silent_for_two_weeks_drops_out_of_the_links():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    ann.clock.wait(days=12)
    assert [in_link(play_a_day([ann]))[1] for _ in range(2)] == [{"Ann", "Bob"}, {"Ann"}]


def test_the_newest_message_alone_has_everyone_and_the_week_so_far():
    people = [person(name) for name in ("Ann", "Bob", "Cy")]
    for _ in range(3):
        message = play_a_day(people, Player.play_well)
    assert stars_of_week(person("Di", days=2).open(message)) == {"Ann": 9, "Bob": 9, "Cy": 9}


def test_a_first_link_has_the_senders_week_so_far():
    ann, bob = person("Ann"), person("Bob", days=2)
    for _ in range(2):
        ann.open("daily").play_well().clock.wait(days=1)
    play_a_day([ann, bob], Player.play_well)
    assert stars_of_week(bob) == {"Ann": 9, "Bob": 3}


def test_whoever_a_crossing_reply_leaves_out_is_told():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    play_a_day([ann, bob, cy])
    first = ann.open("daily").play_carelessly().shared_text()
    _, crossing = (each.open(first).play_well().shared_text() for each in (bob, cy))
    assert say.NOT_IN_LINK in bob.open(crossing).sees.text
    assert say.NOT_IN_LINK not in bob.open(first).sees.text
    assert say.NOT_IN_LINK not in cy.open(bob.shared_text()).sees.text


@pytest.mark.parametrize(("size", "most"), [(3, 150), (8, 350)])
def test_a_dailys_link_is_short(size, most):
    people = [person(name) for name in NAMES[-size:]]
    for _ in range(2):
        link = play_a_day(people).splitlines()[-1]
    assert link.count(".") - ADDRESS.count(".") == size
    assert len(link) - len(ADDRESS) <= most


def test_a_group_plays_one_rule_set():
    ann, bob = person("Ann").choose("rules", "hard"), person("Bob")
    play_a_day([ann, bob])
    assert bob.open("daily").game.rules is HARD


def test_after_a_daily_share_is_the_main_button():
    assert name_of(Player("daily").play_hopelessly().sees.commands[0]) == "open_share"


def test_a_link_can_be_pasted_beside_the_daily():
    [field] = person("Bob").do(Open.THIS_MONTH).sees.fields
    assert person("Bob").do(Open.THIS_MONTH, field("hello")).said == say.NOT_OUR_LINK


@pytest.fixture(scope="module")
def long_chat():
    people = [person(name) for name in NAMES[:4]]
    for _ in range(6):
        play_a_day(people)
    return people[0].storage.items


def test_a_move_does_not_write_the_friends(long_chat):
    ann = Player(storage=Memory(long_chat)).deal(5).play("d")
    ann.storage.touched.clear()
    assert FRIENDS not in ann.play("dd").storage.touched
    assert ("Grandma" in ann.storage.items[FRIENDS], "Grandma" in ann.storage.items[HEAD]) == (
        True,
        False,
    )


def test_friends_that_are_kept_apart_reach_other_tabs_copies_and_the_spare(long_chat):
    ann = Player(storage=Memory(long_chat), clock=Clock(MONDAY + timedelta(5)))
    tab = ann.another_tab()
    friends = ann.named("Annie").pause().records.friends
    assert tab.do(Do.CLOSE).records.friends == friends
    assert ann.another_device().take_in(ann.export()).records.friends == friends
    ann.pause().storage.items.clear()
    assert ann.open().do(Do.RESTORE).records.friends == friends


def test_damaged_friends_are_reported_and_kept(long_chat):
    cut = long_chat[FRIENDS][:-40]
    ann = Player(storage=Memory(long_chat | {FRIENDS: cut}))
    assert "“friends” can’t be read" in ann.alert
    assert cut in ann.do(Do.EXPORT_DAMAGED).effects.request.text


RELEASED = json.loads((DATA / "chat-v4.json").read_text(encoding="utf-8"))
"""What the people of two chats sent with format 4, and the save of the one who was in both."""


def test_a_link_of_the_last_release_opens_its_own_deal_with_its_results():
    reader = person("Reader", days=2).open(RELEASED["family"])
    assert (reader.alert, reader.game.deal) == ("", int(query_of(RELEASED["family"])["deal"]))
    assert {each.person: each.score for each in places(reader.leaderboard)} == RELEASED["scores"]
    assert stars_of_week(reader) == RELEASED["stars"]


def test_its_cards_do_not_take_the_place_of_the_days_own():
    reader = person("Di", days=2).open(RELEASED["family"]).play_hopelessly()
    assert stars_of_week(reader.open("daily").play_well())["Di"] == 3


def test_saved_groups_people_and_boards_come_through_whole():
    ann = Player(storage=Memory(RELEASED["save"]), clock=Clock(MONDAY + timedelta(2))).open()
    friends = ann.records.friends
    people = [group.members(ann.session.today) for group in friends.daily_groups()]
    assert sorted(map(sorted, people)) == [["Bob", "Cy"], ["Boss"]]
    family = in_link(RELEASED["family"])[0].group
    assert (ann.alert, ann.streak, stars_of_week(ann, family)) == ("", 3, RELEASED["stars"])
    assert len(seen_by(ann, family)[0]) == 3
    assert friends.leaderboard(Contest(EASY, 2)).others == ["Bob"]
    ann.clock.wait(days=1)
    ann.open("daily").play_well().do(Open.SHARE, Do.SHARE_WITH(family), Do.COPY_LINK)
    assert in_link(ann.effects.request.text)[1] == {"Ann", "Bob", "Cy"}
