"""Simulated people who share the daily in a chat, and the week's table that comes of it."""

from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest

from golf.app import phrases as say
from golf.app.friends.places import link_id, places, week
from golf.app.model.people import ME, Group
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open
from tests.support import ADDRESS, Clock, Player

MONDAY = datetime(2026, 3, 9, 12, tzinfo=UTC)
NAMES = (
    "Ann",
    "Bob",
    "Ann",
    "Grandma",
    "李明",
    "Zoë",
    "Christopher",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
)


def person(name, seed=None, hours=0):
    clock = Clock(MONDAY.astimezone(timezone(timedelta(hours=hours))))
    return Player(clock=clock, seed=seed or name).choose("deals", "any").named(name)


def play_a_day(people, play=Player.play_carelessly):
    """Each opens the latest message, plays, and sends. The first then reads the last."""
    message = "daily"
    for each in people:
        message = play(each.open(message)).shared_text()
    for each in people:
        each.open(message).clock.wait(days=1)
    return message


def seen_by(player):
    """Every board and week, by the ids that links know people by."""
    friends = player.records.friends
    known = {each: friends.person(each) for each in (*friends.people, ME)}

    def rows(found):
        return sorted(
            (link_id(friends, each.person), *each[::3], known[each.person].name) for each in found
        )

    boards = {
        board.daily: rows(places(friends, board, board.finishes))
        for board in friends.leaderboards
        if board.daily and board.finishes
    }
    everyone = Group(1, EASY, frozenset(known))
    weeks = [rows(week(friends, everyone, MONDAY.date() + timedelta(weeks=n))) for n in range(5)]
    return boards, weeks


def chat_of(size, days, dice):
    """Messages cross, days are missed, a name changes, and there are second goes."""
    people = [person(NAMES[n], n + 1, dice.choice([-11, 0, 0, 9])) for n in range(size)]
    chat = []
    for _ in range(days):
        for each in dice.sample(people, dice.randint(1, min(size, 4))):
            for message in dice.sample(chat[-3:], dice.randint(0, len(chat[-3:]))):
                each.open(message)
            if dice.random() < 0.05:
                each.named(dice.choice(NAMES))
            each.open("daily&rules=easy")
            dice.choice([each.play_carelessly, each.play_well])()
            if dice.random() < 0.1:
                each.do(Do.RESET).play_well()
            chat.append(each.shared_text())
        for each in people:
            each.clock.wait(days=1)
    return people, chat


@pytest.mark.parametrize(
    ("size", "days"),
    [(3, 8), *(pytest.param(size, 28, marks=pytest.mark.slow) for size in (2, 5, 8, 12))],
)
def test_all_who_open_the_same_links_see_the_same_standings_on_any_device(size, days):
    dice = Random(size)
    people, chat = chat_of(size, days, dice)
    readers = [*people[:3], people[0].another_device(seed=99).take_in(people[0].export())]
    for each in readers:
        for message in dice.sample(chat + chat[::7], len(chat + chat[::7])):
            each.open(message)
    first, *others = map(seen_by, readers)
    assert len(first[0]) >= days // 2
    assert others == [first] * len(others)


def test_two_devices_that_each_drew_an_id_are_one_person_once_they_swap_a_copy():
    phone, laptop = person("Ann", 1), person("Ann", 2)
    sent = phone.open("daily").play_hopelessly().shared_text()
    laptop.clock.wait(minutes=5)
    assert len(laptop.open(sent).play_well().standings) == 2
    laptop.take_in(phone.export())
    assert laptop.leaderboard is None
    assert laptop.records.friends.leaderboards[0].finishes[ME].games == (phone.game.moves,)


def test_the_newest_message_alone_has_everyone_and_the_week_so_far():
    people = [person(name) for name in ("Ann", "Bob", "Cy")]
    for _ in range(3):
        message = play_a_day(people, Player.play_well)
    late = person("Di")
    late.clock.wait(days=2)
    assert all(name in late.open(message).scene.friends for name in ("Ann", "Bob", "Cy"))
    assert seen_by(late)[1][0] == seen_by(people[0])[1][0] != []


def test_the_message_says_it_all_without_its_link():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob], Player.play_hopelessly)
    text = bob.open(ann.open("daily").play_hopelessly().shared_text()).play_well().shared_text()
    heading, first, second, own, weekly, _ = text.splitlines()
    assert "10 March" in heading
    assert first.startswith("1. Bob: Won") and "⭐⭐" in first
    assert second == f"2. Ann: {say.CARDS_LEFT(ann.strokes)}"
    sender, chains, *_ = own.split()
    assert (sender, list(chains)) == ("Bob:", sorted(chains, reverse=True))
    assert own.endswith(say.DAYS_IN_A_ROW(2))
    assert weekly == f"This week: Bob {2 + first.count('⭐')} · Ann 2"


def test_playing_a_day_is_never_worse_than_missing_it_and_last_week_has_a_winner():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob], Player.play_hopelessly)
    bob.open(play_a_day([ann], Player.play_hopelessly)).clock.wait(days=7)
    bob.do(*bob.open().do(Open.THIS_MONTH).sees.sending(Open.FRIENDS))
    assert say.LAST_WINNER.format(names="Ann") in bob.sees.text


def test_on_monday_last_weeks_winner_waits_for_everyones_sunday():
    ann, bob = person("Ann"), person("Bob")
    for each in (ann, bob):
        each.clock.wait(days=5)
    play_a_day([ann, bob], Player.play_hopelessly)
    sunday = bob.open(ann.open("daily").play_hopelessly().shared_text()).play_well().shared_text()
    ann.clock.wait(days=1)
    sheet = Open.FRIENDS(ann.open("daily").play_hopelessly().contest)
    assert "winner" not in ann.do(sheet).sees.text
    assert "Last week: You 2 · Bob 1" in ann.sees.text
    late = ann.open(sunday).shared_text()
    assert ("Last week: Bob" in late, "This week" in late) == (True, False)
    assert say.LAST_WINNER.format(names="Bob") in ann.do(sheet).sees.text
    assert "This week: Ann 1\nLast week: Bob" in ann.open("daily").shared_text()


def test_nobody_wins_a_day_that_others_in_the_group_have_yet_to_play():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    play_a_day([ann, bob, cy])
    bob.open(ann.open("daily").play_well().shared_text()).play_hopelessly()
    assert say.THEY_LEAD.format(name="Ann") in bob.sees.words


def test_a_tie_for_the_lead_is_news_only_to_those_in_it():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    play_a_day([ann, bob, cy])
    bob.open(ann.open("daily").play_well().shared_text()).play_well()
    assert say.SHARED_LEAD in bob.sees.words
    assert say.SHARED_LEAD not in cy.open(bob.shared_text()).play_hopelessly().sees.words


def test_whoever_a_crossing_reply_leaves_out_is_told():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    play_a_day([ann, bob, cy])
    first = ann.open("daily").play_carelessly().shared_text()
    _, crossing = (each.open(first).play_well().shared_text() for each in (bob, cy))
    assert say.NOT_IN_LINK in bob.open(crossing).sees.text
    assert say.NOT_IN_LINK not in bob.open(first).sees.text
    assert say.NOT_IN_LINK not in cy.open(bob.shared_text()).sees.text


@pytest.mark.parametrize(("size", "most"), [(3, 150), (8, 400)])
def test_a_dailys_link_is_short(size, most):
    people = [person(name, seed) for seed, name in enumerate(NAMES[-size:][::-1], 1)]
    people[0].named("Christopher")
    for _ in range(2):
        link = play_a_day(people).splitlines()[-1]
    assert link.count(".") - ADDRESS.count(".") == size
    assert len(link) - len(ADDRESS) <= most


@pytest.fixture
def in_two_groups():
    """Ann has played with her family on Monday, and at work on Tuesday."""
    ann, mum, boss = person("Ann"), person("Mum"), person("Boss")
    play_a_day([mum, ann])
    boss.clock.wait(days=1)
    ann.open(boss.open("daily").play_carelessly().shared_text())
    ann.open(mum.open("daily").play_carelessly().shared_text()).play_well()
    return ann, mum, boss


def names_in(message):
    reader = Player(message, clock=Clock(MONDAY + timedelta(1)), seed=77)
    in_link = {each.name for each in reader.records.friends.people.values()}
    assert in_link == {name for name in ("Ann", "Mum", "Boss") if name in message.split(ADDRESS)[0]}
    return in_link


def test_groups_never_mix_unless_they_are_joined(in_two_groups):
    ann = in_two_groups[0]
    assert names_in(ann.shared_text()) == {"Ann", "Mum"}
    _, work, alone = ann.do(Open.SHARE).sees.sending(Do.SHARE_WITH)
    assert names_in(ann.do(work, Do.COPY_LINK).effects.request.text) == {"Ann", "Boss"}
    assert names_in(ann.do(alone, Do.COPY_LINK).effects.request.text) == {"Ann"}
    ann.do(Open.FRIENDS(ann.contest))
    assert names_in(ann.do(*ann.sees.sending(Do.JOIN)).shared_text()) == {"Ann", "Mum", "Boss"}


def test_a_person_can_be_removed_and_a_group_left(in_two_groups):
    ann, _, boss = in_two_groups
    ann.open(boss.open(ann.shared_text()).shared_text()).do(Open.FRIENDS(ann.contest))
    [removal] = (
        each
        for each in ann.sees.sending(Do.REMOVE)
        if each.arguments[0] in boss.records.friends.ids
    )
    assert names_in(ann.do(removal).open(boss.shared_text()).shared_text()) == {"Ann", "Mum"}
    ann.do(Open.FRIENDS(ann.contest), Do.LEAVE, Do.CLOSE)
    assert "Mum" not in names_in(ann.shared_text())


def test_a_group_plays_one_rule_set():
    ann, bob = person("Ann").choose("rules", "hard"), person("Bob")
    play_a_day([ann, bob])
    assert bob.open("daily").game.rules is HARD


def test_after_a_daily_share_is_the_main_button():
    assert Player("daily").play_hopelessly().sees.commands[0].function.__name__ == "open_share"


def test_a_first_link_has_the_senders_week_so_far():
    ann, bob = person("Ann"), person("Bob")
    for _ in range(2):
        ann.open("daily").play_well().clock.wait(days=1)
    bob.clock.wait(days=2)
    play_a_day([ann, bob])
    assert seen_by(ann)[1] == seen_by(bob)[1]


def test_a_link_has_all_of_last_week():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    ann.open("daily").play_well()
    for each in (ann, bob):
        each.clock.wait(days=8)
    play_a_day([ann, bob])
    assert seen_by(ann)[1] == seen_by(bob)[1]


def test_answering_a_challenge_does_not_redirect_the_daily():
    ann, mum, boss = person("Ann"), person("Mum"), person("Boss")
    play_a_day([mum, ann])
    ann.open(boss.deal(2).play_carelessly().shared_text()).play_well().shared_text()
    ann.open("daily").play_well().do(Open.SHARE)
    assert ann.records.friends.group(ann.sheet.group, EASY).others == set(mum.records.friends.ids)


@pytest.mark.parametrize("seed", range(4))
def test_a_second_device_keeps_the_id_that_friends_know(seed):
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    tablet = ann.another_device(seed=seed).named("Ann").take_in(ann.export())
    play_a_day([tablet, bob])
    assert len(bob.records.friends.people) == 2


def test_replies_that_cross_are_joined_in_one_tap():
    ann, bob, cy = person("Ann"), person("Bob"), person("Cy")
    first = ann.open("daily").play_carelessly().shared_text()
    for each in (bob, cy):
        ann.open(each.open(first).play_well().shared_text())
    [join] = ann.do(Open.SHARE).sees.sending(Do.JOIN)
    assert all(name in ann.do(join).shared_text() for name in ("Bob", "Cy"))


def test_someone_from_a_group_that_was_left_can_still_send_a_challenge():
    ann, bob = person("Ann"), person("Bob")
    play_a_day([ann, bob])
    bob.do(Open.FRIENDS(bob.contest), Do.LEAVE, Do.CLOSE)
    assert "Ann" in bob.open(ann.deal(5).play_carelessly().shared_text()).scene.friends


def test_two_people_of_one_name_keep_their_numbers_through_a_message():
    people = [person("Sam", 1), person("Sam", 2), person("Cy")]
    play_a_day(people)
    later = max(people[:2], key=lambda each: min(each.records.friends.ids))
    assert later.open("daily").play_hopelessly().shared_text().count("Sam (2)") == 2
