import pytest

from tests.hosts import NEXT, Host
from tests.other_browsers.drivers import firefox, until, webkit
from tests.other_browsers.playing import click, wait_for

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_an_early_move_an_update_and_an_offline_start(launch, tmp_path):
    with Host(fault="stalls", faulty=".wasm") as host, launch(tmp_path) as browser:
        browser.go(host.address + "?deal=2&rules=easy")
        click(browser, "3d")
        wait_for(browser, "html:not([data-ready]) [data-moves='3d']")
        host.released.set()
        wait_for(browser, "html[data-ready][data-offline] [data-moves='3d']")

        old = host.build
        host.deploy_next_version()
        browser.go(host.address)
        wait_for(browser, f"html[data-ready][data-build='{old}'] [data-moves='3d']")
        # Nothing here asks for the update: the browser finds it.
        until(lambda: any("/next-" in path for path in host.asked))
        is_settled = """return navigator.serviceWorker.getRegistration()
          .then(({ installing, waiting }) => !installing && !waiting)"""
        until(lambda: browser.run(is_settled))

        host.stop()
        browser.go(host.address + "fullscreen.html")
        wait_for(browser, f"html[data-ready][data-offline][data-build='{NEXT}'] [data-moves='3d']")
        click(browser, "d")
        wait_for(browser, "[data-moves='3dd']")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_save_that_is_cleared_under_a_tab_can_be_brought_back(launch, tmp_path):
    with Host() as host, launch(tmp_path) as browser:
        browser.go(host.address + "?deal=2&rules=easy")
        wait_for(browser, "html[data-ready]")
        click(browser, "3d")
        until(lambda: browser.run("return !!history.state.spare"))
        browser.run("localStorage.clear(); document.body.id = 'before'; location.reload()")
        wait_for(browser, "html[data-ready] body:not(#before) #alert-button:not([hidden])")
        browser.run("document.getElementById('alert-button').click()")
        wait_for(browser, "[data-deal='2'][data-moves='3d']")
