"""The menu, and the list of keys."""

from golf.app import phrases as say
from golf.app.history.unfinished import unfinished_items
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Do, Open, ResumeRound, Topic
from golf.app.kernel.keys import KEYS
from golf.app.kernel.markup import Markup, button, captioned, icon, item, joined, tag
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.drills import A_DAY
from golf.app.model.records import Records
from golf.app.rounds.scorecard import latest_round
from golf.app.tour.standings import standing

_UNFINISHED_SHOWN = 2


class Menu(Sheet):
    title = say.NAME

    def body(self, session: Session) -> Markup:
        waiting = unfinished_items(session.records)
        if len(waiting) > _UNFINISHED_SHOWN:
            more = item(say.ALL_UNFINISHED(len(waiting)), "", Open(Topic.UNFINISHED))
            waiting[_UNFINISHED_SHOWN:] = [more]
        return joined(
            tag("div.ways", _ways_to_play(session)),
            None if session.screen.shown.study else _group(say.THIS_GAME, _this_game(session)),
            _group(say.UNFINISHED, waiting) if waiting else None,
            _group(say.MORE, _more(session)),
            tag("p.note.when-offline", say.READY_OFFLINE),
        )


class Keys(Sheet):
    title = say.KEYBOARD

    def body(self, session: Session) -> Markup:
        letters = {key.upper(): found.meaning for key, found in KEYS.items()}
        listed = {"1–7": say.KEY_PICK} | letters | dict(say.OTHER_KEYS)
        rows = (tag("div", tag("dt", tag("kbd", key)), tag("dd", to)) for key, to in listed.items())
        return joined(tag("dl.keys", rows), button("button", say.KEYS_ON_OFF, Open(Topic.SETTINGS)))


def _ways_to_play(session: Session) -> list[Markup]:
    """One stands out: today's deal, then the Tour, and when both are done a single deal."""
    records = session.records
    daily_waits, tour_waits = not records.dailies.has(session.today), bool(records.tour.next)
    daily = say.DAILY_WAITING if daily_waits else say.DAILY_DONE
    rules = say.RULES_ARE.format(rules=wording.rules_name(session.next_rules))
    return [
        _way("daily", say.DAILY_DEAL, daily, Open(Topic.CALENDAR), main=daily_waits),
        _way(
            "cup",
            say.TOUR,
            standing(records.tour),
            Open(Topic.TOUR),
            main=tour_waits and not daily_waits,
        ),
        _way("flag", say.ROUNDS, *_rounds(records), main=False),
        _way(
            "cards", say.SINGLE_DEAL, rules, Open(Topic.RULES), main=not (daily_waits or tour_waits)
        ),
    ]


def _way(picture: str, title: str, state: str, command: Command, *, main: bool) -> Markup:
    return button(
        "way.primary" if main else "way", (icon(picture), captioned(title, state)), command
    )


def _rounds(records: Records) -> tuple[str, Command]:
    """A match of the Tour is not one of them."""
    latest = latest_round(records)
    rounds = [each for each in (latest, *records.rounds) if each and not each.stage]
    played = next((each for each in rounds if each is latest or not each.complete), None)
    if played is None:
        return say.THREE_OR_NINE, Open(Topic.COURSES)
    state = (
        say.THREE_OR_NINE if played.complete else say.ON_HOLE.format(hole=len(played.scores) + 1)
    )
    return state, Open(Topic.ROUND) if played is latest else ResumeRound(played.path)


def _this_game(session: Session) -> list[Markup]:
    hand = session.hand
    items = [
        item(say.REVIEW, "", Do.REVIEW) if hand.over else item(say.CAN_I_WIN, say.PEEKS, Do.CHECK)
    ]
    if hand.game.moves and hand.game.position.cards_left and not hand.no_undo:
        items.append(item(say.TAKE_ME_BACK, say.PEEKS_BACK, Do.TAKE_BACK))
    return [*items, item(say.SHARE, "", Open(Topic.SHARE))]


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
        item(say.SETTINGS, "", Open(Topic.SETTINGS)),
        item(say.STATISTICS_AND_HISTORY, "", Open(Topic.STATISTICS)),
        item(say.PRACTICE, practice, Do.PRACTISE),
        item(say.TRANSFER, copy, Open(Topic.TRANSFER)),
        tag("a.item.on-index", captioned(say.HOW_TO_PLAY), href="#guide"),
        tag("a.item.off-index", captioned(say.HOW_TO_PLAY), href="index.html#guide", target=tab),
        button("item.with-keyboard", captioned(say.KEYBOARD), Open(Topic.KEYS)),
    ]


def _group(title: str, items: list[Markup]) -> Markup:
    return joined(tag("h3", title), tag("div.items", items))
