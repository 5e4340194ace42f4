"""What PyScript runs."""

from golf.app.session import Session
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.controller import Controller
from golf.web.input import Input

controller = Controller(Session(LocalStorage(), BrowserClock(), random_number, this_device()))
Input(controller).listen()
controller.start()
