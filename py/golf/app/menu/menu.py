"""The menu, and the list of keys."""

from collections.abc import Iterator

from golf.app import phrases as say
from golf.app.history.unfinished import unfinished_items
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.keys import letter_keys
from golf.app.kernel.markup import Markup, button, captioned, icon, item, joined, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.drills import A_DAY
from golf.app.ways import WAYS

_UNFINISHED_SHOWN = 2


class Menu(Sheet):
    def content(self, session: Session) -> Content:
        waiting = unfinished_items(session.records)
        if len(waiting) > _UNFINISHED_SHOWN:
            more = item(say.ALL_UNFINISHED(len(waiting)), "", Open.UNFINISHED)
            waiting[_UNFINISHED_SHOWN:] = [more]
        return titled(
            say.NAME,
            tag("div.ways", _doors(session)),
            None if session.screen.shown.study else _group(say.THIS_GAME, _this_game(session)),
            _group(say.UNFINISHED, waiting) if waiting else None,
            _group(say.MORE, _more(session)),
            tag("p.note.when-offline", say.READY_OFFLINE),
        )


class Keys(Sheet):
    def content(self, session: Session) -> Content:
        letters = {key.upper(): found.meaning for key, found in letter_keys().items()}
        listed = {"1–7": say.KEY_PICK} | letters | dict(say.OTHER_KEYS)
        rows = (tag("div", tag("dt", tag("kbd", key)), tag("dd", to)) for key, to in listed.items())
        return titled(
            say.KEYBOARD, tag("dl.keys", rows), button("button", say.KEYS_ON_OFF, Open.SETTINGS)
        )


def _doors(session: Session) -> Iterator[Markup]:
    doors = [door for each in reversed(WAYS) if (door := each.way.door(session))]
    main = next(door for door in doors if door.inviting)
    for door in doors:
        face = icon(door.icon), captioned(door.title, door.state)
        yield button("way.primary" if door is main else "way", face, door.command)


def _this_game(session: Session) -> list[Markup]:
    hand = session.hand
    items = [
        item(say.REVIEW, "", Do.REVIEW) if hand.over else item(say.CAN_I_WIN, say.PEEKS, Do.CHECK)
    ]
    if hand.game.moves and hand.game.position.cards_left and not hand.no_undo:
        items.append(item(say.TAKE_ME_BACK, say.PEEKS_BACK, Do.TAKE_BACK))
    return [*items, item(say.SHARE, "", Open.SHARE)]


def _more(session: Session) -> list[Markup]:
    copy = ""
    if session.keeper.store.page_count or session.records.unfiled:
        copied = session.records.copied
        copy = say.NO_COPY
        if copied:
            copy = say.LAST_COPY.format(date=wording.full_date(copied))
    to_practise = A_DAY - session.records.drills.done_on(session.today)
    practice = say.TO_PRACTISE.format(n=to_practise) if to_practise > 0 else say.PRACTICE_DONE
    tab = "_blank" if session.site.framed else None
    return [
        item(say.SETTINGS, "", Open.SETTINGS),
        item(say.STATISTICS_AND_HISTORY, "", Open.STATISTICS),
        item(say.PRACTICE, practice, Do.PRACTISE),
        item(say.TRANSFER, copy, Open.TRANSFER),
        tag("a.item.on-index", captioned(say.HOW_TO_PLAY), href="#guide"),
        tag("a.item.off-index", captioned(say.HOW_TO_PLAY), href="index.html#guide", target=tab),
        button("item.with-keyboard", captioned(say.KEYBOARD), Open.KEYS),
    ]


def _group(title: str, items: list[Markup]) -> Markup:
    return joined(tag("h3", title), tag("div.items", items))
