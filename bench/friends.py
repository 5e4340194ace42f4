"""How long a daily's link is, and what ten times the friends and the days cost in this Python.

python -m bench.friends
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from timeit import repeat

from golf.app.friends.packing import Entrant, Header, pack_leaderboard
from golf.app.kernel.commands import Command
from golf.app.kernel.mode import mode_of
from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish
from golf.app.model.people import Person, day_key
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.actions import Do, Open
from tests.support import ADDRESS, Player, best_moves

_NAMES = ("Grandma", "Bob", "Christopher", "Zoë", "Ann", "Maximilian", "Priya", "Tom")


def after_a_chat(friends: int, days: int) -> tuple[Player, str]:
    """Everyone wins every daily, which makes the longest links. Also gives the last link."""
    player, link = Player().choose("deals", "any").named("Me"), ""
    for _ in range(days):
        player.clock.wait(days=1)
        day, game = player.do(Do.TODAY).session.date_now(), Game(player.game.deal, EASY)
        week = {day_key(day - timedelta(n), EASY): 4 for n in range(1, 8)}
        won = Finish((best_moves(game),), minute=player.clock.now() // 60)
        entrants = [
            Entrant(2**23 + n, Person(1, _NAMES[n % len(_NAMES)], week), won)
            for n in range(friends)
        ]
        board = pack_leaderboard(Contest(EASY, game.deal), Header(day, 2**23 - 1), entrants)
        link = f"?deal={game.deal}&rules=easy#b{board}"
        player.open(link).play_carelessly()
    return player, link


def times(player: Player, link: str) -> dict[str, float]:
    def sheet(command: Command) -> object:
        return player.do(command).sees, player.do(Do.CLOSE)

    contest = mode_of(player.records).contest()
    actions: dict[str, Callable[[], object]] = {
        "the page": lambda: player.open().scene,
        "a link": lambda: player.open(link).scene,
        "Friends": partial(sheet, Open.FRIENDS(contest)),
        "Share": partial(sheet, Open.SHARE),
        "the menu": partial(sheet, Open.MENU),
        "History": partial(sheet, Open.HISTORY),
        "Statistics": partial(sheet, Open.STATISTICS),
    }
    return {name: 1000 * min(repeat(action, number=1)) for name, action in actions.items()}


def main() -> None:
    for people in (3, 8):
        player = after_a_chat(people - 1, 8)[0]
        link = player.shared_text().rpartition(ADDRESS)[2]
        print(f"A link of {people} people adds {len(link)} characters to the address.")
    usual, large = times(*after_a_chat(3, 28)), times(*after_a_chat(29, 280))
    print("3 friends for 28 days, and 29 for 280:")
    for name, time in usual.items():
        print(f"  {name}: {time:.1f} and {large[name]:.1f} ms: {large[name] / time:.1f}")


if __name__ == "__main__":
    main()
