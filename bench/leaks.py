"""Whether the coach tells simulated players the truth about their habits.

python -m bench.leaks [--players N] [--deals N] [--rules R ...] [--jobs N]

The players are those of learners.py. None of these deals was used to tune anything.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import sqrt
from statistics import fmean

from bench.learners import Learner
from golf.analysis.caddie import play_out
from golf.analysis.decisions import Decision, decisions
from golf.analysis.grading import Turn, grade
from golf.analysis.habits import taught, without
from golf.analysis.leaks import GAMES_NEEDED, leaks
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.cli.batch import cores, in_order
from golf.engine.game import Game
from golf.engine.rules import RULES, Rules

_FIRST_DEAL = 1_000_001
NOTHING, CADDIE = "nothing", "the caddie"


def _decided(play: Callable[[Game], Game], deals: range, rules: Rules) -> list[Decision]:
    starts = [Game(deal, rules) for deal in deals]
    return [*chain(*(finish(decisions(each.position, play(each).moves)) for each in starts))]


def _by_caddie(game: Game) -> Game:
    return game.play(finish(play_out(game.position)))


def told(rules: Rules, lacks: str, number: int) -> str:
    seed = f"{rules.name} {lacks} {number}"
    play = _by_caddie if lacks == CADDIE else Learner(without(taught(rules), lacks), seed).play
    deals = range(_FIRST_DEAL + number * GAMES_NEEDED, _FIRST_DEAL + (number + 1) * GAMES_NEEDED)
    return next(iter(finish(leaks(_decided(play, deals, rules), rules, most=1))), NOTHING)


def _share(cases: Sequence[bool]) -> str:
    share = fmean(cases)
    return f"{share:.0%} ± {100 * sqrt(share * (1 - share) / len(cases)):.0f}"


def report_leaks(rules: Rules, players: int, jobs: int) -> None:
    counts = dict.fromkeys(taught(rules), players) | {NOTHING: 4 * players, CADDIE: players // 2}
    for lacks, count in counts.items():
        with in_order(partial(told, rules, lacks), range(count), jobs) as results:
            right = NOTHING if lacks == CADDIE else lacks
            share = _share([each == right for each in results])
        who = lacks if lacks == CADDIE else f"lacking {lacks}"
        print(f"  {who}: {share} of {count} are told {right}", flush=True)


def _graded(game: Game) -> tuple[Turn, ...]:
    """Grade the game of the hare, which always takes the longest chain."""
    moves = finish(LADDER["hare"].play_out(game.position))
    return finish(grade(game.position, moves)).turns


def report_blame(rules: Rules, deals: range, jobs: int) -> None:
    with in_order(_graded, [Game(deal, rules) for deal in deals], jobs) as results:
        games = list(results)
    lost = [sum(turn.lost for turn in turns) for turns in games]
    named = [sum(turn.lost for turn in turns if turn.habit) for turns in games]
    share = sum(named) / sum(lost)
    error = sqrt(sum((a - share * b) ** 2 for a, b in zip(named, lost, strict=True))) / sum(lost)
    slips = [turn.habit is not None for turn in chain(*games) if turn.slip]
    print(
        f"{rules.name}: a habit explains {share:.0%} ± {100 * error:.0f} of the longest chain's "
        f"lost strokes, and {_share(slips)} of its {len(slips)} slips",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.leaks", description=__doc__)
    parser.add_argument("--players", type=int, default=10)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    for rules in map(RULES.__getitem__, options.rules):
        report_blame(rules, range(_FIRST_DEAL, _FIRST_DEAL + options.deals), options.jobs)
        report_leaks(rules, options.players, options.jobs)


if __name__ == "__main__":
    main()
