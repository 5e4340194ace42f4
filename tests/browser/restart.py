"""Runs in the page. It does what py/main.py does, in a Python that is running already."""

import gc
from functools import cache

from pyscript import window

from golf.web.address import Address
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.controller import Controller
from golf.web.early import EarlyTable
from golf.web.host import this_site


@cache
def the_controller():
    gc.unfreeze()
    return next(each for each in gc.get_objects() if isinstance(each, Controller))


async def restart(query, save):
    """The listeners stay on the page, so the controller and its session are made anew in place."""
    if save is not None:
        window.localStorage.clear()
        for key, text in save.items():
            window.localStorage.setItem(key, text)
    window.history.replaceState("", "", window.location.pathname + query)
    controller = the_controller()
    controller.session.__init__(
        LocalStorage(), BrowserClock(), random_number, this_device(), this_site()
    )
    controller._early, controller.page.address = EarlyTable(), Address()
    await controller.arrive()
    controller.start()
