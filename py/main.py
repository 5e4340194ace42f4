"""What PyScript runs."""

from golf.app.kernel.session import Session
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.controller import Controller
from golf.web.host import take_words, this_site
from golf.web.input import Input

take_words()
controller = Controller(
    Session(LocalStorage(), BrowserClock(), random_number, this_device(), this_site())
)
await controller.arrive()  # type: ignore[top-level-await]  # noqa: F704  # PyScript allows it
Input(controller).listen()
controller.start()
