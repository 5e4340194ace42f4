"""A game in the trainer's terms, and the network's best chain in it.

A position is a level in each slot: a column's height, a rank's count on the tableau or in the
stock, and the stock's size. Its hidden units are the sum of what each slot adds at its level.
"""

from typing import NamedTuple

from golf.analysis.features import PLAIN_BLEND, WIN, outlook
from golf.engine.cards import KING
from golf.engine.position import COLUMNS, STOCK, TABLEAU
from tools.train.compiled import Array, inner_loop, np
from tools.train.strips import LANES

# The slots after the columns. A rank's is so many further on.
TABLEAU_COUNTS = COLUMNS - 1
STOCK_COUNTS = TABLEAU_COUNTS + KING
SIZE = STOCK_COUNTS + KING + 1
SLOTS = SIZE + 1

LUCK = np.array([1, 0, -1, 0] * (LANES // 4), np.int16)
TROUBLE = np.array([0, 1, 0, -1] * (LANES // 4), np.int16)
SEEN = 1024
"""Places in the table that keeps a search from following the same chain twice."""


class Table(NamedTuple):
    links: Array
    ranks: Array
    """By column and row."""
    levels: Array
    steps: Array
    """By slot and level: what the hidden units lose when the slot drops from that level."""
    units: Array
    """The hidden units after each pick of the chain that is being searched."""
    path: Array
    """The column, the waste card and the key before each of those picks."""
    seen: Array
    chosen: Array
    """The columns' heights at the end of the best chain."""
    blends: Array
    """By the stock's size."""


def empty_table(links: Array) -> Table:
    return Table(
        links,
        ranks=np.zeros((COLUMNS, TABLEAU // COLUMNS), np.int64),
        levels=np.zeros(SLOTS, np.int64),
        steps=np.zeros((SLOTS, STOCK + 1, LANES), np.int16),
        units=np.zeros((TABLEAU + 1, LANES), np.int16),
        path=np.zeros((TABLEAU, 3), np.int64),
        seen=np.zeros(SEEN + 1, np.int64),
        chosen=np.zeros(COLUMNS, np.int64),
        blends=np.zeros((STOCK + 1, len(PLAIN_BLEND))),
    )


@inner_loop
def outputs(units: Array) -> tuple[int, int]:
    """The network's luck and trouble."""
    luck = trouble = np.int16(0)
    for lane in range(LANES):
        unit = max(units[lane], np.int16(0))
        luck = np.int16(luck + unit * LUCK[lane])
        trouble = np.int16(trouble + unit * TROUBLE[lane])
    return luck, trouble


@inner_loop
def judge(units: Array, blend: Array) -> tuple[float, float]:
    """The chance of winning and the strokes to expect."""
    luck, trouble = outputs(units)
    return outlook(luck, trouble, blend)


@inner_loop
def take(after: Array, before: Array, steps: Array, levels: Array, one: int, other: int) -> None:
    """Take away a card, which lowers two slots, and put the hidden units in `after`."""
    first, second = steps[one, levels[one]], steps[other, levels[other]]
    for lane in range(LANES):
        after[lane] = before[lane] - first[lane] - second[lane]
    levels[one] -= 1
    levels[other] -= 1


@inner_loop
def best_chain(table: Table, waste: int, noise: float) -> tuple[float, float]:
    """The outlook at the best stop from `units[0]`. Its heights go into `chosen`.

    Gumbel noise of this scale, in strokes, changes what is chosen but not what is returned.
    """
    links, ranks, levels, steps, units, path, seen, chosen, blends = table
    left = 0
    for column in range(COLUMNS):
        left += levels[column]
    best = best_with_noise = -1e9
    depth, column, key, fresh = 0, 0, 0, True
    found = 0.0, 0.0
    seen[SEEN] += 1
    while True:
        if fresh:
            ended = depth == left or not levels[SIZE]
            win, strokes = (1.0 * (depth == left), 1.0 * left - depth)
            if not ended:
                win, strokes = judge(units[depth], blends[levels[SIZE]])
            value = WIN * win - strokes
            if value > best:
                best, found = value, (win, strokes)
            if noise and not ended:
                value = min(value + np.random.gumbel(0, noise), WIN - 1e-6)
            if value > best_with_noise:
                best_with_noise = value
                for each in range(COLUMNS):
                    chosen[each] = levels[each]
            fresh = False
        if column == COLUMNS:
            if not depth:
                return found
            depth -= 1
            column, waste, key = path[depth, 0], path[depth, 1], path[depth, 2]
            levels[TABLEAU_COUNTS + ranks[column, levels[column]]] += 1
            levels[column] += 1
        elif levels[column] and links[waste] >> ranks[column, levels[column] - 1] & 1:
            rank = ranks[column, levels[column] - 1]
            after = key + (1 << 3 * column)
            stamp = seen[SEEN] << 32 | after << 4 | rank
            place = (stamp & 0xFFFFFFFF) * 2654435761 >> 20 & SEEN - 1
            if seen[place] != stamp:
                seen[place] = stamp
                take(units[depth + 1], units[depth], steps, levels, column, TABLEAU_COUNTS + rank)
                path[depth, 0], path[depth, 1], path[depth, 2] = column, waste, key
                depth, waste, key, column, fresh = depth + 1, rank, after, -1, True
        column += 1
