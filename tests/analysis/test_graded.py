"""The lists of graded deals, the finder that chose them, and the benchmark that checks them."""

import gzip
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench import graded as check
from bench.grader import recipes, search
from bench.grader.trial import Trial, deepest_shaft, ends_showing
from bench.grader.writing import file_of
from bench.players.table import links_for, shuffled
from golf.analysis import graded
from golf.analysis.files import read_file
from golf.analysis.gentle import gentle_deals
from golf.analysis.graded import COURSES, DAILY_LEVELS, course_deals, daily_deal, weekday_deals
from golf.analysis.opponents import LADDER
from golf.analysis.plays import chains
from golf.engine.deals import LAST_DEAL, deal
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.support import careless_moves

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def all_lists(rules):
    courses = [course_deals(course, rules) for course in range(1, 10)]
    return courses + [weekday_deals(weekday, rules) for weekday in range(7)]


def two_ahead_wins(rules):
    """The share won on each list, by a player who had no part in choosing them."""
    checker = check.Check(rules, tries=10, jobs=1)
    games = (checker.stars("two ahead", deals) for deals in all_lists(rules))
    return [fmean(stars >= check.WIN_STARS for stars in each) for each in games]


def test_the_courses_belong_to_the_opponents_weakest_first():
    assert [course.opponent for course in COURSES] == list(LADDER)


@pytest.mark.parametrize("course", [0, -1, 10])
def test_there_are_only_nine_courses(course):
    with pytest.raises(ValueError, match="no course"):
        course_deals(course, EASY)


def test_the_lists_are_full_and_no_number_is_met_twice():
    for rules in RULES.values():
        assert list(map(len, all_lists(rules))) == [120] * 9 + [160] * 7
    numbers = [number for rules in RULES.values() for deals in all_lists(rules) for number in deals]
    assert len(set(numbers)) == len(numbers)
    assert set(numbers).isdisjoint(n for rules in RULES.values() for n in gentle_deals(rules))


def test_the_lists_are_light_to_download():
    content = b"".join(read_file(graded.file_name(rules)) for rules in RULES.values())
    assert len(gzip.compress(content)) <= 15_000


@given(st.lists(st.lists(st.integers(1, LAST_DEAL), max_size=20), max_size=4))
def test_any_lists_are_read_as_they_were_written(lists):
    content = file_of(lists)
    assert [list(graded.unpacked(content, place)) for place in range(len(lists))] == lists


@pytest.mark.parametrize("start", [date(2000, 1, 1), date(2027, 1, 2), date(9996, 12, 31)])
def test_no_daily_comes_twice_in_three_years(start):
    days = [start + timedelta(later) for later in range(1096)]
    assert len({daily_deal(day, EASY) for day in days}) == len(days)


def test_the_weekday_picks_the_list_and_each_monday_moves_on_one_place():
    saturday, sunday, monday = (daily_deal(date(2000, 1, day), EASY) for day in (1, 2, 3))
    assert (saturday, sunday) == (weekday_deals(5, EASY)[0], weekday_deals(6, EASY)[0])
    assert monday == weekday_deals(0, EASY)[1]


@each_rule_set
def test_each_course_is_harder_than_the_one_before(rules):
    won = two_ahead_wins(rules)[:9]
    assert won[0] >= 0.85
    assert won[2] >= 0.65
    assert all(before - after >= 0.04 for before, after in pairwise(won))


@each_rule_set
def test_the_dailies_get_harder_up_to_saturday_as_their_levels_say(rules):
    won = two_ahead_wins(rules)[9:]
    assert won[0] == max(won) >= 0.82
    assert fmean(won) >= 0.63
    assert won[:6] == sorted(won[:6], reverse=True)
    levels = [level for _, level in sorted(zip(won, DAILY_LEVELS, strict=True), reverse=True)]
    assert levels == sorted(levels)


@each_rule_set
def test_three_stars_can_be_had(rules):
    sample = [number for deals in all_lists(rules) for number in deals[::40]]
    assert {check.best_stars(rules, number) for number in sample} == {3}


@each_rule_set
def test_a_newcomers_first_deal_starts_with_a_chain_and_is_won_by_any_sensible_play(rules):
    start = Game(course_deals(1, rules)[0], rules)
    assert max(len(chain.picks) for chain in chains(start.position)) >= 3
    games = [check.opponents_moves(player, rules, start.deal) for player in ("hare", "caddie")]
    ends = [start.play(moves) for moves in (careless_moves(start), *games)]
    assert [end.position.cards_left for end in ends] == [0, 0, 0]


@each_rule_set
def test_the_first_course_begins_with_its_gentlest_deals(rules):
    checker, deals = check.Check(rules, tries=30, jobs=1), course_deals(1, rules)
    first, rest = (checker.stars("any card", part) for part in (deals[:18], deals[18:]))
    assert fmean(stars >= 2 for stars in first) > fmean(stars >= 2 for stars in rest) + 0.08


@each_rule_set
def test_the_longest_chain_seldom_wins_the_last_course_however_its_ties_fall(rules):
    first, last = (
        fmean(check.some_longest_chains_win(deal(number, rules)) for number in deals[:20])
        for deals in (course_deals(1, rules), course_deals(9, rules))
    )
    assert last <= 0.3 < first


@each_rule_set
def test_the_lists_are_what_the_recipes_accept(rules):
    wanted = (*recipes.COURSES, *recipes.WEEKDAYS)
    for recipe, deals in zip(wanted, all_lists(rules), strict=True):
        assert recipe.accepts(Trial(deals[-1], rules))
    assert not any(recipe.accepts(Trial(1, rules)) for recipe in wanted)


def test_the_search_passes_over_taken_numbers_and_says_when_they_run_out():
    recipe = recipes.WEEKDAYS[3]._replace(size=2)
    [(first, second)] = search.fill([recipe], EASY, range(1, 100_000))
    assert search.fill([recipe], EASY, range(1, 100_000), taken={first})[0][0] == second
    with pytest.raises(search.SearchError, match=r"\[1\]"):
        search.fill([recipe], EASY, range(1, second))


@each_rule_set
def test_a_deals_ends_and_shafts_are_counted_as_the_engine_sees_them(rules):
    for number in range(1, 200):
        columns = [[card.rank for card in cards] for cards in deal(number, rules).columns]
        links = " ".join(
            "".join(
                "x" if under in rules.ranks_on(over) else " " for under, over in pairwise(ranks)
            )
            for ranks in columns
        )
        cards = shuffled(number, links_for(rules))
        assert ends_showing(cards) == sum(ranks[-1] in (1, 13) for ranks in columns)
        assert deepest_shaft(cards) == 1 + max(map(len, links.split()), default=0)


def test_a_dig_is_broken_by_a_draw_or_another_column():
    assert [check.deepest_dig(moves) for moves in ("ddd", "33d33", "1333d", "3313")] == [0, 2, 3, 2]


@pytest.mark.parametrize(
    ("name", "daily", "checksum"),
    [
        ("easy", 96828, 1895873405),
        ("hard", 11078502, 3960586466),
        ("classic", 104839805, 894841557),
    ],
)
def test_the_cards_behind_a_date_or_a_course_never_change(name, daily, checksum):
    rules = RULES[name]
    lists = [course_deals(course, rules) for course in range(1, 10)]
    lists += [weekday_deals(weekday, rules) for weekday in range(7)]
    assert daily_deal(date(2027, 1, 2), rules) == daily
    assert crc32(repr(lists).encode()) == checksum
