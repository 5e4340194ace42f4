"""What the caddie's network sees in a position, and what its two outputs mean.

A feature is a kind and the rank that it is about. The trainer compiles these functions with
Numba, so they keep to the plain Python that it understands.
"""

from collections.abc import Sequence
from math import exp, log

from golf.engine.cards import ACE, KING
from golf.engine.rules import Rules

REACH = 6
"""A hidden unit belongs to one rank, and sees this many ranks to either side."""
WINDOW = 2 * REACH + 1
UNITS = 32
"""Weights in a row. Each serves two of a rank's hidden units: one sees the ranks as they are, and
its twin sees them upside down. In turn they add to luck, add to trouble, and take from each."""
LUCK_SCALE, TROUBLE_SCALE = 768, 384
"""Weights are whole numbers, and this many make one unit of an output. Finer weights play better
and compress worse; these fill about six bits of their byte."""
SHARE = 0.6
"""How far a stroke's worth of trouble lowers the log-odds of winning, when training begins."""
PLAIN_BLEND = (1.0, 0.0, -SHARE, 1.0)
"""What trouble and luck add to the strokes, and then to the log-odds of winning. Each size of the
stock learns a blend of its own, since the same card matters more when few draws are left."""
BLEND_SCALE = 1000
"""A blend is kept in whole numbers, and this many make 1."""
WIN = 25.0
"""The strokes that the caddie would give for a win."""

# The first kind of each family of features.
PLACE = 0  # 15: a card's depth, with the height of its column
END_DEPTH = PLACE + 15  # 4 × 5: the depth of an ace or a king, where they don't connect
UNDER = END_DEPTH + 20  # 2 × 13: the step to the card that lies on it, uncovered or not
BURIED = UNDER + 2 * WINDOW  # 2 × 13: the step to a card two rows up its column, or more
RUN = BURIED + 2 * WINDOW  # 4: the two cards on it lead to it
ON_TABLEAU = RUN + 4  # 4: how many of the rank are on the tableau
IN_STOCK = ON_TABLEAU + 4  # 4: how many are in the stock
END_IN_STOCK = IN_STOCK + 4  # 4 × 4: the same for an ace or a king, where they don't connect
ALWAYS = END_IN_STOCK + 16  # 1: tells a unit which rank it belongs to
KINDS = ALWAYS + 1
MIDDLE = ACE + REACH


def links_of(rules: Rules) -> tuple[int, ...]:
    """For each rank, a bit for every rank that may be picked onto it."""
    return 0, *(sum(1 << to for to in rules.ranks_on(rank)) for rank in range(ACE, KING + 1))


def wraps(links: Sequence[int]) -> bool:
    return bool((links[KING] >> ACE) & 1)


def end(rank: int, links: Sequence[int]) -> int:
    """1 for an ace and 2 for a king when the ranks stop there, and otherwise 0."""
    if wraps(links) or ACE < rank < KING:
        return 0
    return 1 if rank == ACE else 2


def step(rank: int, above: int, links: Sequence[int]) -> int:
    """How far off the rank above is. It is ±1 only when a chain can go on from it to `rank`."""
    distance = above - rank
    if wraps(links):
        return (distance + REACH) % WINDOW - REACH
    if abs(distance) == 1 and not (links[above] >> rank) & 1:
        return REACH
    return max(-REACH, min(REACH, distance))


def column_features(ranks: Sequence[int], links: Sequence[int]) -> list[tuple[int, int]]:
    """The features of a column whose uncovered card is last."""
    features = []
    height = len(ranks)
    for row in range(height):
        rank, depth = ranks[row], height - 1 - row
        features.append((PLACE + height * (height - 1) // 2 + depth, rank))
        if end(rank, links):
            features.append((END_DEPTH + 5 * (end(rank, links) - 1) + depth, rank))
        if depth >= 1:
            first = step(rank, ranks[row + 1], links)
            features.append((UNDER + WINDOW * (depth > 1) + REACH + first, rank))
            if depth >= 2 and abs(first) == 1:
                second = step(ranks[row + 1], ranks[row + 2], links)
                if abs(second) == 1:
                    features.append((RUN + first + 1 + (second + 1) // 2, rank))
        for above in range(row + 2, height):
            far = step(rank, ranks[above], links)
            features.append((BURIED + WINDOW * (above > row + 2) + REACH + far, rank))
    return features


def tableau_kind(count: int) -> int:
    return ON_TABLEAU + count - 1


def stock_kind(rank: int, count: int, links: Sequence[int]) -> int:
    which = end(rank, links)
    return (END_IN_STOCK + 4 * (which - 1) if which else IN_STOCK) + count - 1


def upside_down(kind: int) -> int:
    """The kind that a twin unit sees in place of this one.

    Steps change their sign. A king need not behave as an ace does, so the twins have kinds of
    their own for the ends: the second half of each such family.
    """
    if END_DEPTH <= kind < UNDER:
        return END_DEPTH + (kind - END_DEPTH + 10) % 20
    if UNDER <= kind < RUN:
        return kind + 2 * (REACH - (kind - UNDER) % WINDOW)
    if RUN <= kind < ON_TABLEAU:
        return ON_TABLEAU - 1 - (kind - RUN)
    if END_IN_STOCK <= kind < ALWAYS:
        return END_IN_STOCK + (kind - END_IN_STOCK + 8) % 16
    return kind


def outlook(luck: int, trouble: int, blend: Sequence[float]) -> tuple[float, float]:
    """The chance of winning and the strokes to expect, from the network's two outputs."""
    bad, good = trouble / TROUBLE_SCALE, luck / LUCK_SCALE
    strokes, log_odds = blend[0] * bad + blend[1] * good, blend[2] * bad + blend[3] * good
    return 1 / (1 + exp(-log_odds)), log(1 + exp(strokes))
