"""The habits player compiled from C. tests/analysis/test_habits.py holds it to the real one."""

from collections.abc import Sequence
from ctypes import c_int32, c_uint8
from struct import pack

from bench.fast.compiler import compiled
from golf.analysis.habits import MEASURES, RANKS, RUN_SEEN, Weights, hosts
from golf.engine.rules import Rules


def fitting(rules: Rules) -> list[int]:
    """The ranks that go on each rank, as bits, indexed by the rank."""
    return [0, *(sum(1 << fit for fit in rules.ranks_on(rank)) for rank in RANKS)]


def scores(deals: Sequence[int], rules: Rules, weights: Weights, wobble: float = 0) -> list[int]:
    """The strokes on each deal of a player who keeps these habits.

    With a `wobble`, it misjudges each stop by up to so many points, the same way on every run.
    """
    near = [hosts(rank, rules)[end] for rank in RANKS for end in (0, -1)]
    numbers = [*fitting(rules), 0, 0, *near, RUN_SEEN]
    kept = [weights.get(habit, 0) for habit in MEASURES] + [wobble]
    player = pack(f"{len(kept)}d{len(numbers)}i", *kept, *numbers)
    strokes = (c_uint8 * len(deals))()
    compiled("habits.c").play(player, (c_int32 * len(deals))(*deals), len(deals), strokes)
    return list(strokes)
