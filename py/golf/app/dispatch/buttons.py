"""The commands of the page's fixed buttons, and of the keys. Only these are found by a name.

Any other button is in markup that Python writes, and holds its own command.
"""

from golf.app import phrases as say
from golf.app.daily.mode import open_calendar
from golf.app.kernel.commands import Command, Step, keeps_dialog
from golf.app.kernel.device import Browser
from golf.app.kernel.session import Session, call
from golf.app.kernel.sheet import open_sheet
from golf.app.menu import openers
from golf.app.table import controls, deals, terms
from golf.app.view.scene import line_under_cards, scene


def fixed_buttons(session: Session) -> dict[str, Command | None]:
    """Return what each does now, by its `data-command` or `data-action` in html/table.html."""
    shown = scene(session)
    return {
        "draw": call(controls.draw),
        "undo": call(controls.undo),
        "redo": call(controls.redo),
        "hint": call(openers.hint),
        "reset": call(controls.reset),
        "new": call(deals.new),
        "done": call(controls.done),
        "menu": call(open_menu),
        "waste": call(openers.open_waste),
        "calendar": call(open_calendar),
        "sound": call(terms.toggle_sound),
        "fill_screen": call(controls.ask_browser, Browser.FILL_SCREEN),
        "close": call(controls.close),
        "dismiss": call(controls.dismiss),
        "message": line_under_cards(session, shown).command,
        "alert": session.screen.shown.alert.command,
        "heading": call(controls.describe),
        **shown.commands,
    }


def letter_keys() -> dict[str, Step]:
    """This one table drives both the keyboard and the list of keys. js/board/ takes the moves."""
    return {
        "d": Step(say.DRAW, call(controls.draw)),
        "u": Step(say.UNDO, call(controls.undo)),
        "r": Step(say.REDO, call(controls.redo)),
        "h": Step(say.HINT, call(openers.hint)),
        "o": Step(say.KEY_ODDS, call(openers.hint_with_odds)),
        "c": Step(say.CAN_I_WIN, call(openers.check)),
        "g": Step(say.WASTE_TITLE, call(openers.open_waste)),
        "n": Step(say.NEW_DEAL, call(deals.new)),
        "s": Step(say.KEY_RESET, call(controls.reset)),
        "t": Step(say.KEY_DESCRIBE, call(controls.describe)),
        "m": Step(say.MENU, call(open_menu)),
        "?": Step(say.KEY_LIST, call(open_keys)),
    }


def chord(key: str, *, shift: bool) -> Command | None:
    """Return the command for a key that is pressed with Ctrl or Cmd."""
    if key == "z":
        return call(controls.redo if shift else controls.undo)
    return call(controls.redo) if key == "y" and not shift else None


@keeps_dialog
def open_menu(session: Session) -> None:
    from golf.app.menu.menu import Menu  # spares the start

    open_sheet(session, Menu(call(open_keys)))


@keeps_dialog
def open_keys(session: Session) -> None:
    from golf.app.menu.menu import KeyList  # spares the start

    open_sheet(session, KeyList(letter_keys()))
