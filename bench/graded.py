"""Checks the deals of the Tour and the dailies with simulated players who didn't choose them.

python -m bench.graded [--tries N] [--rules R ...] [--jobs N]

The player who sees two cards ahead settles ties by chance, and has N tries at each deal. The
opponents always play a deal the same way, so they have one.
"""

import argparse
from calendar import day_name
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations, groupby
from statistics import fmean

from bench.grader.search import GENTLEST
from bench.grader.trial import ends_showing, shape_of
from bench.players import casual, habits
from bench.players.casual import ANY_CARD, ONE_THAT_FOLLOWS
from bench.players.dice import Dice, seeded
from bench.players.table import Result, links_for, shuffled
from golf.analysis.graded import COURSES, course_deals, weekday_deals
from golf.analysis.opponents import LADDER
from golf.analysis.plays import chains
from golf.analysis.solver import solve
from golf.analysis.work import finish
from golf.cli.batch import cores, in_order
from golf.engine.deals import deal
from golf.engine.position import DRAW, Position, stars
from golf.engine.rules import RULES, Rules

WIN_STARS = 2
"""A game has at least this many stars if it was won, and fewer if it wasn't."""
_CASUAL = {"any card": ANY_CARD, "two ahead": ONE_THAT_FOLLOWS}
_DAILY_PLAYERS = "any card", "tortoise", "two ahead", "frog", "hare", "habits"

Row = dict[str, str]


def stars_at(end: Position) -> int:
    return stars(end.cards_left, end.spare)


def best_stars(rules: Rules, number: int) -> int:
    """Give the stars of the solver's game, which wins as early as the deal can be won."""
    start = deal(number, rules)
    return stars_at(start.after(finish(solve(start)).moves))


def opponents_moves(opponent: str, rules: Rules, number: int) -> str:
    return finish(LADDER[opponent].play_out(deal(number, rules)))


def opponents_stars(opponent: str, rules: Rules, number: int) -> int:
    player = LADDER[opponent]
    if player.habits and player.thinks_within < 0:
        # The compiled player makes the same moves, much more quickly.
        cards, keeper = shuffled(number, links_for(rules)), habits.keeping(player.weights(rules))
        return _stars_of(habits.play(cards, keeper, seeded(0)))
    return stars_at(deal(number, rules).after(opponents_moves(opponent, rules, number)))


def casual_stars(sees: int, rules: Rules, number: int, dice: Dice) -> int:
    return _stars_of(casual.play(shuffled(number, links_for(rules)), sees, dice))


def _stars_of(result: Result) -> int:
    return stars(result.strokes, spare=max(-result.score, 0))


def some_longest_chains_win(start: Position) -> bool:
    """Say whether always taking a longest chain could win, with every tie settled by hindsight."""
    positions = [start]
    while True:
        ends = {end.columns: end for at in positions for end in _after_longest_chains(at)}.values()
        if any(not end.cards_left for end in ends):
            return True
        positions = [end.play(DRAW) for end in ends if end.stock]
        if not positions:
            return False


def _after_longest_chains(position: Position) -> list[Position]:
    options = [chain.picks for chain in chains(position)]
    most = max(map(len, options))
    return [position.after(picks) for picks in options if len(picks) == most]


def deepest_dig(moves: str) -> int:
    """Count the most picks that were made from one column with no other move between them."""
    return max((len(list(same)) for move, same in groupby(moves) if move != DRAW), default=0)


class Check:
    """The tables for one rule set."""

    def __init__(self, rules: Rules, tries: int, jobs: int) -> None:
        self.rules, self.tries, self.jobs = rules, tries, jobs
        self.dice = seeded(0)
        self.courses = [course_deals(number + 1, rules) for number in range(len(COURSES))]
        self.weekdays = [weekday_deals(weekday, rules) for weekday in range(7)]

    def report(self) -> None:
        name = self.rules.name
        _print_table(f"{name}: deals won on each course", self.course_wins())
        _print_table(f"{name}: the courses' characters", self.characters())
        dailies = {
            player: [self.stars(player, deals) for deals in self.weekdays]
            for player in _DAILY_PLAYERS
        }
        _print_table(f"{name}: dailies won", _daily_wins(dailies))
        _print_table(f"{name}: whose week has more stars", _weeks_in_order(dailies))
        every = [number for deals in (*self.courses, *self.weekdays) for number in deals]
        three = self._each(partial(best_stars, self.rules), every).count(3)
        print(f"The solver earns three stars on {three:,} of {len(every):,} deals.\n", flush=True)

    def stars(self, player: str, deals: Sequence[int]) -> list[int]:
        """Give a player's stars on each deal in turn, and so again for each further try."""
        if player in _CASUAL:
            play = partial(casual_stars, _CASUAL[player], self.rules, dice=self.dice)
            return [play(number) for _ in range(self.tries) for number in deals]
        return self._each(partial(opponents_stars, player, self.rules), deals) * self.tries

    def course_wins(self) -> list[Row]:
        lists = [(f"1, first {GENTLEST}", COURSES[0], self.courses[0][:GENTLEST])]
        lists += [(str(at + 1), course, self.courses[at]) for at, course in enumerate(COURSES)]
        rows = []
        for label, course, deals in lists:
            players = dict.fromkeys((*_CASUAL, "frog", "hare", course.opponent))
            won = {player: _won(self.stars(player, deals)) for player in players}
            lucky = fmean(some_longest_chains_win(deal(number, self.rules)) for number in deals)
            rows.append(
                {"course": label}
                | {player: won[player] for player in (*_CASUAL, "frog", "hare")}
                | {"luckiest longest": f"{lucky:.0%}", "its opponent": won[course.opponent]}
            )
        return rows

    def characters(self) -> list[Row]:
        return [
            {"course": str(number)} | self._character(deals)
            for number, deals in enumerate(self.courses, 1)
        ]

    def _character(self, deals: Sequence[int]) -> Row:
        """Describe the games of the player who sees two ahead. The digging is the frog's."""
        cards = [shuffled(number, links_for(self.rules)) for number in deals]
        shapes = [shape_of(each, ONE_THAT_FOLLOWS, self.tries, self.dice) for each in cards]
        digs = (deepest_dig(opponents_moves("frog", self.rules, number)) for number in deals)
        return {
            "opening chain": f"{fmean(shape.opening_chain for shape in shapes):.1f}",
            "blank draws": f"{fmean(shape.blank_draws for shape in shapes):.0%}",
            "longest chain": f"{fmean(shape.longest_chain for shape in shapes):.1f}",
            "digs four": f"{fmean(dig >= 4 for dig in digs):.0%}",
            "ends showing": f"{fmean(map(ends_showing, cards)):.1f}",
            "close finishes": f"{fmean(shape.close_finishes for shape in shapes):.0%}",
            "left at halfway": f"{fmean(shape.left_at_halfway for shape in shapes):.1f}",
        }

    def _each(self, function: Callable[[int], int], deals: Iterable[int]) -> list[int]:
        with in_order(function, deals, self.jobs) as results:
            return list(results)


def _won(games: Iterable[int]) -> str:
    return f"{fmean(earned >= WIN_STARS for earned in games):.0%}"


def _daily_wins(dailies: dict[str, list[list[int]]]) -> list[Row]:
    rows = [
        {"day": day} | {player: _won(days[weekday]) for player, days in dailies.items()}
        for weekday, day in enumerate(day_name)
    ]
    overall = {
        player: _won(earned for games in days for earned in games)
        for player, days in dailies.items()
    }
    return [*rows, {"day": "All"} | overall]


def _weeks_in_order(dailies: dict[str, list[list[int]]]) -> list[Row]:
    """Compare each pair of players. A week is the deals that have the same place in their lists."""
    weeks = {
        player: [sum(week) for week in zip(*dailies[player], strict=True)]
        for player in ("any card", "two ahead", "hare", "habits")
    }
    rows = []
    for weaker, stronger in combinations(weeks, 2):
        leads = [high - low for low, high in zip(weeks[weaker], weeks[stronger], strict=True)]
        rows.append(
            {
                "weaker": weaker,
                "stronger": stronger,
                "stronger ahead": f"{fmean(lead > 0 for lead in leads):.1%}",
                "level": f"{fmean(lead == 0 for lead in leads):.1%}",
                "mean lead": f"{fmean(leads):.1f}",
            }
        )
    return rows


def _print_table(title: str, rows: list[Row]) -> None:
    print(title)
    for row in ({heading: heading for heading in rows[0]}, *rows):
        print("  ".join(cell.rjust(max(len(heading), 11)) for heading, cell in row.items()))
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.graded", description=__doc__)
    parser.add_argument("--tries", type=int, default=50)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for name in options.rules:
        Check(RULES[name], options.tries, options.jobs).report()


if __name__ == "__main__":
    main()
