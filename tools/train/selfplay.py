"""Plays games with the network as it stands, and sums the slope of its errors."""

from typing import NamedTuple

from golf.analysis.features import (
    ALWAYS,
    KINDS,
    LUCK_SCALE,
    MIDDLE,
    TROUBLE_SCALE,
    column_features,
    stock_kind,
    tableau_kind,
)
from golf.engine.cards import ACE, KING
from golf.engine.position import COLUMNS, ROWS, STOCK, TABLEAU
from tools.train.compiled import Array, compiled, inner_loop, np
from tools.train.strips import LANES, add_feature, add_slope
from tools.train.table import (
    LUCK,
    SIZE,
    SLOTS,
    STOCK_COUNTS,
    TABLEAU_COUNTS,
    TROUBLE,
    Table,
    best_chain,
    judge,
    outputs,
    take,
)

EXPLORATION = 0.1
"""Noise, in strokes, on the choice of a chain, so that near misses are learned too."""
LAMBDA = 0.5
"""How much of an error goes back to the turn before. 0.2 did as well in a short run."""
MIX = 10.0
"""How much an error in the chance of winning counts, beside one in the strokes. 3 did worse."""


class History(NamedTuple):
    """A game's positions just before each draw."""

    units: Array
    levels: Array
    errors: Array
    """The chance of winning and the strokes after the draw, less those before it."""


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def play(
    decks: Array, table: Table, strips: Array, slopes: Array, blend_slopes: Array
) -> tuple[int, int]:
    """Add these games' slopes to the two arrays, and return their wins and strokes."""
    history = History(
        np.zeros((STOCK + 1, LANES), np.int16),
        np.zeros((STOCK + 1, SLOTS), np.int64),
        np.zeros((STOCK + 1, 2)),
    )
    pulls = np.zeros((STOCK + 1, LANES), np.float32)
    wins = strokes = 0
    for deck in decks:
        _lay_out(deck, table, strips)
        draws, left = _play_out(deck, table, history)
        _sum_pulls(history, draws, table.blends, pulls, blend_slopes)
        _add_slopes(slopes, pulls, history.levels[:draws], table.ranks, table.links)
        wins += left == 0
        strokes += left
    return wins, strokes


@inner_loop
def _count_feature(slot: int, level: int, links: Array) -> tuple[int, int]:
    """The one feature of a slot that is not a column."""
    if slot == SIZE:
        return KINDS + level, MIDDLE
    if slot > STOCK_COUNTS:
        return stock_kind(slot - STOCK_COUNTS, level, links), slot - STOCK_COUNTS
    return tableau_kind(level), slot - TABLEAU_COUNTS


@compiled
def _lay_out(deck: Array, table: Table, strips: Array) -> None:
    """Deal, and put the hidden units in `units[0]`."""
    links, ranks, levels, steps = table[:4]
    levels[:] = 0
    for at in range(TABLEAU):
        ranks[at // ROWS, at % ROWS] = deck[at]
        levels[at // ROWS] += 1
        levels[TABLEAU_COUNTS + deck[at]] += 1
    for rank in deck[TABLEAU + 1 :]:
        levels[STOCK_COUNTS + rank] += 1
        levels[SIZE] += 1
    total = table.units[0]
    total[:] = 0
    add_feature(total, strips, ALWAYS, MIDDLE)
    for slot in range(SLOTS):
        for level in range(1, levels[slot] + 1):
            part = steps[slot, level]
            part[:] = 0
            if slot < COLUMNS:
                for kind, rank in column_features(ranks[slot, :level], links):
                    add_feature(part, strips, kind, rank)
            else:
                kind, rank = _count_feature(slot, level, links)
                add_feature(part, strips, kind, rank)
        _to_steps(steps[slot], levels[slot], total)


@inner_loop
def _to_steps(parts: Array, top: int, total: Array) -> None:
    """Add a slot's part to the total, and turn the part at each level into the step up to it."""
    part = parts[top]
    for lane in range(LANES):
        total[lane] += part[lane]
    for level in range(top, 1, -1):
        upper, lower = parts[level], parts[level - 1]
        for lane in range(LANES):
            upper[lane] -= lower[lane]


@inner_loop
def _play_out(deck: Array, table: Table, history: History) -> tuple[int, int]:
    """Play the game into the history, and return its draws and the cards left."""
    _, ranks, levels, steps, units, _, _, chosen, _ = table
    left, draws = TABLEAU, 0
    while True:
        best_chain(table, deck[TABLEAU + draws], EXPLORATION)
        picks = 0
        for column in range(COLUMNS):
            while levels[column] > chosen[column]:
                count = TABLEAU_COUNTS + ranks[column, levels[column] - 1]
                take(units[picks + 1], units[picks], steps, levels, column, count)
                picks += 1
        left -= picks
        if not left or not levels[SIZE]:
            return draws, left
        stop, reached = history.units[draws], units[picks]
        for lane in range(LANES):
            stop[lane] = reached[lane]
        for slot in range(SLOTS):
            history.levels[draws, slot] = levels[slot]
        history.errors[draws, 0], history.errors[draws, 1] = _errors(table, stop)
        draws += 1
        take(units[0], stop, steps, levels, STOCK_COUNTS + deck[TABLEAU + draws], SIZE)


@inner_loop
def _errors(table: Table, stop: Array) -> tuple[float, float]:
    """The outlook after the next draw, less the outlook now.

    Averaging over every card that may come takes the luck out of the target.
    """
    levels = table.levels
    win, strokes = judge(stop, table.blends[levels[SIZE]])
    win_error, stroke_error = -win, -strokes
    for rank in range(ACE, KING + 1):
        if levels[STOCK_COUNTS + rank]:
            chance = levels[STOCK_COUNTS + rank] / levels[SIZE]
            take(table.units[0], stop, table.steps, levels, STOCK_COUNTS + rank, SIZE)
            win, strokes = best_chain(table, rank, 0.0)
            levels[STOCK_COUNTS + rank] += 1
            levels[SIZE] += 1
            win_error += chance * win
            stroke_error += chance * strokes
    return win_error, stroke_error


@inner_loop
def _sum_pulls(
    history: History, draws: int, blends: Array, pulls: Array, blend_slopes: Array
) -> None:
    """Put in `pulls[turn]` the slope of each hidden unit, summed from that turn to the last."""
    win_trace = stroke_trace = 0.0
    for lane in range(LANES):
        pulls[draws, lane] = 0
    for turn in range(draws - 1, -1, -1):
        win_trace = MIX * history.errors[turn, 0] + LAMBDA * win_trace
        stroke_trace = history.errors[turn, 1] + LAMBDA * stroke_trace
        units, total, later = history.units[turn], pulls[turn], pulls[turn + 1]
        blend = blends[STOCK - turn]
        _add_blend_slope(blend_slopes[STOCK - turn], units, stroke_trace, win_trace)
        trouble = np.float32((blend[0] * stroke_trace + blend[2] * win_trace) / TROUBLE_SCALE)
        luck = np.float32((blend[1] * stroke_trace + blend[3] * win_trace) / LUCK_SCALE)
        for lane in range(LANES):
            pull = luck * np.float32(LUCK[lane]) + trouble * np.float32(TROUBLE[lane])
            total[lane] = later[lane] + np.float32(units[lane] > 0) * pull


@inner_loop
def _add_blend_slope(slope: Array, units: Array, stroke_error: float, win_error: float) -> None:
    luck, trouble = outputs(units)
    for at, error in (0, stroke_error), (2, win_error):
        slope[at] += error * trouble / TROUBLE_SCALE
        slope[at + 1] += error * luck / LUCK_SCALE


@compiled
def _add_slopes(slopes: Array, pulls: Array, levels: Array, ranks: Array, links: Array) -> None:
    """Give each feature the pull of the run of turns in which its slot stayed at its level."""
    add_slope(slopes, pulls[0], ALWAYS, MIDDLE)
    pull = np.empty(LANES, np.float32)
    for slot in range(SLOTS):
        since = 0
        for until in range(1, len(levels) + 1):
            level = levels[since, slot]
            if level and (until == len(levels) or levels[until, slot] != level):
                for lane in range(LANES):
                    pull[lane] = pulls[since, lane] - pulls[until, lane]
                if slot < COLUMNS:
                    for kind, rank in column_features(ranks[slot, :level], links):
                        add_slope(slopes, pull, kind, rank)
                else:
                    kind, rank = _count_feature(slot, level, links)
                    add_slope(slopes, pull, kind, rank)
                since = until
