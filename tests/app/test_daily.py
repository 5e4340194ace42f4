"""The daily deal and its streak."""

from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

import golf
from golf.analysis.graded import daily_deal
from golf.app import phrases as say
from golf.app.dispatch.runner import notice_new_day
from golf.app.model.marks import Mark
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD, RULES
from golf.web.picture import picture
from tests.actions import Do, Open
from tests.support import NEXT, Clock, Memory, Player, found

TODAY = date(2026, 3, 10)


def before_midnight(minutes):
    return Clock(datetime(2026, 3, 11, tzinfo=UTC) - timedelta(minutes=minutes))


def is_ticked(player):
    return picture(player.do(Do.CLOSE).session, player.scene)["daily"]["data-done"]


@pytest.mark.parametrize("rules", RULES)
def test_the_page_and_a_program_have_the_same_daily(rules):
    assert Player(f"daily&rules={rules}").game.deal == golf.daily(TODAY, rules).deal


def test_the_table_says_how_hard_the_day_is():
    days = (Player(f"daily=2026-03-0{day}").scene.subtitle for day in (2, 3, 7))
    assert [each.split(" · ")[1] for each in days] == ["Gentle", "Moderate", "Tough"]


def test_a_saved_daily_keeps_its_cards_and_counts_for_its_day():
    player = Player(storage=Memory.of("save-v1-busy.json")).open("daily&rules=easy")
    assert player.game.deal != daily_deal(TODAY, EASY)
    assert player.scene.subtitle == "10 March"
    assert TODAY in player.play_carelessly().on_time


@pytest.mark.parametrize("rules", RULES)
def test_the_daily_can_be_won(rules):
    assert Player(f"daily&rules={rules}").play_well().strokes == 0


@pytest.mark.parametrize(("offset", "hour"), [(-12, 23), (14, 0)])
def test_a_date_has_the_same_deal_all_round_the_world(offset, hour):
    clock = Clock(datetime(2026, 3, 10, hour, 30, tzinfo=timezone(timedelta(hours=offset))))
    assert Player("daily", clock=clock).game == Player("daily").game


@pytest.mark.parametrize("eve", [(3, 28), (10, 24)])
def test_a_streak_runs_through_the_day_when_the_clocks_change(eve):
    player = Player(clock=Clock(datetime(2026, *eve, 23, 30, tzinfo=ZoneInfo("Europe/London"))))
    for streak in (1, 2, 3):
        assert player.open("daily").play_carelessly().streak == streak
        player.clock.wait(days=1)


@pytest.mark.parametrize("moves_before_midnight", ["", "d"])
def test_a_daily_counts_for_the_day_it_began(moves_before_midnight):
    player = Player("daily", clock=before_midnight(2)).play(moves_before_midnight)
    player.clock.wait(minutes=5)
    assert player.reload().play_carelessly().on_time == {TODAY}


def test_a_daily_that_is_reset_after_midnight_is_still_on_time():
    player = Player("daily", clock=before_midnight(3)).play("d")
    player.clock.wait(minutes=5)
    player.do(Do.RESET).play_carelessly()
    assert (player.on_time, player.streak) == ({TODAY}, 1)


def test_a_daily_left_untouched_for_a_day_is_late():
    player = Player("daily")
    player.clock.wait(days=1)
    assert player.play_well().on_time == set()


def test_a_past_day_can_be_played_but_not_for_the_streak():
    player = Player("daily=2026-03-09")
    assert player.said == say.TOO_LATE_FOR_STREAK
    player.play_well()
    assert (player.calendar().finished[date(2026, 3, 9)].strokes, player.streak) == (0, 0)


def test_the_new_daily_is_offered_once_and_a_missed_day_ends_the_streak():
    player = Player().do(Do.TODAY)
    for streak in (1, 2):
        assert player.play_carelessly().streak == streak
        assert not notice_new_day(player.session)
        player.clock.wait(days=1)
        assert notice_new_day(player.session)
        assert not notice_new_day(player.session)
        offer = player.message.command
        assert player.streak == streak
        player.do(offer)
    player.clock.wait(days=1)
    assert (player.streak, player.records.dailies.best_streak) == (0, 2)


def test_the_offer_of_a_new_daily_waits_until_a_dialog_is_closed(player):
    player.do(Open.SETTINGS).clock.wait(days=1)
    notice_new_day(player.session)
    assert player.said == ""
    assert notice_new_day(player.do(Do.CLOSE).session)
    assert player.said == say.WELCOME_DAILY


def test_the_new_daily_is_offered_with_the_clock_running_too(player):
    player.choose("timer").play("d").clock.wait(days=1)
    assert notice_new_day(player.do(Do.TICK).session)


def test_the_new_daily_is_not_offered_to_someone_who_is_playing_it(player):
    player.clock.wait(days=1)
    notice_new_day(player.do(Do.TODAY).session)
    assert player.said == ""


def test_the_daily_is_ticked_from_its_end_until_midnight():
    player = Player("daily")
    assert not is_ticked(player.play("d"))
    assert is_ticked(player.play_carelessly().open())
    player.clock.wait(days=1)
    assert not is_ticked(player)


def test_finishing_yesterdays_daily_leaves_todays_ticked():
    player = Player("daily").play("d")
    player.clock.wait(days=1)
    player.do(Do.TODAY).play_carelessly().do(Do.PLAY_DAILY(TODAY, EASY)).play_carelessly()
    assert player.streak == 2
    assert is_ticked(player)


def test_a_daily_played_with_the_clock_a_year_ahead_does_not_hide_todays_tick():
    player = Player()
    player.clock.wait(days=365)
    from_the_future = player.do(Do.TODAY).play_carelessly().export()
    player.clock.wait(days=-365)
    assert is_ticked(player.do(Do.TODAY).play_carelessly())
    assert is_ticked(player.take_in(from_the_future))


def test_looking_at_another_rule_sets_calendar_changes_nothing():
    player = Player("daily").play_carelessly().do(NEXT)
    before = player.records
    player.do(Open.THIS_MONTH)
    assert Open.CALENDAR(TODAY.replace(day=1), HARD) in player.sees.commands
    assert player.calendar(EASY).finished == player.calendar(HARD).finished != {}
    assert player.records == before


def test_the_calendar_offers_every_day_up_to_today(player):
    days = {each.arguments[0] for each in player.do(Open.THIS_MONTH).sees.sending(Do.PLAY_DAILY)}
    assert days == {TODAY.replace(day=day) for day in range(1, 11)}


def test_a_finished_daily_can_be_played_again_and_its_first_result_stands():
    player = Player("daily").play_hopelessly()
    first = player.strokes
    assert player.do(Do.TODAY).hand.marks == {Mark.REPEAT}
    assert player.play_well().calendar().finished[TODAY].strokes == first


def streaks_shown(player):
    """On the calendar and in the statistics."""
    sheets = (player.do(sheet).sees.words for sheet in (Open.THIS_MONTH, Open.STATISTICS))
    return tuple(int(words[words.index(say.DAY_STREAK) + 1]) for words in sheets)


def test_any_rule_sets_daily_keeps_the_one_streak(player):
    for day, rules in enumerate(RULES, 1):
        player.open(f"daily&rules={rules}").play_hopelessly()
        assert (say.DAYS_IN_A_ROW(day) in player.sees.text) == (day > 1)
        assert (streaks_shown(player), is_ticked(player)) == ((day, day), True)
        player.clock.wait(days=1)
    assert player.do(Open.THIS_MONTH).sees.markup.count("on-time") == 3


def test_a_friends_link_in_other_rules_leaves_the_daily_in_the_chosen_ones():
    player = Player("daily&rules=easy").play_carelessly().open("deal=5&rules=hard")
    assert player.do(Open.THIS_MONTH).sheet.rules is EASY


def test_a_calendar_left_open_overnight_deals_the_new_days_daily():
    player = Player("daily").play_carelessly().do(Open.THIS_MONTH)
    play_today = player.sees.commands[0]
    player.clock.wait(days=1)
    assert notice_new_day(player.session)
    assert say.PLAY_TODAY in player.wait().sees.words
    assert player.do(play_today).daily == TODAY + timedelta(1)


@pytest.mark.parametrize("ended_first", [True, False])
def test_an_ending_gives_the_streak_as_it_is_now_or_nothing(ended_first):
    player = Player("daily").play("d")
    if ended_first:
        player.play_carelessly()
    player.clock.wait(days=3)
    assert not found(say.DAYS_IN_A_ROW, player.open("daily=2026-03-10").play_carelessly().sees.text)
    assert streaks_shown(player) == (0, 0)


def test_tomorrows_daily_from_a_friend_counts_alike_everywhere():
    ann, player = Player(), Player("daily").play_carelessly()
    ann.clock.wait(days=1)
    player.open(ann.do(Do.TODAY).play_well().shared_text()).play_carelessly()
    for _ in range(2):
        assert (streaks_shown(player), is_ticked(player)) == ((2, 2), True)
        assert say.PLAY_TODAY_AGAIN in player.do(Open.THIS_MONTH).sees.words
        player.clock.wait(days=1)


def test_a_streak_stands_after_a_flight_back_across_the_date_line():
    player = Player("daily").play_carelessly()
    player.clock.wait(days=-1)
    assert streaks_shown(player) == (1, 1)


def test_a_regular_who_comes_back_to_a_finished_game_has_todays_deal_with_no_tap():
    player = Player("daily").play_carelessly().do(NEXT).play_carelessly()
    player.clock.wait(days=1)
    assert (player.open().daily, player.game.moves) == (TODAY + timedelta(1), "")
    player.play_carelessly().clock.wait(days=1)
    assert notice_new_day(player.session, returning=True)
    assert player.wait().daily == TODAY + timedelta(2)


def test_an_unfinished_game_stays_on_the_table_on_a_new_day():
    player = Player("daily").play_carelessly().deal(3).play("d")
    player.clock.wait(days=1)
    assert player.open().game == Game(3, EASY, "d")
