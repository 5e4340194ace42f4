"""The daily deal and its streak."""

from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.dispatch.runner import notice_new_day
from golf.app.kernel.commands import Do, PlayDaily, ShowCalendar, Topic
from golf.app.model.dealing import daily_deal
from golf.app.model.marks import Mark
from golf.engine.rules import EASY, HARD, RULES
from tests.support import ADDRESS, Clock, Player

TODAY = date(2026, 3, 10)


def before_midnight(minutes):
    return Clock(datetime(2026, 3, 11, tzinfo=UTC) - timedelta(minutes=minutes))


def is_ticked(player):
    return say.DAILY_DONE in player.visit(Topic.MENU).sees.words


@pytest.mark.parametrize(
    ("day", "deals"),
    [
        (date(2026, 12, 25), [193044622, 1817891972, 1554790559]),
        (date(2028, 2, 29), [202419246, 483190966, 1577287084]),
        (date(2100, 1, 1), [1565968170, 982364968, 1204897783]),
    ],
)
def test_daily_deals_never_change(day, deals):
    assert [finish(daily_deal(day, rules)) for rules in RULES.values()] == deals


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
        assert player.open("daily").play_carelessly().dailies().streak == streak
        player.clock.wait(days=1)


@pytest.mark.parametrize("moves_before_midnight", ["", "d"])
def test_a_daily_counts_for_the_day_it_began(moves_before_midnight):
    player = Player("daily", clock=before_midnight(2)).play(moves_before_midnight)
    player.clock.wait(minutes=5)
    assert player.reload().play_carelessly().dailies().on_time == {TODAY}


def test_a_daily_that_is_reset_after_midnight_is_still_on_time():
    player = Player("daily", clock=before_midnight(3)).play("d")
    player.clock.wait(minutes=5)
    dailies = player.do(Do.RESET).play_carelessly().dailies()
    assert (dailies.on_time, dailies.streak) == ({TODAY}, 1)


def test_a_daily_left_untouched_for_a_day_is_late():
    player = Player("daily")
    player.clock.wait(days=1)
    assert player.play_well().dailies().on_time == set()


def test_a_past_day_can_be_played_but_not_for_the_streak():
    player = Player("daily=2026-03-09").play_well()
    assert say.DAILY_STREAK(1) not in player.sees.text
    dailies = player.dailies()
    assert (dailies.finished[date(2026, 3, 9)].strokes, dailies.streak) == (0, 0)


def test_the_new_daily_is_offered_once_and_a_missed_day_ends_the_streak():
    player = Player().do(Do.TODAY)
    for streak in (1, 2):
        assert say.DAILY_STREAK(streak) in player.play_carelessly().sees.text
        assert not notice_new_day(player.session)
        player.clock.wait(days=1)
        assert notice_new_day(player.session)
        assert not notice_new_day(player.session)
        offer = player.message.command
        assert player.dailies().streak == streak
        player.do(offer)
    player.clock.wait(days=1)
    assert player.dailies()[2:] == (0, 2)


def test_the_offer_of_a_new_daily_waits_until_a_dialog_is_closed(player):
    player.visit(Topic.SETTINGS).clock.wait(days=1)
    assert not notice_new_day(player.session)
    assert notice_new_day(player.do(Do.CLOSE).session)
    assert player.said == say.NEW_DAY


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
    player.do(Do.TODAY).play_carelessly().do(PlayDaily(TODAY, EASY)).play_carelessly()
    assert player.dailies().streak == 2
    assert is_ticked(player)


def test_a_daily_played_with_the_clock_a_year_ahead_does_not_hide_todays_tick():
    player = Player()
    player.clock.wait(days=365)
    from_the_future = player.do(Do.TODAY).play_carelessly().export()
    player.clock.wait(days=-365)
    assert is_ticked(player.do(Do.TODAY).play_carelessly())
    assert is_ticked(player.take_in(from_the_future))


def test_each_rule_set_has_its_own_streak_and_looking_at_one_changes_nothing():
    player = Player("daily").play_carelessly().do(Do.NEXT)
    before = player.records
    player.visit(Topic.CALENDAR)
    assert ShowCalendar(TODAY.replace(day=1), HARD) in player.sees.commands
    assert (player.dailies(EASY).streak, player.dailies(HARD).streak) == (1, 0)
    assert player.records == before


def test_the_calendar_offers_every_day_up_to_today(player):
    commands = player.visit(Topic.CALENDAR).sees.commands
    days = {command.day for command in commands if isinstance(command, PlayDaily)}
    assert days == {TODAY.replace(day=day) for day in range(1, 11)}


def test_a_finished_daily_can_be_played_again_and_its_first_result_stands():
    player = Player("daily").play_hopelessly()
    first = player.strokes
    assert player.do(Do.TODAY).hand.marks == {Mark.REPEAT}
    assert player.play_well().dailies().finished[TODAY].strokes == first


def test_the_result_to_share_shows_the_score_and_keeps_the_moves_in_its_link():
    player = Player("daily").play_well()
    *result, link = player.shared_text().splitlines()
    assert result[1:] == ["🟩🟩🟩🟩🟩🟩🟩⛳", say.HOLE_IN_ONE]
    assert link == f"{ADDRESS}?daily=2026-03-10&rules=easy&against={player.game.moves}"
