"""The menu, and the list of keys."""

from golf.app import phrases as say
from golf.app.history.unfinished import waiting
from golf.app.kernel import wording
from golf.app.kernel.choosers import switch
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.keys import letter_keys
from golf.app.kernel.markup import Markup, button, captioned, icon, item, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.kernel.way import Door
from golf.app.plural import whole
from golf.app.ways import WAYS


class Menu(Sheet):
    """Nine entries at most, and nothing that the table offers."""

    def content(self, session: Session) -> Content:
        doors = [Door("cup", say.PUZZLES, say.CLEAR_IT_WHATEVER, Open.PUZZLES)]
        doors += (door for each in reversed(WAYS) if (door := each.way.door(session)))
        tiles = (
            button("way", (icon(door.icon), captioned(door.title, door.state)), door.command)
            for door in doors
        )
        return titled(
            say.NAME,
            tag("div.ways", tiles),
            tag("div.items", _this_game(session), _more(session)),
            tag("p.note.when-offline", say.READY_OFFLINE),
        )


class Keys(Sheet):
    def content(self, session: Session) -> Content:
        letters = {key.upper(): found.meaning for key, found in letter_keys().items()}
        listed = {"1–7": say.KEY_PICK} | letters | dict(say.OTHER_KEYS)
        rows = (tag("div", tag("dt", tag("kbd", key)), tag("dd", to)) for key, to in listed.items())
        return titled(
            say.KEYBOARD, switch(session.records.settings, "shortcuts"), tag("dl.keys", rows)
        )


def _this_game(session: Session) -> list[Markup]:
    hand = session.hand
    if session.screen.shown.study or not hand.game.position.cards_left:
        return []
    check = item(say.CAN_I_WIN, say.PEEKS, Do.CHECK)
    return [check] if hand.over else [check, item(say.SHARE, "", Open.SHARE)]


def _more(session: Session) -> list[Markup | None]:
    count, copied = len(waiting(session.records, session.today)), session.records.copied
    transfer = say.RESTORE_A_COPY if session.keeper.is_empty else say.TRANSFER
    last_copy = say.LAST_COPY.format(date=wording.full_date(copied)) if copied else ""
    tab = "_blank" if session.site.framed else None
    return [
        item(say.UNFINISHED, whole(count), Open.UNFINISHED) if count else None,
        item(say.STATISTICS, "", Open.STATISTICS),
        item(say.SETTINGS, "", Open.SETTINGS),
        item(transfer, last_copy, Open.TRANSFER),
        tag("a.item.on-index.unless-wide", captioned(say.HOW_TO_PLAY), href="#guide"),
        tag("a.item.off-index", captioned(say.HOW_TO_PLAY), href="index.html#guide", target=tab),
    ]
