"""What PyScript runs."""

from golf.app.kernel.session import Session
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device
from golf.web.controller import Controller
from golf.web.input import Input


async def main() -> None:
    controller = Controller(Session(LocalStorage(), BrowserClock(), random_number, this_device()))
    await controller.arrive()
    Input(controller).listen()
    controller.start()


await main()  # type: ignore[top-level-await]  # noqa: F704  # PyScript allows it
