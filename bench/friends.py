"""How long a daily's link is, and what friends cost in this Python.

python -m bench.friends
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from time import perf_counter
from timeit import repeat

from golf.app.friends.packing import Entrant, Header, pack_leaderboard
from golf.app.kernel.commands import Command
from golf.app.model.contest import Contest
from golf.app.model.leaderboard import Finish
from golf.app.view.snapshot import snapshot
from golf.engine.game import Game
from golf.engine.rules import EASY
from golf.web.picture import picture
from tests.actions import Do, Open
from tests.support import ADDRESS, WIN, Player, best_moves

_NAMES = ("Grandma", "Bob", "Christopher", "Zoë", "Ann", "Maximilian", "Priya")
_GAMES = 30


def after_a_chat(days: int, friends: int = len(_NAMES)) -> tuple[Player, str]:
    """Everyone wins every daily, which makes the longest links. Also gives the last link."""
    player, link = Player("deal=3").named("Tom"), ""
    for _ in range(days):
        player.clock.wait(days=1)
        day, game = player.do(Do.TODAY).session.date_now(), Game(player.game.deal, EASY)
        stars = {day - timedelta(n): 3 for n in range(1, 14)}
        won = Finish((best_moves(game),))
        entrants = [Entrant(name, won, stars) for name in _NAMES[:friends]]
        header = Header(day, 2**23, "The Smiths", 1)
        letters = pack_leaderboard(Contest(EASY, game.deal), header, entrants)
        link = f"?deal={game.deal}&rules=easy#b{letters}"
        player.open(link).play_carelessly()
    return player, link


def move_time(player: Player) -> float:
    """Time all that Python does for a move before the player can make the next, in ms."""
    player.open("deal=2").do(Do.RESET)
    start = perf_counter()
    for move in WIN[:-1]:
        player.start(Do.MOVE(move))
        picture(player.session, player.scene)
        snapshot(player.records, player.session.today)
    return 1000 * (perf_counter() - start) / len(WIN[:-1])


def opening_times(player: Player, link: str) -> dict[str, float]:
    def sheet(command: Command) -> object:
        return player.do(command).sees, player.do(Do.CLOSE)

    actions: dict[str, Callable[[], object]] = {
        "the page": lambda: player.open().scene,
        "a link": lambda: player.open(link).scene,
        "the week": lambda: sheet(player.scene.commands["heading"]),
        "Share": partial(sheet, Open.SHARE),
        "the menu": partial(sheet, Open.MENU),
        "History": partial(sheet, Open.HISTORY),
    }
    return {name: 1000 * min(repeat(action, number=1)) for name, action in actions.items()}


def main() -> None:
    for people in (4, 8):
        link = after_a_chat(14, people - 1)[0].shared_text().rpartition(ADDRESS)[2]
        print(f"A link of {people} people adds {len(link)} characters to the address.")
    short, long = after_a_chat(7), after_a_chat(250)
    print("Eight people after 7 days, and after 250:")
    before, after = opening_times(*short), opening_times(*long)
    for name, time in before.items():
        print(f"  {name}: {time:.1f} and {after[name]:.1f} ms: {after[name] / time:.1f}")
    fresh, veteran = Player("deal=3"), long[0]
    pairs = [(move_time(fresh), move_time(veteran)) for _ in range(_GAMES)]
    alone, together = map(min, zip(*pairs, strict=True))
    print(f"A move takes {alone:.3f} ms with a fresh save, and {together / alone:.2f} times that.")


if __name__ == "__main__":
    main()
