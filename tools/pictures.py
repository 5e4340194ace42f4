"""Takes the README's pictures and the link preview from the built site: `make pictures`."""

from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

from golf.cli.headers import header_rules
from golf.cli.hosting import Hosting
from golf.cli.serve import SiteServer
from golf.cli.site import site_files
from tools import PROJECT
from tools.browsers import CHROMIUM_FLAGS, find

_DEAL, _OPENING = "?deal=1&rules=easy", "d4d"
_COURSE = "?tour=3"


def _table(browser: Browser, link: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(link)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.click("#message-button")
    page.mouse.move(0, height - 1)
    page.evaluate("document.activeElement.blur()")
    return page


def main() -> None:
    with (
        SiteServer(0, site_files(Hosting()), header_rules(Hosting())) as host,
        sync_playwright() as playwright,
    ):
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        _table(browser, host.address + _COURSE, 1200, 630).screenshot(
            path=PROJECT / "art/preview.png"
        )

        page = _table(browser, host.address + _COURSE, 1280, 760)
        page.keyboard.type("h")
        page.wait_for_selector("[data-hinted]")
        page.screenshot(path=PROJECT / "docs/table.png")

        page = _table(browser, host.address + _DEAL, 1280, 760)
        page.keyboard.type(_OPENING)
        while page.get_attribute("[data-table]", "data-status") == "playing":
            page.keyboard.type("1234567d")
        page.click("#ending [data-command=review]")
        page.dispatch_event("#panel [data-command=next_slip]", "click")
        page.dispatch_event("#reveal", "click")
        page.mouse.move(0, 0)
        page.screenshot(path=PROJECT / "docs/review.png")
        host.shutdown()


if __name__ == "__main__":
    main()
