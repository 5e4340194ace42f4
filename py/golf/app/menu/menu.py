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
from golf.app.table.choosers import toggle


class Menu(Sheet):
    """The three doors, then plain Golf, and then the rest."""

    def __init__(self, open_keys: Command) -> None:
        self._open_keys = open_keys

    def content(self, session: Session) -> Content:
        of_modes = filter(None, (mode.menu_tile(session) for mode in MODES))
        tiles = [_plain_golf(session), *of_modes, _puzzles(session)]
        return titled(
            say.NAME,
            tag("div.doors", (_tile(each) for each in tiles if each.is_door)),
            tag("div.tiles", (_tile(each) for each in tiles if not each.is_door)),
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
            say.KEYBOARD, toggle(session.records.settings, "shortcuts"), tag("dl.keys", rows)
        )


def _plain_golf(session: Session) -> MenuTile:
    _, kinds = say.CHOICES["deals"]
    rules, kind = wording.rules_name(session.next_rules), kinds[session.records.settings.deals]
    return MenuTile("cards", say.PLAIN_GOLF, wording.dotted(rules, kind), call(openers.open_rules))


def _puzzles(session: Session) -> MenuTile:
    progress = say.CLEAR_IT_WHATEVER
    if tries := session.records.puzzles:
        from golf.app.puzzles.ratings import rating_history  # most menus have no need of it

        history = rating_history(tries)
        phrase = say.PROVISIONAL_RATING_IS if history.is_provisional else say.RATING_IS
        progress = phrase.format(n=history.ratings[-1])
    return MenuTile("cup", say.PUZZLES, progress, call(openers.open_puzzles), is_door=True)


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
