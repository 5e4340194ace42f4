"""Real saves and exports of every format open whole, and format 1 migrates all or not at all."""

import json
from datetime import date

import pytest

from golf.app import phrases as say
from golf.app.friends.places import places
from golf.app.model.contest import Contest, score_of
from golf.app.model.drills import Drill
from golf.app.model.marks import Mark
from golf.app.model.round import Match, Round
from golf.app.model.statistics import best_rounds
from golf.app.records.parts import VERSION
from golf.app.storage.store import HEAD, PAGE
from golf.app.storage.upgrade import PICTURE
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open
from tests.support import DATA, NEXT, WIN, Memory, Player

BUSY = "save-v1-busy.json"
BUSY_IN_HAND = [
    *((700830308, "dd"), (549912964, "d")),
    *((17, "ddddd"), (16, "dddddd"), (15, "ddddd"), (14, "dddd")),
]


@pytest.fixture(params=["save", "export"])
def opened(request):
    def open_it(name):
        if request.param == "save":
            player = Player(storage=Memory.of(f"save-{name}.json"))
        else:
            player = Player().take_in((DATA / f"export-{name}.json").read_text(encoding="utf-8"))
        assert player.alert == player.open().alert == ""
        assert json.loads(player.storage.items[HEAD])["version"] == VERSION
        return player

    return open_it


def boards_of(player):
    friends = player.records.friends
    return {
        board.contest: {each.person or friends.name: each.score for each in places(board)}
        for board in friends.leaderboards
    }


def test_there_is_a_real_save_and_a_real_export_of_every_format():
    for version in range(1, VERSION + 1):
        assert json.loads(Memory.of(f"save-v{version}.json").items[HEAD])["version"] == version
        assert (
            json.loads((DATA / f"export-v{version}.json").read_text(encoding="utf-8"))["version"]
            == version
        )


def test_format_1_opens_whole(opened):
    player = opened("v1")
    settings = player.records.settings
    assert (settings.theme, settings.left_handed, settings.deals) == ("blue", True, "any")
    assert player.in_hand == [(7, "dd"), (1990429279, "d")]
    assert player.do(Do.REDO).game.moves == "ddd"
    assert [result.strokes for result in player.results] == [0, 2, 1, 10, 2, 2, 8, 2, 0, 6, 13, 0]
    counted = player.statistics()
    assert (counted.wins, counted.unaided_wins, counted.streak) == (3, 2, 1)
    assert best_rounds(player.log) == {9: 26}
    assert player.on_time == {date(2026, 12, 25)}


def test_a_round_begun_in_format_1_is_finished_in_format_2(opened):
    player = opened("v1").course(2)
    assert (player.hand.played_for.number, player.game.moves, player.round.strokes) == (2, "d", 0)
    assert player.play_holes(8).round.complete
    assert [each.number for each in player.open().log if isinstance(each, Round)] == [1, 2]
    assert player.another_device().take_in(player.export()).log == player.log
    # Without the first hole's moves there is nothing for a friend to play against.
    assert "#" not in player.shared_text()


def test_a_busy_players_format_1_opens_whole(opened):
    player = opened("v1-busy")
    settings = player.records.settings
    assert (settings.rules, settings.no_undo, settings.deals) == ("hard", True, "winnable")
    assert sorted(player.in_hand) == sorted(BUSY_IN_HAND)
    assert (len(player.results), player.statistics().given_up) == (11, 3)
    assert [each.strokes for each in player.results if each.rules is HARD and each.ended] == [5]
    assert (player.streak, len(player.calendar().finished)) == (3, 4)
    assert player.deal(17).do(Do.REDO, Do.REDO).game.moves == "d" * 7
    assert player.open("daily&rules=easy").hand.marks == {Mark.HINT}
    assert player.play_carelessly().streak == 4
    assert [score.strokes for score in player.course(3).round.scores] == [7, 0]
    assert (player.hand.played_for.number, player.course(4).game.moves) == (3, "dd")


def test_a_game_that_ended_in_format_1_gets_its_debrief_and_is_not_counted_again():
    player = Player(storage=Memory.of(BUSY))
    assert (player.game.deal, player.hand.no_undo) == (9, True)
    assert player.hand.fully_noted
    assert len(player.do(NEXT).results) == 11


def test_format_2_opens_whole(opened):
    player = opened("v2")
    settings, drills = player.records.settings, player.records.drills
    assert (settings.theme, settings.timer, player.records.friends.name) == (
        "blue",
        True,
        "Zoë",
    )
    assert player.in_hand == [(7, "dd"), (1990429279, "d"), (5, "dd")]
    assert (len(drills.waiting), player.records.watched) == (10, (4,))
    assert Drill(Game(1878938678, EASY, "4dd1ddd45742dd"), date(2026, 3, 10)) in drills.waiting
    first = player.results[0]
    assert (first.game, first.lost) == (Game(2, EASY, WIN), 0)
    assert (first.spare, first.seconds, first.chain) == (7, 42, 8)
    [logged] = (entry for entry in player.log if isinstance(entry, Round))
    assert (logged.strokes, logged.old.match) == (44, Match("caddie", 8, 16))
    assert boards_of(player)[logged.contest] == {"Ann": 0, "Zoë": 44}
    tally = player.statistics()
    assert (tally.games, tally.wins, tally.given_up, player.streak) == (15, 4, 1, 2)
    assert player.records.dailies.has(player.session.today)
    assert player.deal(7, HARD).do(Do.REDO).game.moves == "ddd"
    assert len(player.course(2).round.scores) == 1


def test_format_3_opens_whole(opened):
    player = opened("v3")
    boards = boards_of(player)
    assert [boards[Contest(EASY, deal)] for deal in (41, 40, 120, 3)] == [
        {"Sam": 2},
        {"Eve": 4},
        {"Bob": -7, "Zoë": 35},
        {"Ann": 3, "Zoë": 3},
    ]
    waiting = player.deal(5).do(Open.UNFINISHED).sees.sending(Do.OPEN_BOARD)
    assert [each.arguments[0].contest.number for each in waiting] == [41]
    assert (player.streak, player.results[-1].lost > 0) == (2, True)
    assert len(player.results) == 16


def test_the_last_release_of_format_3_opens_whole(opened):
    player = opened("v3-release")
    records = player.records
    assert (
        player.round.number,
        player.hand.played_for.number,
        records.friends.name,
    ) == (
        8,
        2,
        "Zoë",
    )
    assert (len(player.log), len(records.drills.waiting), len(records.friends.leaderboards)) == (
        15,
        7,
        3,
    )
    assert [records.tour.trophy(course) for course in (1, 2, 3)] == ["bronze", None, None]
    assert sorted(len(each.old.deals) for each in records.rounds) == [0, 3]


def test_ones_own_copy_from_the_release_before_does_not_change_the_theme_back():
    player = Player(storage=Memory.of("save-v3-release.json"))
    player.offer((DATA / "export-v3-release.json").read_text(encoding="utf-8"))
    assert say.NOTHING_NEW in player.sees.text
    assert player.do(Do.IMPORT).records.settings.theme == "slate"


def test_format_3_keeps_the_tour_the_kinds_and_a_rounds_terms():
    player = Player(storage=Memory.of("save-v3-tour.json"))
    assert player.records.tour.gifts == {1}
    assert (player.round.number, player.hand.played_for.number, player.game.moves) == (0, 2, "d")
    assert [result.kind for result in player.results[:5]] == ["gentle", *["tour"] * 3, "any"]
    rounds = [
        (each.strokes, each.old.match.strokes) for each in player.log if hasattr(each, "pars")
    ]
    assert rounds == [(0, 9), (-16, -12)]
    assert player.records.friends.leaderboards[0].contest[1:] == (1, 3)
    assert player.records.gentle["easy"].seen.bit_count() == 2


@pytest.mark.parametrize("name", ["v2", "v3", "v4", "v4-rounds"])
def test_a_save_and_its_own_export_come_to_the_same_records(name):
    player = Player(storage=Memory.of(f"save-{name}.json"))
    player.offer((DATA / f"export-{name}.json").read_text(encoding="utf-8"))
    assert say.NOTHING_NEW in player.sees.text


@pytest.mark.parametrize("name", ["v2", "v3", "v4", "v4-rounds"])
def test_every_setting_that_still_exists_keeps_its_value(name):
    saved = json.loads(Memory.of(f"save-{name}.json").items[HEAD])["settings"]
    settings = vars(Player(storage=Memory.of(f"save-{name}.json")).open().records.settings)
    shared = saved.keys() & settings.keys()
    assert len(shared) > 10
    assert {name: settings[name] for name in shared} == {name: saved[name] for name in shared}
    assert settings["unknown"] == ()


def test_old_matches_and_traditional_rounds_keep_their_scores(opened):
    player = opened("v4-rounds")
    rounds = [(each.strokes, each.to_par) for each in player.log if isinstance(each, Round)]
    assert rounds == [(0, -6), (11, 5), (-16, -31)]
    text = player.do(Open.HISTORY).sees.text
    assert "Traditional scoring · Easy · You beat the Fox by 20" in text
    assert "You lost to the Fox by 6" in text
    assert "You beat the Magpie by 9" in text
    assert best_rounds(player.log) == {3: 5}


def test_a_traditional_round_and_a_match_that_were_in_play_can_be_finished(opened):
    player = opened("v4-rounds")
    traditional, match = sorted(player.records.rounds, key=lambda each: -each.number)
    assert player.do(Do.RESUME_ROUND(traditional.key)).game == Game(2087093064, EASY, "dd")
    assert player.play_holes(2, Player.play_well).round.complete
    assert player.round.strokes == sum(score_of(each.moves) for each in player.round.scores) < -4
    assert player.do(Do.RESUME_ROUND(match.key)).game == Game(20002447, EASY, "d")
    assert player.play_holes(2).round.complete
    assert len([each for each in player.open().log if isinstance(each, Round)]) == 5


def test_a_format_1_save_and_its_own_export_double_nothing():
    player = Player(storage=Memory.of(BUSY))
    before = player.log, player.records.hands, set(player.records.rounds)
    player.take_in((DATA / "export-v1-busy.json").read_text(encoding="utf-8"))
    assert (player.log, player.records.hands, set(player.records.rounds)) == before


def with_a_result_unfiled():
    storage = Memory.of(BUSY)
    *filed, last = storage.items[PAGE + "0"].splitlines()
    storage.items[PAGE + "0"] = "\n".join(filed)
    storage.items[HEAD] = json.dumps(json.loads(storage.items[HEAD]) | {"results": [last]})
    return storage


@pytest.mark.parametrize("writes", range(12))
def test_migration_is_all_or_nothing_wherever_writing_stops(writes):
    whole, storage = Player(storage=with_a_result_unfiled()), with_a_result_unfiled()
    storage.fail(after=writes)
    assert Player(storage=storage).in_hand == BUSY_IN_HAND
    if json.loads(storage.items[HEAD])["version"] == 1:
        assert storage.items == with_a_result_unfiled().items
    storage.recover()
    after = Player(storage=storage)
    assert (after.records, after.log, after.alert) == (whole.records, whole.log, "")


def test_an_old_group_that_has_lost_its_members_costs_no_result():
    copy = json.loads((DATA / "export-v4.json").read_bytes())
    whole = Player().take_in(json.dumps(copy))
    copy["groups"][0]["members"] = []
    damaged = Player().take_in(json.dumps(copy))
    assert damaged.log == whole.log != []
    assert {each.contest for each in damaged.records.friends.leaderboards} == {
        each.contest for each in whole.records.friends.leaderboards
    }


def test_a_full_storage_is_migrated_in_the_room_of_the_old_picture():
    storage = Memory.of(BUSY)
    storage.items[PICTURE] = "x" * 2000
    storage.room = storage.size
    assert Player(storage=storage).do(NEXT).play("d").alert == ""
    assert json.loads(storage.items[HEAD])["version"] == VERSION


def test_what_a_format_1_tab_writes_before_the_migration_is_saved_is_kept():
    storage = Memory.of(BUSY)
    storage.fail()
    player = Player(storage=storage).deal(30).play("d")
    # The old tab finishes deal 14, and plays on in deal 15.
    old = json.loads(storage.items[HEAD])
    finished, going_on = old["games"].pop(), old["games"][-1]
    going_on["moves"] += "d"
    storage.items[HEAD] = json.dumps(old)
    storage.items[PAGE + "0"] += f"\n{finished['id']} e 14 9 0 5 -"
    storage.recover()
    in_hand = player.play("d").open().in_hand
    assert sorted(in_hand) == sorted([(30, "dd"), *BUSY_IN_HAND[:-2], (15, "dddddd")])
    assert [result.strokes for result in player.results if result.deal == 14] == [9]
