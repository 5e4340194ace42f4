"""What PyScript runs."""

from golf.web.host import take_words, this_site

take_words()

from golf.app.kernel.session import Session  # noqa: E402
from golf.web.browser import BrowserClock, LocalStorage, random_number, this_device  # noqa: E402
from golf.web.controller import Controller  # noqa: E402
from golf.web.input import Input  # noqa: E402


async def main() -> None:
    session = Session(LocalStorage(), BrowserClock(), random_number, this_device(), this_site())
    controller = Controller(session)
    await controller.arrive()
    Input(controller).listen()
    controller.start()


await main()  # type: ignore[top-level-await]  # noqa: F704  # PyScript allows it
