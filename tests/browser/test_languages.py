"""Each language's pages: their words, their layout, and the ways from one to another."""

import re

import pytest
from playwright.sync_api import expect

from golf.app import phrases as say
from golf.cli.hosting import Hosting
from golf.cli.site import PSEUDO, site_files
from tests.browser.screens import screens
from tests.browser.table import HOLD_PYTHON, NETWORK_ERRORS
from tests.support import LOSS
from tools.languages import languages

pytestmark = pytest.mark.slow

LANGUAGES = {each.code: each for each in languages()}
GERMAN = LANGUAGES["de"].words
WORDS = """() => {
  const copy = document.documentElement.cloneNode(true);
  // Keys, links, players' names and the other languages' names are not ours to translate.
  const others = copy.querySelectorAll("script, mpy-config, kbd, textarea, [hreflang]");
  for (const node of others) node.remove();
  const labels = ["aria-label", "aria-valuetext", "title", "placeholder", "abbr"].flatMap((name) =>
    [...copy.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name)),
  );
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) labels.push(texts.currentNode.data);
  return labels.join(" ").replace(/http\\S+|Mary-Jane Wilson|Christopher/g, "");
}"""


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_screen_fits_a_small_phone_and_has_no_english_left(visitor, hosts, code):
    address = hosts(language=code).address
    table = visitor((320, 568), address, has_touch=True, locale=code).open()
    table.page.evaluate("dispatchEvent(new Event('scroll'))")
    sizes = [(568, 320), (320, 568)] if code == PSEUDO else [(320, 568)]
    faults, english = [], set()
    with LANGUAGES[code].spoken():
        for screen in screens(table):
            faults += [f"{screen}, {fault}" for fault in table.faults(sizes)]
            english.update(re.findall("[A-Za-z]{2,}", table.page.evaluate(WORDS)))
    assert not faults, "\n".join(faults)
    assert table.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert code != PSEUDO or english == set()


def test_a_page_speaks_its_language_before_python_and_downloads_no_other(visitor, hosts):
    host = hosts()
    table = visitor(address=host.address, locale="de").open("?deal=1")
    table.play("d")
    host.asked.clear()
    host.fault, host.faulty = "stalls", "words.json"
    table.go("de/fullscreen.html").has(deal=1, moves="d")
    expect(table.button("undo")).to_contain_text(GERMAN["UNDO"])
    expect(table.page.locator("#subtitle")).to_be_empty()
    corner = "getComputedStyle(document.querySelector('[data-card=JD]'), '::before').content"
    assert table.page.evaluate(corner) == '"B"'
    host.released.set()
    expect(table.until("data-offline").page.locator("#subtitle")).to_contain_text(
        GERMAN["RULE_NAMES"]["easy"]
    )
    assert len({path for path in host.asked if "words.json" in path}) == 1


def test_a_choice_is_remembered_but_never_overrules_a_link(visitor):
    table = visitor().open("?deal=2&rules=easy")
    table.play("d")
    table.menu(say.SETTINGS)
    table.press(table.dialog.get_by_role("link", name="Deutsch"))
    table.page.wait_for_selector("html[lang=de][data-ready] [data-moves=d]")
    for path, code in [
        ("", "de"),
        ("fullscreen.html", "de"),
        ("?deal=3", "en"),
        ("fr/", "fr"),
        ("fr/fullscreen.html", "de"),
    ]:
        table.page.goto(table.address + path, wait_until="commit")
        table.page.wait_for_selector(f"html[lang={code}][data-ready]")


def test_a_browsers_language_is_offered_and_takes_the_link_along(visitor):
    challenge = f"?deal=2&rules=easy&by=Sam&against={LOSS}"
    table = visitor(locale="de-AT").go(challenge)
    table.page.get_by_role("link", name=GERMAN["PLAY_IN_THIS_LANGUAGE"]).click()
    table.page.wait_for_selector("html[lang=de][data-ready] [data-deal='2'][data-against]")


def test_the_offer_of_a_language_stays_until_it_is_answered(visitor):
    table = visitor(locale="de-AT").go()
    offer = table.page.locator("#offer")
    expect(offer).to_be_visible()
    table.reload()
    expect(offer).to_be_visible()
    table.page.focus("#offer-close")
    table.keys(["Enter"])
    expect(offer).to_be_hidden()
    expect(table.button("d")).to_be_focused()
    table.has(moves="")
    table.reload()
    expect(offer).to_be_hidden()
    assert table.page.url == table.address


def test_offline_a_language_that_was_used_opens_and_another_says_why_not(visitor, host):
    table = visitor()
    table.expected_errors = "Failed to load resource"
    table.open("de/").until("data-offline").open("fullscreen.html").until("data-offline")
    host.stop()
    table.menu(say.SETTINGS)
    table.press(table.dialog.get_by_role("link", name="Français"))
    expect(table.dialog).to_contain_text(say.LANGUAGE_OUT_OF_REACH)
    # The reason has to outlast a repaint, such as the one for a change in another tab.
    other = table.another_tab().open()
    other.menu(say.SETTINGS)
    other.press(other.dialog.get_by_role("switch", name="Large print"))
    expect(table.dialog.get_by_role("switch", name="Large print")).to_be_checked()
    assert say.LANGUAGE_OUT_OF_REACH in table.dialog.inner_text()
    table.press(table.dialog.get_by_role("link", name="Deutsch"))
    table.page.wait_for_selector("html[lang=de][data-ready][data-page='fullscreen.html']")


@pytest.mark.parametrize("has_python", [False, True])
def test_an_offered_language_that_is_out_of_reach_says_so(visitor, host, has_python):
    table = visitor(locale="de-AT")
    table.expected_errors = NETWORK_ERRORS
    if has_python:
        table.open().until("data-offline")
    else:
        table.page.add_init_script(HOLD_PYTHON)
        table.go().until("data-settled")
    host.faulty, host.fault = "/de/", "answers 503"
    table.press("#offer-link")
    expect(table.message).to_have_text(say.LANGUAGE_OUT_OF_REACH)


def test_offline_the_top_page_opens_if_the_chosen_language_was_never_kept(visitor):
    table = visitor().open().until("data-offline")
    table.page.evaluate("localStorage['golf.language'] = 'de'")
    table.page.context.set_offline(True)
    table.page.goto("about:blank")
    expect(table.open().page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(("folder", "code"), [("de/", "de"), ("", "fr")])
def test_a_deploy_with_another_top_language_reaches_each_folder(visitor, host, folder, code):
    table = visitor().open(folder + "?deal=2").until("data-offline")
    table.play("d")
    host.files = site_files(Hosting(language="fr", title="Le nôtre"))
    table.page.evaluate(
        """async () => {
          const workers = navigator.serviceWorker;
          const changed = new Promise((done) => workers.addEventListener("controllerchange", done));
          (await workers.getRegistration()).update();
          await changed;
        }"""
    )
    host.stop()
    table.open(folder).has(moves="d")
    expect(table.page.locator(f"html[lang={code}] #title")).to_have_text("Le nôtre")


def test_arabic_runs_right_to_left_while_the_columns_keep_their_keys(visitor):
    table = visitor(locale="ar").open(f"ar/?deal=2&rules=easy&by=Sam&against={LOSS}")
    expect(table.page.locator("html")).to_have_attribute("dir", "rtl")
    places = [table.centre(str(column))[0] for column in range(1, 8)]
    assert places == sorted(places)
    table.keys("3")
    table.has(moves="3")
    with LANGUAGES["ar"].spoken():
        chain = say.TAKE.format(cards=say.BETWEEN_CARDS.join(["9", "10", "J", "Q"]))
        score = say.CARDS_LEFT(-3)
    assert left_to_right(table, chain, ["9", "10", "J", "Q"]) == ["Q", "J", "10", "9"]
    assert left_to_right(table, score, ["3", "−"]) == ["−", "3"]


def left_to_right(table, text, parts):
    return table.message.evaluate(
        """(node, [text, parts]) => {
          node.textContent = text;
          const leftOf = (part) => {
            const range = new Range();
            range.setStart(node.firstChild, text.indexOf(part));
            range.setEnd(node.firstChild, text.indexOf(part) + part.length);
            return range.getBoundingClientRect().left;
          };
          return parts.sort((a, b) => leftOf(a) - leftOf(b));
        }""",
        [text, parts],
    )


def test_once_one_language_plays_offline_every_address_opens(visitor, host):
    table = visitor(locale="de").go("?deal=7")
    table.page.get_by_role("link", name=GERMAN["PLAY_IN_THIS_LANGUAGE"]).click()
    table.page.wait_for_selector("html[lang=de][data-offline]")
    host.stop()
    table.expected_errors = NETWORK_ERRORS
    for path in ("?deal=7", "", "fr/fullscreen.html", "ja/?deal=7"):
        table.page.goto(table.address + path, wait_until="commit")
        table.page.wait_for_selector("html[data-ready] [data-deal='7']")
