"""The best news that an ending has."""

from itertools import takewhile

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.kernel.mode import mode_of
from golf.app.model.hand import GoodNews
from golf.app.model.log import Log, games
from golf.app.records.records import Records

_GAMES_FIRST = 3
"""Until this many games are logged nearly everything is a best, so none is named."""


def good_news(records: Records, log: Log) -> Work[tuple[GoodNews, int]]:
    ours, all_games = records.table.result(0), games(log)
    if not all_games or (all_games[-1].id, all_games[-1].score) != (ours.id, ours.score):
        # Statistics counts a better ending of this game, or has counted other games since.
        return GoodNews.NOTHING, 0
    yield
    before = all_games[:-1]
    is_seasoned = len(before) >= _GAMES_FIRST
    found = [(GoodNews.NOTHING, 0)]
    if ours.won and not any(game.won for game in before):
        found.append((GoodNews.FIRST_WIN, 0))
    if is_seasoned and all(ours.chain > game.chain for game in before):
        found.append((GoodNews.CHAIN, ours.chain))
    if is_seasoned and ours.spare and ours.spare > max(game.spare or 0 for game in before) > 0:
        found.append((GoodNews.SPARE, ours.spare))
    if ours.won and (streak := list(takewhile(lambda game: game.won, reversed(before)))):
        found.append((GoodNews.STREAK, len(streak) + 1))
    if of_its_mode := (yield from mode_of(records).good_news(log)):
        found.append(of_its_mode)
    return min(found, key=lambda news: list(GoodNews).index(news[0]))


def news_in_words(news: GoodNews, number: int) -> str:
    match news:
        case GoodNews.FIRST_WIN:
            return say.FIRST_WIN
        case GoodNews.ROUND:
            return say.BEST_ROUND_YET
        case GoodNews.CHAIN:
            return say.BEST_CHAIN.format(n=number)
        case GoodNews.SPARE:
            return say.BEST_SPARE
        case GoodNews.STREAK:
            return say.WINS_IN_A_ROW(number)
    return ""
