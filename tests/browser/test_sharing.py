"""Friends in separate profiles, and what leaves the device."""

import re
import textwrap

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from tests.browser.screens import group_link
from tests.support import LOSS, WIN, Player, hopeless_moves

ACCEPTS = "async (what) => { window.sent = what; }"
CANCELS = "async () => { throw new DOMException('', 'AbortError'); }"
REFUSES = "async () => { throw new DOMException('', 'NotAllowedError'); }"


def device(table, share=None, clipboard=None):
    """Comes back in a browser with this share sheet and this clipboard."""
    can_share, writer = share and "() => true", clipboard and f"{{ writeText: {clipboard} }}"
    return table.give_navigator(share=share, canShare=can_share, clipboard=writer).arrive()


def challenge(table, name, button=say.COPY):
    """From the open share sheet: the path of the link that it copies."""
    table.page.locator("input[data-name]").fill(name)
    table.choose(button)
    expect(table.dialog).to_contain_text(say.LINK_COPIED)
    table.keys(["Escape"])
    return table.page.evaluate("sent").splitlines()[-1].removeprefix(table.address)


@pytest.fixture
def pair(tab):
    """The two pages' running tabs are in separate profiles."""
    return [device(tab(page), clipboard=ACCEPTS) for page in ("index.html", "fullscreen.html")]


def test_a_deal_is_played_both_ways(pair):
    ann, bob = pair
    ann.arrive("?deal=2").play(LOSS)
    left = ann.game.position.cards_left
    ann.press(ann.button("share"))
    link = challenge(ann, "<b>Ann & co")
    ann.graded().keys("n")

    bob.arrive(link).play(WIN[:5])
    assert bob.page.url.endswith(link)
    bob.arrive().has(against=left)
    expect(bob.page.locator("#friends")).to_contain_text("<b>Ann & co")
    bob.play(WIN[5:])
    assert bob.page.url.endswith("fullscreen.html")
    expect(bob.ending).to_contain_text(say.YOU_BEAT.format(name="<b>Ann & co"))
    bob.press(f"[data-leaderboard] [data-strokes='{left}'] button")
    bob.has(view="watch", moves=LOSS[:1])
    bob.press("#done")
    bob.choose(say.SHARE, within=bob.panel)

    ann.arrive(challenge(bob, "Bob")).has(against=0, moves=LOSS)
    expect(ann.ending).to_contain_text(say.THEY_WIN.format(name="Bob"))
    assert ann.figure("Games") == "1"


def test_a_round_is_begun_by_its_number_and_goes_from_hole_to_hole(table):
    table.menu(say.ROUNDS)
    table.page.fill("#number", "1")
    table.keys(["Enter"])
    expect(table.page.locator("#title")).to_have_text("Hole 1 of 9")
    table.finish_carelessly()
    strokes = table.game.position.cards_left
    table.press("#ending-next")
    expect(table.page.locator("#title")).to_have_text("Hole 2 of 9")
    table.press("#heading")
    expect(table.dialog.locator(".score")).to_have_text([str(strokes)])
    expect(table.dialog.locator("tbody:not(.totals) tr").first.locator("td:empty")).to_have_count(0)


def test_a_finished_round_opens_each_players_holes(table):
    table.take_save("save-v2.json").menu(say.STATISTICS, say.HISTORY)
    table.press(table.dialog.get_by_role("button", name="A round").last)
    for hole, view in ((1, "watch"), (0, "review")):
        expect(table.dialog.locator(".hole")).to_have_count(18)
        table.press(table.dialog.locator(".hole").nth(hole))
        table.has(view=view)
        table.press("#done")


def test_with_a_share_sheet_there_is_a_copy_button_too_and_both_come_before_the_link(tab):
    table = device(tab(size=(360, 640)), ACCEPTS, ACCEPTS).take_save("save-v2.json")
    table.menu(say.STATISTICS, say.HISTORY, "A round", say.SHARE)
    for name in (say.SEND, say.COPY):
        expect(table.dialog.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    table.choose(say.SEND)
    assert table.page.evaluate("sent.text").splitlines()[-1].startswith(table.address + "?course=")


def test_a_cut_challenge_opens_the_deal_and_says_why_there_is_no_rival(tab):
    table = tab(f"index.html?deal=2&rules=easy&against={WIN[:-4]}")
    expect(table.alert).to_contain_text(say.RIVAL_CUT)
    table.has(deal=2)
    assert table.node.get_attribute("data-against") is None


@pytest.mark.parametrize(
    ("share", "clipboard", "sent", "said"),
    [
        (ACCEPTS, None, "shared", ""),
        (CANCELS, ACCEPTS, None, ""),
        (REFUSES, ACCEPTS, "copied", say.LINK_COPIED),
        (None, REFUSES, None, say.COPY_IT_YOURSELF),
        (None, None, None, say.COPY_IT_YOURSELF),
    ],
    ids=["shared", "cancelled", "share refused", "clipboard refused", "neither"],
)
def test_a_link_goes_by_the_share_sheet_the_clipboard_or_by_hand(
    table, share, clipboard, sent, said
):
    device(table, share, clipboard)
    link = table.address + "?deal=2&rules=easy"
    table.menu(say.SHARE, say.SEND if share else say.COPY)
    table.page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done)))")
    expect(table.page.locator("#sheet-message")).to_have_text(said)
    if sent == "shared":
        expect(table.dialog).to_be_hidden()
    else:
        assert table.page.get_attribute("[data-link]", "data-link") == link
    whole = f"⛳ Golf Solitaire · Deal 2 · Easy\n🏌️ {say.YOUR_TURN}\n{link}"
    sendings = {"shared": {"text": whole}, "copied": whole}
    assert table.page.evaluate("window.sent") == sendings.get(sent)


@pytest.mark.parametrize("share", [ACCEPTS, CANCELS, REFUSES], ids=["sent", "cancelled", "refused"])
def test_a_copy_goes_by_the_share_sheet_and_the_menu_says_when(table, share):
    device(table, share).play(WIN)
    table.menu(say.TRANSFER, say.SEND_COPY)
    if share == ACCEPTS:
        assert '"golf-solitaire"' in table.page.evaluate("sent.files[0].text()")
    if share == REFUSES:
        assert "[golf-solitaire]" in table.page.input_value("#sendable")
    table.keys(["Escape", "m"])
    expect(table.dialog.get_by_text("Last copy")).to_have_count(int(share == ACCEPTS))


def test_a_copy_is_pasted_into_another_profile_after_mail_has_quoted_it(pair):
    here, there = pair
    here.arrive("?deal=2").play(WIN)
    here.arrive("?deal=7").play("dd")
    here.menu(say.TRANSFER, say.COPY_AS_TEXT)
    expect(here.dialog).to_contain_text(say.TEXT_COPIED)
    wrapped = textwrap.fill(here.page.evaluate("sent"), 37)
    there.menu(say.RESTORE_A_COPY)
    there.page.fill("#pasted", "Ann wrote:\n" + textwrap.indent(wrapped, "> > ") + "\nBye")
    there.press(there.dialog.get_by_role("button", name=say.OPEN, exact=True))
    expect(there.dialog).to_contain_text("add 1 result")
    there.choose(say.IMPORT)
    there.has(deal=7, moves="dd")
    assert there.figure("Wins") == "1 (100%)"


def test_a_link_is_taken_when_it_is_pasted_or_when_only_its_fragment_is_new(table):
    ann = Player("deal=3").named("A").play_carelessly().shared_text()
    bob = Player(ann, seed=2).named("B").play_carelessly().shared_text()
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    table.page.evaluate(paste, ann)
    table.has(deal=3)
    table.page.evaluate("(hash) => { location.hash = hash; }", bob.partition("#")[2])
    expect(table.page.locator("#friends")).to_contain_text(re.compile("A.*B"))


def test_a_message_that_is_put_into_the_calendars_field_opens(table):
    """A phone's keyboard can fill a field with no paste event."""
    message = Player("deal=3").named("Ann").play_carelessly().shared_text()
    table.press("#daily")
    table.choose(say.PASTE_A_LINK)
    table.page.fill("#link", "See you later")
    table.keys(["Enter"])
    expect(table.dialog).to_contain_text(say.NOT_OUR_LINK)
    table.page.fill("#link", message)
    table.keys(["Enter"])
    table.has(deal=3, moves="")
    expect(table.dialog).to_be_hidden()
    expect(table.page.locator("#friends")).to_contain_text("Ann")


def test_among_eleven_people_the_players_own_row_is_in_view_on_a_small_phone(tab):
    table = tab("fullscreen.html" + group_link(tuple("ABCDEFGHIJ")), (360, 640), touch=True)
    table.play(hopeless_moves(table.game))
    rows = table.graded().ending.locator("[data-leaderboard] li")
    expect(rows).to_have_count(11)
    expect(rows.and_(table.page.locator("[aria-current]"))).to_be_in_viewport(ratio=0.99)
