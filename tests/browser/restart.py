"""Runs in the page. It does what py/main.py does, in a Python that is running already."""

from pyscript import window

from golf.app.tour.state import opening_hand
from golf.web.address import Address
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.early import EarlyTable
from golf.web.host import this_site
from golf.web.tab import TabStorage


async def restart(query, save):
    """The listeners stay on the page, so the controller and its session are made anew in place."""
    if save is not None:
        window.localStorage.clear()
        for key, text in save.items():
            window.localStorage.setItem(key, text)
    state = window.history.state if save is None else ""
    window.history.replaceState(state, "", window.location.pathname + query)
    controller, tab = globals()["controller"], TabStorage()
    tab.write({"depth": "0", "link": ""})
    site = this_site()
    hand = opening_hand(site.rules)
    controller.session.__init__(
        LocalStorage(), tab, BrowserClock(), random_number, this_device(), site, hand
    )
    controller._early, controller.page.address = EarlyTable(), Address(tab)
    await controller.arrive()
    controller.start()
