"""The simulated players' chance.

NumPy's generator takes longer to seed than a casual player takes to play a game. These dice are
one number, so each deal can have its own, and its results don't depend on the deals before it.
"""

from typing import TypeAlias

from tools.train.compiled import Array, compiled, inner_loop, np

Dice: TypeAlias = Array
"""The state of Knuth's MMIX generator, in an array so that a roll can change it."""

_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)


@compiled
def seeded(seed: int) -> Dice:
    return np.full(1, seed, np.uint64)


@inner_loop
def roll(dice: Dice) -> float:
    """Return a number that is at least 0 and less than 1."""
    dice[0] = dice[0] * _MULTIPLIER + _INCREMENT
    return float(dice[0] >> 32) / 2**32
