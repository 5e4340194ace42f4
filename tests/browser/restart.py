"""Runs in the page. It does what py/main.py does, in a Python that is running already."""

from pyscript import window

from golf.web.address import Address
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.early import EarlyTable
from golf.web.host import this_site


async def restart(query, save):
    """The listeners stay on the page, so the controller and its session are made anew in place."""
    if save is not None:
        window.localStorage.clear()
        for key, text in save.items():
            window.localStorage.setItem(key, text)
    window.history.replaceState("", "", window.location.pathname + query)
    controller = globals()["controller"]
    controller.session.__init__(
        LocalStorage(), BrowserClock(), random_number, this_device(), this_site()
    )
    controller._early, controller.page.address = EarlyTable(), Address()
    await controller.arrive()
    controller.start()
