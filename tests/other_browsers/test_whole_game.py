from base64 import b64decode

import pytest

from tests.hosts import Host
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.playing import click, press, wait_for
from tests.support import WIN

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_with_a_reload_and_an_offline_start(launch, tmp_path):
    with Host(is_cdn=True) as cdn, Host(cdn=cdn.address) as host, launch(tmp_path) as browser:
        browser.go(host.address + "?deal=2&rules=easy")
        wait_for(browser, "html[data-ready][data-offline]")
        assert len(cdn.asked) == 3
        click(browser, WIN[:10])
        wait_for(browser, f"[data-moves='{WIN[:10]}']")

        browser.go(host.address + "?deal=2&rules=easy")
        wait_for(browser, f"html[data-ready] [data-moves='{WIN[:10]}']")
        press(browser, WIN[10:20] + "h")
        wait_for(browser, f"[data-moves='{WIN[:20]}'] [data-hinted]")
        (tmp_path / "table.png").write_bytes(b64decode(browser.screenshot()))

        host.stop()
        cdn.stop()
        browser.go(host.address + "fullscreen.html")
        wait_for(browser, f"html[data-ready] [data-moves='{WIN[:20]}']")
        click(browser, WIN[20:])
        wait_for(browser, "[data-status=won] #ending:not([hidden])")
        press(browser, "m")
        wait_for(browser, "dialog[open] .item")
        assert browser.run("return document.getElementById('alert').hidden")
