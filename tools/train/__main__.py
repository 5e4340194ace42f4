"""Learn each rule set's weights with TD(λ), and write them where the caddie reads them."""

import argparse
from pathlib import Path
from typing import NamedTuple

from golf.analysis import features
from golf.analysis.features import BLEND_SCALE, KINDS, PLAIN_BLEND, UNITS, WINDOW, links_of, wraps
from golf.analysis.network import BLENDS_AT
from golf.analysis.profiles import PROFILES
from golf.engine.cards import DECK
from golf.engine.position import STOCK
from golf.engine.rules import CLASSIC, EASY, HARD, RULES, Rules
from tools.train.compiled import Array, np
from tools.train.selfplay import play, seed
from tools.train.soap import Soap
from tools.train.strips import gathered, spread
from tools.train.table import empty_table


class Lesson(NamedTuple):
    rules: Rules
    games: int
    rate: float
    """The largest step of a weight. It falls to nothing over the lesson."""
    starts_from: Rules | None = None
    """The rule set whose weights are the first guess, if they are not random."""


LESSONS = (
    Lesson(HARD, 2_000_000, 0.6),
    Lesson(HARD, 500_000, 0.4, starts_from=HARD),
    Lesson(CLASSIC, 400_000, 0.3, starts_from=HARD),
    Lesson(EASY, 700_000, 0.5, starts_from=HARD),
)
"""The rates are scaled down from the best of short runs. More games would still help."""
BLEND_RATE = 0.01
"""A blend's step, for each unit of rate. Blends stay plain while the weights start from random."""
SEED = 1
BATCH = 128
WARM_UP = 50
FIRST_SPREAD = 4.5
DECAY = 0.0005
"""The share of a weight that is lost for each unit of rate, which keeps the download small."""
REPORTS = 10


def train(rules: Rules, games: int, rate: float, first_guess: bytes | None = None) -> bytes:
    """The weights after this many games, as the caddie reads them."""
    seed(SEED)
    dice, links = np.random.default_rng(SEED), links_of(rules)
    table, decks = empty_table(np.array(links)), np.tile([card.rank for card in DECK], (BATCH, 1))
    rows, blends = _first_weights(first_guess, dice)
    parts = rows[: KINDS * WINDOW].reshape(KINDS, WINDOW, UNITS), rows[KINDS * WINDOW :]
    optimizers = [Soap(part.shape) for part in parts]
    blend_optimizer = Soap(blends.shape)
    used = [np.zeros(part.shape[:-1], bool) for part in parts]
    steps, results = games // BATCH, []
    for step in range(1, steps + 1):
        # Games are played with the rounded weights, so that learning makes up for the rounding.
        strips = spread(*parts, wraps(links))
        table.blends[:] = blends
        slopes, blend_slopes = np.zeros(strips.shape, np.float32), np.zeros_like(blends)
        results.append(play(dice.permuted(decks, axis=1), table, strips, slopes, blend_slopes))
        pace = rate * min(step / WARM_UP, 1 - step / steps)
        for at, slope in enumerate(gathered(slopes, wraps(links))):
            part = parts[at]
            part += pace * (optimizers[at].step(slope) - DECAY * part)
            used[at] |= slope.any(axis=-1)
            if step >= WARM_UP:
                # Some features never occur in a rule set, and zeros cost nothing to download.
                part *= used[at][..., None]
        if first_guess:
            blends += pace * BLEND_RATE * blend_optimizer.step(blend_slopes)
        rows.clip(-127, 127, out=rows)
        if step % max(1, steps // REPORTS) == 0:
            wins, strokes = np.mean(results, axis=0) / BATCH
            print(f"{rules.name} {step * BATCH:>9,}: {wins:.2%} won, {strokes:.2f} strokes")
            results.clear()
    whole_blends = (blends * BLEND_SCALE).round().astype("<i2")
    return bytes(rows.round().astype(np.int8)) + bytes(whole_blends)


def _first_weights(guess: bytes | None, dice: Array) -> tuple[Array, Array]:
    """The rows and the blends."""
    if guess:
        rows = np.frombuffer(guess[:BLENDS_AT], np.int8).reshape(-1, UNITS)
        blends = np.frombuffer(guess[BLENDS_AT:], "<i2").reshape(STOCK + 1, -1)
        return rows.astype(np.float32), blends / BLEND_SCALE
    rows = dice.normal(0, FIRST_SPREAD, (BLENDS_AT // UNITS, UNITS))
    rows[KINDS * WINDOW :] = 0
    return rows.astype(np.float32), np.tile(PLAIN_BLEND, (STOCK + 1, 1))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=list(RULES))
    parser.add_argument("--games", type=int, help="in place of each lesson's own number")
    parser.add_argument("--out", type=Path, default=Path(features.__file__).parent)
    parser.add_argument("--resume", action="store_true", help="skip the lesson from random weights")
    options = parser.parse_args()
    for rules, games, rate, starts_from in LESSONS:
        if rules.name in options.rules and (starts_from or not options.resume):
            guess = None
            if starts_from:
                guess = (options.out / PROFILES[starts_from.name].weights).read_bytes()
            weights = train(rules, options.games or games, rate, guess)
            (options.out / PROFILES[rules.name].weights).write_bytes(weights)


if __name__ == "__main__":
    main()
