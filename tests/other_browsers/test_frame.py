import pytest

from tests.hosts import Blog, Host
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.playing import click, press, wait_for

pytestmark = pytest.mark.slow

PAGE_STATE = "return [history.length, scrollY, document.querySelector('input').value]"


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_plays_in_another_sites_frame_and_leaves_that_page_alone(launch, tmp_path):
    with Blog() as blog, Host(embed=(blog.origin,)) as host, launch(tmp_path) as browser:
        browser.go(blog.framing(host.address + "fullscreen.html?deal=2&rules=easy"))
        before = browser.run(PAGE_STATE)
        browser.enter_frame(0)
        wait_for(browser, "html[data-ready][data-framed]")
        browser.enter_frame(None)
        assert browser.run("return document.activeElement.tagName") != "IFRAME"

        browser.enter_frame(0)
        click(browser, "3")
        press(browser, "dm")
        wait_for(browser, "dialog[open] .item")
        assert browser.run("return document.getElementById('own-tab').search").endswith("=3d")
        browser.enter_frame(None)
        assert browser.run(PAGE_STATE) == before
