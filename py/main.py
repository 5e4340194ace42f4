"""What PyScript runs."""

from golf.app.kernel.session import Session
from golf.app.tour.state import opening_hand
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.controller import Controller
from golf.web.host import take_words, this_site
from golf.web.input import Input
from golf.web.tab import TabStorage

take_words()
tab, site = TabStorage(), this_site()
session = Session(
    LocalStorage(),
    tab,
    BrowserClock(),
    random_number,
    this_device(),
    site,
    opening_hand(site.rules),
)
controller = Controller(session, tab)
await controller.arrive()  # type: ignore[top-level-await]  # noqa: F704  # PyScript allows it
Input(controller).listen()
controller.start()
