"""Opening a sheet by its topic. Only the sheet that is asked for is imported."""

from typing import assert_never

from golf.app.kernel.commands import Topic
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session


def open_topic(session: Session, topic: Topic) -> Job:
    screen = session.screen
    match topic:
        case Topic.MENU | Topic.KEYS:
            from golf.app.menu.menu import Keys, Menu  # spares the start

            screen.open(Menu() if topic is Topic.MENU else Keys())
        case Topic.RULES | Topic.SETTINGS:
            from golf.app.menu.settings import RulesSheet, SettingsSheet  # spares the start

            screen.open(RulesSheet() if topic is Topic.RULES else SettingsSheet())
        case Topic.GONE:
            from golf.app.menu.gone import Gone  # spares the start

            screen.open(Gone())
        case Topic.ROUND if session.records.rounds:
            from golf.app.rounds.scorecard import Scorecard  # spares the start

            screen.open(Scorecard())
        case Topic.ROUND | Topic.COURSES | Topic.OPPONENTS:
            from golf.app.rounds.setup import Courses, Opponents  # spares the start

            screen.open(Opponents() if topic is Topic.OPPONENTS else Courses())
        case Topic.TOUR:
            from golf.app.tour.standings import Standings  # spares the start

            screen.open(Standings())
        case Topic.SHARE:
            from golf.app.rivals.sharing import share_table  # spares the start

            share_table(session)
        case Topic.CALENDAR:
            from golf.app.daily.calendar import open_calendar  # spares the start

            return open_calendar(session, session.today, None)
        case Topic.STATISTICS:
            from golf.app.history.statistics import open_statistics  # spares the start

            return open_statistics(session, session.hand.game.rules, None)
        case Topic.CLEAR:
            from golf.app.transfer.clearing import ClearQuestion  # spares the start

            screen.open(ClearQuestion())
        case Topic.UNFINISHED:
            from golf.app.history.unfinished import Unfinished  # spares the start

            screen.open(Unfinished())
        case Topic.HISTORY:
            from golf.app.history.finished import open_history  # spares the start

            return open_history(session)
        case Topic.TRANSFER:
            from golf.app.transfer.exporting import open_transfer  # spares the start

            return open_transfer(session)
        case _:
            assert_never(topic)
    return None
