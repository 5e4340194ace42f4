"""Opening a sheet by its topic. Only the sheet that is asked for is imported."""

from typing import assert_never

from golf.app.commands import Topic
from golf.app.jobs import Job
from golf.app.session import Session


def open_topic(session: Session, topic: Topic) -> Job:
    screen = session.screen
    match topic:
        case Topic.MENU | Topic.KEYS:
            from golf.app.menu.menu import Keys, Menu

            screen.open(Menu() if topic is Topic.MENU else Keys())
        case Topic.RULES | Topic.SETTINGS:
            from golf.app.menu.settings import RulesSheet, SettingsSheet

            screen.open(RulesSheet() if topic is Topic.RULES else SettingsSheet())
        case Topic.GONE:
            from golf.app.table.gone import Gone

            screen.open(Gone())
        case Topic.ROUND | Topic.COURSES:
            from golf.app.rounds.scorecard import Courses, Scorecard

            in_play = topic is Topic.ROUND and session.records.rounds
            screen.open(Scorecard() if in_play else Courses())
        case Topic.SHARE:
            from golf.app.rivals.sharing import Share

            screen.open(Share())
        case Topic.CALENDAR:
            from golf.app.daily.calendar import open_calendar

            return open_calendar(session, session.today, session.next_rules)
        case Topic.STATISTICS:
            from golf.app.records.statistics_sheet import open_statistics

            return open_statistics(session, session.hand.game.rules)
        case Topic.CLEAR:
            from golf.app.records.statistics_sheet import ClearQuestion

            screen.open(ClearQuestion())
        case Topic.UNFINISHED:
            from golf.app.records.history import Unfinished

            screen.open(Unfinished())
        case Topic.HISTORY:
            from golf.app.records.history import open_history

            return open_history(session)
        case Topic.TRANSFER:
            from golf.app.saves.exporting import open_transfer

            return open_transfer(session)
        case _:
            assert_never(topic)
    return None
