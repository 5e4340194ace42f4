"""At any address the early table shows what Python will, or else it waits."""

from collections import Counter
from itertools import count
from random import Random
from urllib.parse import quote

import pytest

from golf.app.daily.state import Daily
from golf.app.dispatch.early_moves import EarlyGame
from golf.app.friends.packing import Entrant, Header, pack_leaderboard
from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish
from golf.app.model.people import Person
from golf.app.model.settings import Settings
from golf.app.tour.state import opening_hand
from golf.app.view.snapshot import newcomer_snapshot, shown, snapshot
from golf.engine.game import Game
from golf.engine.rules import EASY, RULES
from tests.actions import Do
from tests.support import LOSS, WIN, Clock, Memory, Player, query_of

CHALLENGE = f"?deal=2&rules=easy&against={LOSS}"
OUR_LINKS = [
    "?deal=2&rules=easy#b"
    + pack_leaderboard(Contest(EASY, 2), Header(), [Entrant(7, Person(), Finish((WIN,)))]),
    *("?deal=2", "?deal=2&rules=easy", "?deal=2&rules=hard", "?deal=3", "?deal=3&rules=classic"),
    f"?deal=2&rules=easy&by=Sam&help=ru&re=0a1b2c3d&against={LOSS}",
    *(CHALLENGE, f"{CHALLENGE}&by=Sam", f"?deal=2&rules=easy&against={WIN}&by={quote('Zoë Ng')}"),
]
LINKS_FOR_PYTHON = [
    *("?daily", "?daily&rules=hard", "?daily=2026-03-10&rules=easy", "?course=1", "?rules=hard"),
    *("?daily.", "?daily)", "?deal=2.", "?deal=02", "?Deal=2", "?deal=2&amp;rules=hard"),
    *("?deal=0", "?deal=2147483648", "?deal=2&rules=nope", f"?deal=2&rules=easy&moves={WIN}"),
    f"{CHALLENGE}&BY=Sam",
]


class Visits:
    """Someone whose visits may end before Python has started."""

    def __init__(self, script):
        self.script, self.storage, self.clock = script, Memory(), Clock()
        self.snapshot, self.queue = newcomer_snapshot(Settings()), []
        self.seeds = count()

    def early(self, query="", moves=""):
        """What the early table shows after these moves, or None if it waits."""
        today = str(self.clock.time.date())
        visit = {"query": query, "today": today, "player": self.snapshot, "queue": self.queue}
        game = self.script("chooseGame", visit)
        if game and (moves or not (self.snapshot["table"] or self.queue or query)):
            game["moves"] += moves
            self.queue = self.script("queuedWith", self.queue, game)
        return game

    def with_python(self, query="", then=lambda player: None):
        early = [
            EarlyGame(
                query_of(each["query"]),
                Game(each["deal"], RULES[each["rules"]], each["found"]),
                each["moves"].removeprefix(each["found"]),
                each["since"],
            )
            for each in self.queue
        ]
        player = Player(query, self.storage, self.clock, next(self.seeds), early)
        then(player)
        self.snapshot, self.queue = snapshot(player.records, player.session.today), []
        return player


@pytest.fixture
def visits(script):
    return Visits(script)


def game_of(early):
    return Game(early["deal"], RULES[early["rules"]], early["moves"])


def assert_same(early, player):
    """Friends' scores wait for Python, and the table keeps a line for them."""
    table = shown(player.records)
    assert bool(table.pop("friends")) == bool(early["friends"])
    assert {name: early.get(name) for name in table} == table


def test_a_newcomer_gets_an_opening_deal_and_keeps_it(visits):
    first = visits.early()
    assert (first["deal"], visits.early()) == (opening_hand(EASY).game.deal, first)
    assert_same(first, visits.with_python())


@pytest.mark.parametrize("link", OUR_LINKS)
def test_a_newcomer_plays_a_link_of_our_own_at_once(visits, link):
    early = visits.early(link, "dd")
    assert visits.early() == early, "and finds it again with no link"
    assert_same(early, visits.with_python())


@pytest.mark.parametrize("link", LINKS_FOR_PYTHON)
def test_a_newcomer_waits_at_any_other_link(visits, link):
    assert visits.early(link) is None


@pytest.mark.parametrize("link", ["?daily", "?course=1", "?deal=2", "?daily&rules=easy"])
def test_a_link_to_the_game_on_the_table_goes_on_from_its_early_moves(visits, link):
    visits.with_python(link)
    visits.early("", "ddd")
    early = visits.early(link, "d")
    assert early["moves"] == "dddd"
    assert_same(early, visits.with_python(link))


def test_yesterdays_daily_is_not_shown_for_todays(visits):
    visits.with_python("?daily")
    visits.clock.wait(days=1)
    assert (visits.early("?daily"), bool(visits.early("?daily=2026-03-10"))) == (None, True)


def test_a_link_waits_if_it_may_bring_a_game_back(visits):
    visits.with_python("?deal=2", lambda player: player.play(LOSS).deal(3).play("d").deal(4))
    assert visits.early("?deal=3") is None


def test_a_linked_deal_has_the_players_own_terms(visits):
    visits.with_python("", lambda player: player.choose("rules", "hard").choose("no_undo"))
    early = visits.early("?deal=9")
    assert (early["rules"], early["noUndo"]) == ("hard", True)
    assert_same(early, visits.with_python("?deal=9"))


def test_moves_that_another_tab_has_saved_are_not_shown_as_the_latest(visits):
    visits.early("?deal=2", "dd")
    queue = visits.queue
    visits.with_python("?deal=2", lambda player: player.play("d"))
    visits.queue = queue
    assert game_of(visits.early()) == Game(2, EASY, "ddd")


def test_early_moves_at_a_daily_link_belong_to_the_day_that_they_were_made(visits):
    daily = visits.with_python("?daily").hand.played_for
    visits.early("?daily", "dd")
    visits.clock.wait(days=1)
    player = visits.with_python("?daily")
    [kept] = player.records.unfinished
    assert (kept.played_for, kept.game.moves) == (daily, "dd")
    assert player.hand.played_for == Daily(player.session.today) != daily


def test_a_game_played_early_just_as_an_earlier_one_was_is_a_second_go(visits):
    visits.with_python("?deal=2", lambda player: player.play(LOSS).deal(3))
    visits.early("?deal=2", LOSS)
    assert [result.moves for result in visits.with_python().results] == [LOSS, LOSS]


def something(dice):
    return dice.choice(
        [
            lambda player: None,
            lambda player: player.play("d"),
            lambda player: player.do(dice.choice([Do.NEW, Do.RESET, Do.UNDO])),
            lambda player: player.choose("no_undo", dice.choice(["on", "off"])),
            Player.play_carelessly,
        ]
    )


def tries(player):
    """The game of each try, by its id."""
    return {each.id: each.game for each in (*player.results, *player.records.hands) if each.id}


@pytest.mark.parametrize("seed", range(150))
def test_after_any_visits_python_has_the_same_table_and_each_early_move_once(visits, seed):
    dice, before = Random(seed), {}
    links = ["", "", "", *dice.sample(OUR_LINKS, 3), *dice.sample(LINKS_FOR_PYTHON[:5], 2)]
    for _ in range(4):
        played = {}
        for link in dice.choices(links, k=dice.randint(1, 4)):
            visits.clock.wait(hours=dice.choice([0, 0, 0, 24]))
            early = visits.early(link)
            if early and (legal := game_of(early).position.legal_moves) and dice.random() < 0.8:
                early = visits.early(link, dice.choice(legal))
                played[early["deal"], early["rules"]] = game_of(early)
        player = visits.with_python(link)
        if early:
            assert player.game == game_of(early)
            assert early["title"] == player.scene.title
        changed = [game for name, game in tries(player).items() if before.get(name) != game]
        assert Counter(changed) == Counter(played.values())
        assert tries(player).keys() >= before.keys()
        before = tries(visits.with_python("", something(dice)))
        visits.clock.wait(hours=dice.choice([0, 0, 24]))


def test_a_finished_game_is_not_shown_if_it_will_give_way_to_the_daily(visits):
    visits.with_python("?daily", Player.play_carelessly)
    assert visits.early()
    visits.clock.wait(days=1)
    assert (visits.early(), visits.with_python().game.moves) == (None, "")
