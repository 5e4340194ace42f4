"""Takes the README's pictures and the link preview from the built site: `make pictures`."""

from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

import golf
from golf.cli.headers import header_rules
from golf.cli.hosting import Hosting
from golf.cli.serve import SiteServer
from golf.cli.site import site_files
from tools import PROJECT
from tools.browsers import CHROMIUM_FLAGS, find

_LILY_POND, _RED_CANYON = "?tour=3", "fullscreen.html?tour=5"


def _table(browser: Browser, link: str, width: int, height: int, scale: int = 1) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.goto(link)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.click("#message-button")
    page.mouse.move(0, height - 1)
    page.evaluate("document.activeElement.blur()")
    return page


def _play_the_first_turn(page: Page) -> None:
    number = page.get_attribute("[data-table]", "data-deal") or ""
    moves = golf.hint(golf.deal(int(number))).moves + "d"
    page.keyboard.type(moves)
    page.wait_for_selector(f'[data-table][data-moves="{moves}"]')


def main() -> None:
    with (
        SiteServer(0, site_files(Hosting()), header_rules(Hosting())) as host,
        sync_playwright() as playwright,
    ):
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        _table(browser, host.address + _LILY_POND, 1200, 630).screenshot(
            path=PROJECT / "art/preview.png"
        )

        page = _table(browser, host.address + _LILY_POND, 1280, 760)
        _play_the_first_turn(page)
        page.keyboard.type("h")
        page.wait_for_selector("[data-hinted]")
        page.screenshot(path=PROJECT / "docs/desktop.png")

        page = _table(browser, host.address + _RED_CANYON, 390, 664, scale=2)
        _play_the_first_turn(page)
        page.wait_for_timeout(1000)
        page.screenshot(path=PROJECT / "docs/phone.png")
        host.shutdown()


if __name__ == "__main__":
    main()
