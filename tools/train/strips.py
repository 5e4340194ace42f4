"""Lays the weights out so that a feature's effect on all the hidden units is one slice.

A kind's strip holds its weights for every distance from -12 to 12, each row beside its twin. After
the kinds comes a strip for each size of the stock, the same at every distance.
"""

from golf.analysis.features import KINDS, REACH, UNITS, WINDOW, upside_down
from golf.engine.cards import KING
from tools.train.compiled import Array, inner_loop, np

PER_RANK = 2 * UNITS
LANES = KING * PER_RANK
_DISTANCES = np.arange(1 - KING, KING)
_TWINS = np.array([upside_down(kind) for kind in range(KINDS)])


def spread(kinds: Array, sizes: Array, wrapping: bool) -> Array:
    """The strips for these weights, rounded as they will be in the file."""
    kinds, sizes = kinds.round().astype(np.int16), sizes.round().astype(np.int16)
    twinned = np.concatenate([kinds, kinds[_TWINS, ::-1]], axis=2)
    strips = twinned[:, (_DISTANCES + REACH) % WINDOW]
    if not wrapping:
        strips[:, abs(_DISTANCES) > REACH] = 0
    return np.concatenate([strips.reshape(KINDS, -1), np.tile(sizes, 2 * len(_DISTANCES))])


def gathered(slopes: Array, wrapping: bool) -> tuple[Array, Array]:
    """The slopes of the kinds' and the sizes' weights: the sums over the places that use each."""
    strips = slopes[:KINDS].reshape(KINDS, -1, PER_RANK)
    near = strips[:, REACH : REACH + WINDOW].copy()
    if wrapping:
        near[:, :REACH] += strips[:, -REACH:]
        near[:, -REACH:] += strips[:, :REACH]
    kinds = near[:, :, :UNITS] + near[_TWINS, ::-1, UNITS:]
    return kinds, slopes[KINDS:].reshape(len(slopes) - KINDS, -1, UNITS).sum(axis=1)


@inner_loop
def add_feature(total: Array, strips: Array, kind: int, rank: int) -> None:
    weights = strips[kind, (KING - rank) * PER_RANK :]
    for lane in range(LANES):
        total[lane] += weights[lane]


@inner_loop
def add_slope(slopes: Array, slope: Array, kind: int, rank: int) -> None:
    total = slopes[kind, (KING - rank) * PER_RANK :]
    for lane in range(LANES):
        total[lane] += slope[lane]
