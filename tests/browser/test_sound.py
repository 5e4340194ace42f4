"""A sound is heard when its cause is seen, or not at all."""

from pathlib import Path

import pytest

from golf.app import phrases as say
from tests.support import WIN

PROBE = Path(__file__).with_name("audio_probe.js").read_text(encoding="utf-8")
PAYOUT_DELAYS = """() => [...document.querySelectorAll("[data-paid]")].map(
  (card) => parseFloat(getComputedStyle(card).animationDelay),
)"""
A_SECOND_OLD = "(since) => performance.now() - since > 1000"


@pytest.fixture
def table(visitor):
    """Deal 2 with sound on, and the audio awake after the first of its winning moves."""
    table = visitor(script=PROBE, reduced_motion="no-preference").open("?deal=2&rules=easy")
    table.choose(say.SOUND, within=table.node)
    table.play(WIN[0])
    until_audio_is(table, "running")
    return table


def until_audio_is(table, state):
    table.page.wait_for_function("(state) => probe.state() === state", arg=state)


def starts(table):
    return sorted(set(table.page.evaluate("probe.starts()")))


def win(table):
    """Plays on to the win, and gives the times of its tune's notes from the first."""
    table.play(WIN[len(table.game.moves) : -1])
    until_audio_is(table, "running")
    table.page.evaluate("probe.forget()")
    table.play(WIN[-1])
    table.page.wait_for_function("() => probe.starts().length")
    times = starts(table)
    return [time - times[0] for time in times]


def test_sounds_that_an_interruption_held_up_are_dropped(table):
    table.page.evaluate("probe.interrupt()")
    for move in WIN[1:21]:
        table.play(move)
    table.page.wait_for_function(A_SECOND_OLD, arg=table.page.evaluate("performance.now()"))
    table.page.evaluate("probe.endInterruption()")
    assert starts(table) == []

    table.play(WIN[21])
    assert starts(table)


def test_audio_that_the_browser_closed_is_replaced(table):
    table.page.evaluate("probe.contexts[0].close()")
    table.play(WIN[1])
    assert table.page.evaluate("probe.contexts.length") == 2
    until_audio_is(table, "running")
    table.page.evaluate("probe.forget()")
    table.play(WIN[2])
    assert starts(table)


def test_mute_stops_a_tune_at_once(table):
    win(table)
    table.press("#sound-switch")
    table.page.wait_for_selector("#sound-switch[aria-pressed=false]")
    assert starts(table) == []


def test_a_wins_notes_fall_as_its_cards_are_counted_off_at_any_speed(table):
    for speed in ("fast", "slow"):
        table.menu(say.SETTINGS, say.MORE)
        table.press(f"#speed-{speed}")
        table.keys(["Escape"])
        notes = win(table)
        cards = table.page.evaluate(PAYOUT_DELAYS)
        assert len(cards) == 7
        assert notes[1:8] == pytest.approx(cards, abs=0.002)
        table.press(table.button("undo"))
        table.has(moves=WIN[:-1])


def test_with_no_animation_a_wins_notes_still_come_one_by_one(table):
    table.page.emulate_media(reduced_motion="reduce")
    assert win(table)[-1] > 1


def test_the_audio_rests_once_it_is_quiet(table):
    until_audio_is(table, "suspended")
    table.play(WIN[1])
    until_audio_is(table, "running")
