"""What the page should show, as plain data for js/board/ to paint."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.markup import closed_up
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import Effects, Message
from golf.app.kernel.session import Session
from golf.app.view.scene import line_under_cards
from golf.engine.position import stars

Node = dict[str, str | int | None]
"""Attributes, and `text`. True is an empty attribute; False or None is none."""
Picture = dict[str, Node]
"""By the id of each node."""


def picture(session: Session, scene: Scene) -> Picture:
    shown, records, hand = session.screen.shown, session.records, session.hand
    playing, jobs = scene.view is View.PLAY, session.jobs
    daily_done = records.dailies.has(session.today)
    seconds = session.stopwatch.credited(hand).seconds
    # A game that was begun without the clock has no time to show.
    shows_time = playing and records.settings.timer and (seconds or not hand.moved)
    return {
        "root": {"data-covered": shown.sheet is not None, **records.settings.attributes},
        "table": {
            "data-stars": _stars(scene) if playing else None,
            "data-view": scene.view.value,
            "data-panel": bool(scene.panel) and ("ending" if playing else scene.view.value),
            "data-slipped": scene.plan_slipped,
            "data-course-won": scene.has_trophy,
            "data-against": scene.against,
            "data-caddie": scene.caddie,
        },
        "title": {"text": scene.title},
        "subtitle": {"text": scene.subtitle},
        "friends": {"text": scene.friends},
        "sound-switch": {"aria-pressed": str(records.settings.sound).lower()},
        "time": {"text": wording.time(seconds) if shows_time else ""},
        "daily": {
            "data-done": daily_done,
            "aria-label": say.DAILY_SIGN_DONE if daily_done else say.DAILY_SIGN_WAITING,
        },
        "full-screen": {"href": "fullscreen.html" + (scene.link or scene.address)},
        "undo": {"aria-disabled": not scene.can_undo and "true"},
        "redo": {"aria-disabled": not scene.can_redo and "true"},
        "previous-slip": {"aria-disabled": not scene.slip_before and "true"},
        "next-slip": {"aria-disabled": not scene.slip_after and "true"},
        "run": {"data-running": scene.auto_step is not None},
        "line": {"data-thinking": jobs.awaited},
        "alert": {"hidden": not shown.alert.text},
        "sheet-message": {"text": shown.message.text if shown.sheet else ""},
        **_message("message", line_under_cards(session, scene)),
        **_message("alert", shown.alert),
        **(_own_tab(session, scene) if session.site.framed or session.save.failing else {}),
    }


def _own_tab(session: Session, scene: Scene) -> Picture:
    from golf.app.transfer.carrying import own_tab_link  # spares the start

    return {"own-tab": {"href": "index.html" + (scene.link or own_tab_link(session))}}


def board(scene: Scene, effects: Effects) -> dict[str, object]:
    """As js/board/board.js describes it."""
    return {
        "deal": scene.game.deal,
        "rules": scene.game.rules.name,
        "moves": scene.game.moves,
        "atOnce": scene.at_once,
        "isSaved": scene.view is View.PLAY,
        "marksPlayable": scene.marks_playable,
        "plan": scene.plan,
        "evidence": list(map(str, scene.evidence)),
        "hinted": scene.hinted,
        "cue": effects.cue,
        "refused": effects.refused,
        "place": scene.place._asdict() if scene.place else None,
        "rivals": [rival._asdict() for rival in scene.rivals],
    }


def _stars(scene: Scene) -> int | None:
    position = scene.game.position
    return None if position.legal_moves else stars(position.cards_left, position.spare)


def _message(key: str, message: Message) -> Picture:
    return {
        f"{key}-text": {"text": closed_up(message.text)},
        f"{key}-button": {"text": message.label, "hidden": not message.label},
    }
