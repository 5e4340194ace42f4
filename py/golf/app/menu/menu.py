"""The menu, and the list of keys."""

from golf.app import phrases as say
from golf.app.history.unfinished import open_unfinished, waiting
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.markup import Markup, button, captioned, icon, item, tag
from golf.app.kernel.mode import MenuTile
from golf.app.kernel.session import Content, Session, Sheet, call
from golf.app.kernel.sheet import titled
from golf.app.menu import openers
from golf.app.menu.settings import open_settings
from golf.app.modes import MODES
from golf.app.plural import whole
from golf.app.table.choosers import switch


class Menu(Sheet):
    """It has nine entries at most, and nothing that the table offers."""

    def __init__(self, open_keys: Command) -> None:
        self._open_keys = open_keys

    def content(self, session: Session) -> Content:
        tiles = [MenuTile("cup", say.PUZZLES, say.CLEAR_IT_WHATEVER, call(openers.open_puzzles))]
        tiles += filter(None, (mode.menu_tile(session) for mode in MODES))
        return titled(
            say.NAME,
            tag("div.tiles", map(_tile, tiles)),
            tag("div.items", _this_game(session), _more(session, self._open_keys)),
            tag("p.note.when-offline", say.READY_OFFLINE),
        )


class KeyList(Sheet):
    def __init__(self, letter_keys: dict[str, Step]) -> None:
        self._letter_keys = letter_keys

    def content(self, session: Session) -> Content:
        letters = {key.upper(): step.label for key, step in self._letter_keys.items()}
        listed = {"1–7": say.KEY_PICK} | letters | dict(say.OTHER_KEYS)
        rows = (tag("div", tag("dt", tag("kbd", key)), tag("dd", to)) for key, to in listed.items())
        return titled(
            say.KEYBOARD, switch(session.records.settings, "shortcuts"), tag("dl.keys", rows)
        )


def _tile(tile: MenuTile) -> Markup:
    return button("tile", (icon(tile.icon), captioned(tile.title, tile.caption)), tile.command)


def _this_game(session: Session) -> list[Markup]:
    hand = session.hand
    if session.screen.shown.study or not hand.game.position.cards_left:
        return []
    check = item(say.CAN_I_WIN, say.PEEKS, call(openers.check))
    return [check] if hand.over else [check, item(say.SHARE, "", call(openers.open_share))]


def _more(session: Session, open_keys: Command) -> list[Markup | None]:
    count, copied = len(waiting(session.records, session.today)), session.records.copied
    transfer = say.RESTORE_A_COPY if session.save.is_empty else say.TRANSFER
    last_copy = say.LAST_COPY.format(date=wording.full_date(copied)) if copied else ""
    tab = "_blank" if session.site.framed else None
    return [
        item(say.UNFINISHED, whole(count), call(open_unfinished)) if count else None,
        item(say.STATISTICS, "", call(openers.open_statistics)),
        item(say.SETTINGS, "", call(open_settings, open_keys)),
        item(transfer, last_copy, call(openers.open_transfer)),
        tag("a.item.on-index.unless-wide", captioned(say.HOW_TO_PLAY), href="#guide"),
        tag("a.item.off-index", captioned(say.HOW_TO_PLAY), href="index.html#guide", target=tab),
    ]
