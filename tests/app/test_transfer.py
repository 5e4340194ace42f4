"""Copies: making one, and taking one in from a file or from pasted text."""

import json
import textwrap

import pytest

from golf.app import phrases as say
from golf.app.dispatch.links import command_for
from golf.app.dispatch.runner import think
from golf.app.kernel.device import Outcome
from golf.app.model.log import LAST_STAMP, games
from golf.app.model.marks import Mark
from golf.app.records.parts import VERSION
from golf.app.storage.copies import MAX_BYTES, as_text
from tests.actions import Do, Open
from tests.support import DATA, FULL, LOSS, WIN, Player, found


@pytest.fixture
def exported(player):
    player.play(WIN).choose("theme", "blue").course(3).play_carelessly()
    return player.deal(7).play("ddd").do(Do.UNDO).export()


@pytest.fixture
def other(player):
    return player.another_device()


def begin(player, *deals):
    for number in deals:
        player.deal(number).play("d")
    return player


def test_a_copy_restores_everything_and_twice_doubles_nothing(player, exported, other):
    preview = other.offer(exported).sees.words
    assert {say.WILL_ADD_RESULTS(2), say.WILL_ADD_GAMES(1), say.WILL_ADD_ROUNDS(1)} < set(preview)
    assert say.WILL_USE_SETTINGS in preview
    assert (other.do(Do.IMPORT).said, other.sheet) == (say.IMPORTED, None)
    assert (other.open().log, other.hand.key) == (player.log, player.hand.key)
    for part in ("settings", "rounds", "drills", "tour"):
        assert vars(other.records)[part] == vars(player.open().records)[part]
    saved = dict(other.storage.items)
    assert say.NOTHING_NEW in other.offer(exported).sees.text
    assert other.do(Do.IMPORT).storage.items == saved


def test_the_sheet_asks_for_a_moment_only_while_a_copy_is_being_read(exported, other):
    think(other.do(Open.TRANSFER).start(Open.IMPORT(exported)).session)
    assert other.message.text == say.ONE_MOMENT
    assert other.wait().message.text == ""
    assert say.COPY_NOT_OURS in other.offer("a shopping list").message.text


def test_the_preview_changes_nothing(exported, other):
    saved = dict(other.storage.items)
    assert other.offer(exported).do(Do.CLOSE).storage.items == saved


def test_what_another_tab_plays_during_the_preview_is_kept(exported, other):
    other.offer(exported).another_tab("deal=11").play_carelessly().deal(12).play("d")
    assert len(other.do(Do.IMPORT).results) == 3
    assert sorted(other.in_hand) == [(7, "dd"), (12, "d")]


def test_two_devices_in_mid_game_make_no_losses_by_importing(player, other):
    player.play("dd")
    ours, theirs = player.export(), begin(other, 3).export()
    for device in (player.take_in(theirs), other.take_in(ours)):
        # The game that was taken up last has the table.
        assert (device.in_hand, device.log) == ([(3, "d"), (2, "dd")], [])


def test_an_old_copy_never_costs_a_game(player):
    old = begin(player, *range(1, 6)).export()
    in_hand = begin(player, *range(11, 16)).in_hand
    assert player.take_in(old).in_hand == in_hand
    assert len(in_hand) == 10


def test_an_old_copy_never_costs_a_scorecard(player):
    old = player.course(1).play_holes(1).course(2).play("d").export()
    before = player.play_holes(2).course(3).play_holes(1).course(5).play("d").records
    after = player.take_in(old).records
    assert (set(after.rounds), after.table) == (set(before.rounds), before.table)
    assert len(before.rounds) == 4


def test_an_old_copy_does_not_bring_back_a_game_finished_since(player, exported):
    before = player.play_carelessly().do(Do.NEW).records, player.log
    assert (player.take_in(exported).records, player.log) == before


@pytest.mark.parametrize("moves", ["ddd", LOSS], ids=["begun", "lost"])
@pytest.mark.parametrize("left", [False, True], ids=["on the table", "left"])
def test_an_old_copy_does_not_redo_what_has_been_undone_since(player, moves, left):
    old = player.play(moves).export()
    player.do(Do.UNDO, Do.UNDO)
    if left:
        begin(player, 3)
    assert (2, moves[:-2]) in player.take_in(old).in_hand


def test_an_old_copy_does_not_take_the_table_from_a_game_that_has_gone_another_way(player):
    old = player.play("5d2").export()
    assert player.do(Do.UNDO).play("d").take_in(old).game.moves == "5dd"


def test_a_game_given_up_since_the_copy_is_given_up_whichever_way_it_is_merged(player, other):
    begun = player.play("d").export()
    given_up = player.do(Do.NEW).export()
    for device, copies in (
        (other, (begun, given_up)),
        (player.another_device(seed=4), (given_up, begun)),
    ):
        begin(device, 3).take_in(copies[0]).take_in(copies[1])
        assert device.records.unfinished[0].marks == {Mark.GIVEN_UP}


@pytest.mark.parametrize("then", [[], [Do.NEW]], ids=["on the table", "put away"])
def test_a_game_finished_elsewhere_is_counted_once(player, other, then):
    other.take_in(player.play(WIN[:3]).export()).play(WIN[3:]).do(*then)
    assert player.take_in(other.export()).game.moves == WIN
    assert (player.do(Do.NEW).log, player.in_hand) == (other.log, [])


def test_a_win_elsewhere_replaces_giving_up_here(player, other):
    other.take_in(player.play(WIN[:3]).export()).play(WIN[3:])
    player.do(Do.NEW).take_in(other.export())
    assert ([result.strokes for result in player.results], player.in_hand) == ([0], [])


def test_a_game_given_up_elsewhere_can_still_be_won_here(player, other):
    other.take_in(player.play(WIN[:3]).export()).play(WIN[3:5]).do(Do.NEW)
    assert player.take_in(other.export()).game.moves == WIN[:5]
    tally = player.play(WIN[5:]).statistics()
    assert (tally.games, tally.wins) == (1, 1)


def test_help_taken_elsewhere_comes_with_the_game(player, other):
    other.take_in(player.play("d").export()).do(Do.CHECK)
    assert player.play("d").take_in(other.export()).hand.marks == {Mark.PEEK, Mark.SHOWN_WAY}


def test_a_game_that_went_two_ways_is_kept_both_ways(player, other):
    other.take_in(player.play("5d").export()).play("2")
    assert player.play("d").take_in(other.export()).in_hand == [(2, "5d2"), (2, "5dd")]


@pytest.mark.parametrize("shared_moves", [0, 1], ids=["untouched", "begun"])
def test_a_deal_won_there_and_lost_here_is_both_tries_on_both_devices(player, other, shared_moves):
    other.take_in(player.play(WIN[:shared_moves]).export()).deal(2).play(WIN[shared_moves:])
    lost = player.play_hopelessly().game
    assert player.take_in(other.export()).game == lost
    assert other.take_in(player.export()).log == player.log
    assert [result.moves for result in player.results] == [WIN, lost.moves]
    assert (player.statistics().games, player.statistics().wins) == (1 + (not shared_moves), 1)


@pytest.mark.parametrize(("holes", "in_play"), [(2, [3]), (8, [])])
def test_a_round_played_on_elsewhere_leaves_one_scorecard(player, other, holes, in_play):
    other.take_in(player.course(1).play_holes(1).export()).play_holes(holes).do(Do.NEW)
    player.take_in(other.export())
    assert [len(each.scores) for each in player.records.rounds] == in_play


def test_a_hole_left_on_the_table_counts_after_its_round_was_finished_elsewhere(player, other):
    other.take_in(player.course(1).play_holes(1).export()).play_holes(8)
    assert player.take_in(other.export()).play_well().log[:-1] == other.log
    assert games(player.log)[-1].helped


def test_a_round_that_went_two_ways_keeps_both_scorecards_within_reach(player, other):
    other.take_in(player.course(1).export()).play_holes(1, Player.play_hopelessly)
    ways = {other.round.key, player.play_holes(1).round.key}
    player.take_in(other.export()).do(Do.NEW).do(Open.UNFINISHED)
    assert sorted(player.sees.commands, key=repr) == sorted(map(Do.RESUME_ROUND, ways), key=repr)
    for path in ways:
        assert player.do(Do.RESUME_ROUND(path)).round.key == path


def test_a_copy_made_before_the_grade_was_ready_gets_it_on_arrival(player, other):
    player.play(LOSS[:-1]).start(Do.MOVE(LOSS[-1]))
    copy = player.export()
    assert other.take_in(copy).log == player.log


def test_a_stamp_from_the_end_of_time_does_not_spoil_later_saves(exported, other):
    other.take_in(json.dumps(json.loads(exported) | {"stamp": LAST_STAMP}))
    assert other.play_carelessly().do(Do.NEW).open().alert == ""
    assert len(other.results) == 3


def test_a_file_opens_after_an_editor_has_laid_it_out_anew(player, exported, other):
    text = json.dumps(json.loads(exported), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert other.take_in(text).log == player.log


PASSED_ON = {
    "as it is": lambda text: text,
    "on one line": lambda text: text.replace("\n", " "),
    "wrapped": lambda text: textwrap.fill(text, 76, break_on_hyphens=False, break_long_words=False),
    "quoted twice": lambda text: textwrap.indent(text, "> > ").replace("\n", "\r\n"),
    "in a letter": lambda text: f"Here you are!\n\n“{text}”\n-- \nSent from my phone",
    "in a code block": lambda text: f"```\n{text}\n```",
    "with hard spaces": lambda text: text.replace("\n ", "\n\xa0").replace("\n", "\xa0\n"),
}


@pytest.mark.parametrize("form", [as_text, str], ids=["packed", "the file's own text"])
@pytest.mark.parametrize("way", PASSED_ON)
def test_pasted_text_opens_however_it_was_passed_on(player, exported, other, form, way):
    assert other.take_in(PASSED_ON[way](form(exported))).log == player.log


def test_packed_text_opens_though_it_was_broken_in_mid_word(player, exported, other):
    text = player.do(Open.TRANSFER).do(Do.COPY_EXPORT).effects.request.text
    broken = "\n> ".join(text[start : start + 7] for start in range(0, len(text), 7))
    assert other.take_in(broken).log == player.log


def swollen(_):
    return as_text(" " * (MAX_BYTES + 1))


SPOILED = {
    "empty": (lambda copy: " \n", say.COPY_EMPTY),
    "a picture": (lambda copy: "\x89PNG\r\n\x1a\n\xff", say.COPY_NOT_OURS),
    "other JSON": (lambda copy: '{"version": 2}', say.COPY_NOT_OURS),
    "cut": (lambda copy: copy[:-30], say.FAULT_GARBLED),
    "newer": (lambda copy: copy.replace('"version": ', '"version": 1'), say.COPY_NEWER),
    "no version": (lambda copy: copy.replace(f'"version": {VERSION},', ""), say.FAULT_VERSION),
    "a long wrong file": (lambda copy: "word " * 100_000, say.COPY_NOT_OURS),
    "large": (lambda copy: copy + " " * MAX_BYTES, say.COPY_TOO_LARGE),
    "large once unpacked": (swollen, say.COPY_TOO_LARGE),
    "text cut": (lambda copy: as_text(copy)[:200], say.COPY_CUT),
    "text with a gap": (lambda copy: as_text(copy)[:200] + as_text(copy)[260:], say.COPY_GARBLED),
}


@pytest.mark.parametrize("name", SPOILED)
def test_a_bad_copy_names_the_cause_and_changes_nothing(exported, other, name):
    (spoil, cause), saved = SPOILED[name], dict(other.storage.items)
    assert found(cause, other.offer(spoil(exported)).said)
    assert (other.sees.sending(Do.IMPORT), other.storage.items) == ([], saved)


@pytest.mark.parametrize("writes", range(4))
def test_an_import_that_does_not_fit_changes_nothing(exported, other, writes):
    lines = [f"a{n} {n:06} e {n} 1 5 -" for n in range(1, 500)]
    records, saved = other.records, dict(other.storage.items)
    other.storage.fail(after=writes)
    other.take_in(json.dumps(json.loads(exported) | {"log": lines}))
    assert other.said == say.NOTHING_IMPORTED.format(cause=FULL)
    assert (other.records, other.storage.items) == (records, saved)


def test_the_menu_says_when_the_last_copy_is_known_to_have_left(player):
    assert say.RESTORE_A_COPY in player.do(Open.MENU).sees.text
    player.play(WIN).do(Open.TRANSFER).do(Do.SEND_EXPORT, Do.REPORT(Outcome.CANCELLED), Do.EXPORT)
    assert not found(say.LAST_COPY, player.do(Open.MENU).sees.text)
    player.do(Open.TRANSFER).do(Do.SEND_EXPORT, Do.REPORT(Outcome.SENT))
    assert found(say.LAST_COPY, player.open().do(Open.MENU).sees.text)


def test_a_copy_that_the_clipboard_refuses_is_shown_to_be_selected(player):
    text = player.do(Open.TRANSFER).do(Do.COPY_EXPORT).effects.request.text
    assert player.do(Do.REPORT(Outcome.REFUSED)).said == say.COPY_IT_YOURSELF
    assert (text in player.sees.text, player.records.copied) == (True, None)


@pytest.mark.parametrize("sound", [True, False])
def test_a_file_that_arrives_after_the_dialog_was_closed_still_gets_its_answer(player, sound):
    content = player.play(WIN).export() if sound else "a shopping list"
    other = player.another_device().do(Open.IMPORT(content))
    if sound:
        assert other.title == say.IMPORT_QUESTION
    else:
        assert say.COPY_NOT_OURS in other.said


def test_closing_the_dialog_calls_off_the_sheet_that_it_was_waiting_for(player):
    assert player.start(Open.TRANSFER).title == say.TRANSFER
    assert player.do(Do.CLOSE).sheet is None


@pytest.mark.parametrize(
    ("sound", "spoilt", "cause"),
    [
        (" e 2 0 ", " e 2 99 ", say.FAULT_LINE),
        (" e 2 0 ", " e 2 1 ", say.FAULT_SCORE.format(deal=2)),
        (f"m{WIN}", f"m1{WIN}", say.FAULT_MOVES.format(deal=2)),
    ],
    ids=["bad line", "false score", "bad move"],
)
def test_a_bad_line_is_named_and_left_out_and_the_rest_comes_in(
    player, exported, other, sound, spoilt, cause
):
    preview = other.offer(exported.replace(sound, spoilt)).sees.text
    assert say.LEFT_OUT(1) in preview and found(cause, preview)
    assert (other.do(Do.IMPORT).log, other.in_hand) == (player.log[1:], player.in_hand)


def test_a_game_given_up_after_help_and_again_after_moves_makes_a_sound_copy(player, other):
    player.do(player.do(Do.CHECK, Do.NEW).message.command).play(WIN[:6]).do(Do.NEW)
    assert other.take_in(player.export()).log == player.log != []


def test_a_copy_in_which_format_2_mixed_two_givings_up_opens_whole(other):
    other.offer((DATA / "export-v2-mixed.json").read_text(encoding="utf-8"))
    assert not found(say.LEFT_OUT, other.sees.text)
    [result] = other.do(Do.IMPORT).results
    assert (result.deal, result.strokes) == (19, result.game.position.cards_left)
    assert result.strokes < 35


def test_one_try_won_on_two_devices_is_two_entries_and_the_unaided_win_stands(player, other):
    other.take_in(player.play(WIN[:3]).export())
    player.play(WIN[3:])
    counted = player.take_in(other.do(Do.UNDO, Do.UNDO).play(WIN[1:]).export()).statistics()
    assert [result.marks for result in player.results] == [set(), {Mark.UNDO}]
    assert (counted.unaided_wins, counted.games, counted.streak) == (1, 1, 1)


@pytest.mark.parametrize("made_here", [True, False])
def test_a_copy_that_has_been_met_before_changes_nothing_in_view(player, other, made_here):
    old = player.play("ddd").export()
    device = player if made_here else other.take_in(old)
    device.do(*[Do.UNDO] * 3).play(WIN).do(Do.NEW).choose("theme", "wine")
    before = device.records
    assert say.NOTHING_NEW in device.offer(old).sees.text
    assert device.do(Do.IMPORT).records == before


def test_another_devices_copy_is_no_copy_of_the_games_here(player, other):
    player.play(WIN).export()
    other.deal(3).play_carelessly().take_in(player.export())
    assert not found(say.LAST_COPY, other.do(Open.MENU).sees.text)


def test_every_whole_copy_in_a_pasted_thread_is_read(player, other):
    first = as_text(player.play(WIN).export())
    second = as_text(player.another_device("deal=3", 5).play_carelessly().export())
    thread = f"Re: [golf-solitaire]\n{first[:150]}\n[end]\n{first}\n{second.replace('[g', '[G')}"
    assert [result.deal for result in other.take_in(thread).results] == [2, 3]


def test_a_copy_leaves_the_looks_of_a_device_in_use_alone(exported, other):
    other.play_carelessly().choose("large_print").take_in(exported)
    assert (other.records.settings.large_print, other.records.settings.theme) == (True, "green")


def test_the_preview_of_an_old_copy_is_the_real_difference(player, other):
    old = player.course(1).play("d").export()
    other.take_in(player.play_holes(1).export())
    assert say.NOTHING_NEW in other.offer(old).sees.text


def test_a_count_that_no_save_could_hold_is_left_out_where_it_comes_in(exported, other):
    spoiled = json.dumps(json.loads(exported) | {"watched": [10**15]})
    assert say.LEFT_OUT(1) in other.offer(spoiled).sees.text
    assert other.do(Do.IMPORT).open().alert == ""


@pytest.mark.parametrize("sheet", [Open.TRANSFER, Open.RULES, Open.ROUNDS, Open.SHARE])
def test_a_friends_message_can_be_pasted_into_any_field(player, other, sheet):
    message = player.named("Ann").play(WIN).shared_text()
    field = other.do(sheet).sees.fields[0]
    assert other.do(command_for(field, message)).scene.against == 0
    assert other.sheet is None
