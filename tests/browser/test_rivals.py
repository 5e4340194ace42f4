"""Challenges between separate profiles, and what leaves the device."""

import textwrap

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.support import LOSS, WIN, best_moves

ACCEPTS = "async (what) => { window.sent = what; }"
CANCELS = "async () => { throw new DOMException('', 'AbortError'); }"
REFUSES = "async () => { throw new DOMException('', 'NotAllowedError'); }"


def device(share=None, clipboard=None):
    values = {
        "share": share,
        "canShare": share and "() => true",
        "clipboard": clipboard and f"{{ writeText: {clipboard} }}",
    }
    return "".join(
        f"Object.defineProperty(navigator, '{name}', {{ value: {value or 'undefined'} }});"
        for name, value in values.items()
    )


def challenge(table, name):
    """From the open share sheet: the path of the link that its one button copies."""
    table.page.locator("#name").press_sequentially(name)
    table.choose(say.COPY_CHALLENGE)
    expect(table.dialog).to_contain_text(say.LINK_COPIED)
    table.keys(["Escape"])
    return table.page.evaluate("sent").splitlines()[-1].removeprefix(table.address)


@pytest.fixture
def pair(visitor):
    return [visitor(script=device(clipboard=ACCEPTS)) for _ in range(2)]


def test_a_deal_is_played_both_ways(pair):
    ann, bob = pair
    ann.open("?deal=2").play(LOSS)
    left = ann.game.position.cards_left
    ann.choose(say.SHARE, within=ann.panel)
    link = challenge(ann, "<b>Ann & co")
    ann.debriefed().keys("n")

    bob.open(link).play(WIN[:5])
    bob.reload().has(against=left)
    expect(bob.page.locator("#title")).to_have_text("Against <b>Ann & co")
    assert LOSS not in bob.page.content() + bob.page.url
    bob.play(WIN[5:])
    expect(bob.ending).to_contain_text(say.YOU_WIN_BY.format(n=left))
    expect(bob.ending).to_contain_text("<b>Ann & co’s choices cost about")
    bob.choose(f"{left} <b>Ann", within=bob.panel)
    bob.has(mode="watch", moves=LOSS[:1])
    bob.press("#done")
    bob.choose(say.ANSWER, within=bob.panel)

    ann.open(challenge(bob, "Bob")).has(against=0, moves=LOSS)
    expect(ann.ending).to_contain_text(say.THEY_WIN_BY.format(name="Bob", n=left))
    assert ann.figure("Games") == ["1", "0"]


def play_round(table, well):
    strokes = []
    for hole in range(9):
        expect(table.page.locator("#title")).to_have_text(f"Hole {hole + 1} of 9")
        table.play(best_moves(table.game) if well else "")
        table.finish_carelessly()
        strokes.append(table.game.position.cards_left)
        if hole == 4:
            table.keys("n")
            table.idle().reload().menu(say.NINE_HOLES, "Play hole 6")
        else:
            table.press("#ending-next")
    return strokes


def test_a_round_is_played_both_ways_beside_the_caddie(pair):
    ann, bob = pair
    ann.open().menu(say.NINE_HOLES)
    ann.page.fill("#number", "1")
    ann.keys(["Enter"])
    hers = play_round(ann, well=False)
    expect(ann.dialog.locator(".score")).to_have_text(list(map(str, hers)))
    expect(ann.dialog).to_contain_text("handicap stroke", timeout=120_000)
    expect(ann.dialog.locator("tbody td:empty")).to_have_count(0)
    ann.choose(say.CHALLENGE_A_FRIEND)

    bob.open("fullscreen.html" + challenge(ann, "Ann")).has(against=hers[0])
    ann.debriefed().keys("n")
    lead = sum(hers) - sum(play_round(bob, well=True))
    expect(bob.dialog).to_contain_text(say.MATCH_WON.format(name="Ann", n=lead))
    expect(bob.dialog.locator(".triumph")).to_be_visible()
    bob.choose(say.ANSWER)

    ann.open(challenge(bob, "Bob"))
    expect(ann.dialog).to_contain_text(say.MATCH_LOST.format(name="Bob", n=lead))
    ann.press(ann.dialog.locator(".hole").nth(1))
    ann.has(mode="watch")
    ann.press("#done")
    ann.press("#heading")
    ann.press(ann.dialog.locator(".hole").first)
    ann.has(mode="review")


def test_a_cut_challenge_opens_the_deal_and_says_why_there_is_no_rival(visitor):
    table = visitor().open(f"?deal=2&rules=easy&against={WIN[:-4]}")
    expect(table.alert).to_contain_text(say.RIVAL_CUT)
    table.has(deal=2)
    assert table.node.get_attribute("data-against") is None


@pytest.mark.parametrize(
    ("share", "clipboard", "sent", "said"),
    [
        (ACCEPTS, None, "url", ""),
        (CANCELS, ACCEPTS, None, ""),
        (REFUSES, ACCEPTS, "text", say.LINK_COPIED),
        (None, REFUSES, None, say.COPY_IT_YOURSELF),
        (None, None, None, say.COPY_IT_YOURSELF),
    ],
    ids=["shared", "cancelled", "share refused", "clipboard refused", "neither"],
)
def test_a_link_goes_by_the_share_sheet_the_clipboard_or_by_hand(
    visitor, share, clipboard, sent, said
):
    table = visitor(script=device(share, clipboard)).open("?deal=2")
    link = table.address + "?deal=2&rules=easy"
    table.menu(say.SHARE, say.SEND_LINK if share else say.COPY_LINK)
    table.page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done)))")
    expect(table.page.locator("#sheet-message")).to_have_text(said)
    expect(table.page.locator("#sendable")).to_have_text(link)
    assert table.page.evaluate("window.sent") == {"url": {"url": link}, "text": link}.get(sent)


@pytest.mark.parametrize("share", [ACCEPTS, CANCELS, REFUSES], ids=["sent", "cancelled", "refused"])
def test_a_copy_goes_by_the_share_sheet_and_the_menu_says_when(visitor, share):
    table = visitor(script=device(share)).open("?deal=2")
    table.menu()
    expect(table.dialog).not_to_contain_text(say.NO_COPY)
    table.keys(["Escape", *WIN])
    table.menu(say.TRANSFER, say.SEND_COPY)
    if share == ACCEPTS:
        assert '"golf-solitaire"' in table.page.evaluate("sent.files[0].text()")
    if share == REFUSES:
        assert "[golf-solitaire]" in table.page.input_value("#sendable")
    table.keys(["Escape", "m"])
    expect(table.dialog).to_contain_text("Last copy" if share == ACCEPTS else say.NO_COPY)


def test_a_copy_is_pasted_into_another_profile_after_mail_has_quoted_it(pair):
    here, there = pair
    here.open("?deal=2").play(WIN)
    here.open("?deal=7").play("dd")
    here.menu(say.TRANSFER, say.COPY_AS_TEXT)
    expect(here.dialog).to_contain_text(say.TEXT_COPIED)
    wrapped = textwrap.fill(here.page.evaluate("sent"), 37)
    there.open().menu(say.TRANSFER)
    there.page.fill("#pasted", "Ann wrote:\n" + textwrap.indent(wrapped, "> > ") + "\nBye")
    there.press(there.dialog.get_by_role("button", name=say.OPEN, exact=True))
    expect(there.dialog).to_contain_text("add 1 result")
    there.choose(say.IMPORT)
    there.has(deal=7, moves="dd")
    assert there.figure("Wins") == ["1 (100%)", "0"]
