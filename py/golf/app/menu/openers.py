"""Commands whose code is imported only when they are first used.

Importing everything at once would more than double the start, and would delay the menu.
"""

from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import open_sheet


def hint(session: Session) -> Job:
    from golf.app.coach import hints

    return hints.hint(session)


def hint_with_odds(session: Session) -> Job:
    from golf.app.coach import hints

    return hints.hint_with_odds(session)


def check(session: Session) -> Job:
    from golf.app.coach import hints

    return hints.check(session)


def review(session: Session) -> Job:
    from golf.app.coach import review

    return review.review(session)


def practise_due(session: Session) -> Job:
    from golf.app.puzzles import practice

    return practice.practise_due(session)


def restore_spare(session: Session) -> None:
    from golf.app.transfer import importing

    importing.restore_spare(session)


@keeps_dialog
def export(session: Session) -> Job:
    from golf.app.transfer import exporting

    return exporting.export(session)


@keeps_dialog
def export_damaged(session: Session) -> Job:
    from golf.app.transfer import exporting

    return exporting.export_damaged(session)


@keeps_dialog
def open_transfer(session: Session) -> None:
    from golf.app.transfer import exporting

    exporting.open_transfer(session)


@keeps_dialog
def open_share(session: Session) -> None:
    from golf.app.friends import share

    share.open_share(session)


@keeps_dialog
def open_puzzles(session: Session) -> None:
    from golf.app.puzzles import sheet

    sheet.open_puzzles(session)


@keeps_dialog
def open_statistics(session: Session) -> None:
    from golf.app.history import statistics

    statistics.open_statistics(session)


@keeps_dialog
def open_rules(session: Session) -> None:
    from golf.app.menu.settings import RulesSheet

    open_sheet(session, RulesSheet())


@keeps_dialog
def open_waste(session: Session) -> None:
    from golf.app.menu.waste import WasteSheet

    open_sheet(session, WasteSheet())
