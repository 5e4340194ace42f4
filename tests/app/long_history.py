"""A save with years of games in it."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from golf.app.daily.state import Daily
from golf.app.model.kinds import Kind
from golf.app.model.result import Result
from golf.app.model.round import Round, Score
from golf.app.records.lines import base36
from golf.engine.deals import LAST_DEAL
from golf.engine.rules import EASY
from tests.support import WIN


def years_of_play(games):
    """A log with the clock on, a daily in every ten games, and a round in every fifty."""
    dice, log, stamp = Random(1), [], 1_600_000_000

    def head():
        return base36(dice.randrange(36**4, 36**5)), stamp + 600 * len(log), EASY

    for number in range(games):
        strokes = dice.choice([0, 0, 0, 1, 2, 3, 5, 8, 12])
        log.append(
            Result(
                *head(),
                dice.randint(1, LAST_DEAL),
                strokes,
                chain=dice.randint(5, 14),
                kind=Kind.WINNABLE,
                lost=dice.randrange(60) / 10,
                spare=None if strokes else dice.randrange(4),
                seconds=dice.randint(60, 300),
                played_for=None
                if number % 10
                else Daily(date(2020, 1, 1) + timedelta(number // 10)),
                moves=WIN,
            )
        )
        if number % 50 == 25:
            scores = (Score(3, WIN),) * 9
            log.append(Round(*head(), dice.randint(1, 999_999), (2,) * 9, scores))
    return log


def with_log(player, log):
    player.session.save.store.add(replace(player.records, stamp=log[-1].stamp), log)
    return player.open()
