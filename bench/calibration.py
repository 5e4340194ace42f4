"""Checks a hint's odds against the caddie's results, and fits the drifts that calibrate them.

python -m bench.caddie --save games.jsonl
python -m bench.calibration games.jsonl
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import hypot
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bench.played import Played, read_played
from golf.analysis.calibration import Drift, Drifts, log_odds, trouble
from golf.analysis.profiles import PROFILES
from golf.engine.rules import RULES
from tools.train.compiled import Array, np

FEWEST_GAMES = 30
"""A tenth of the range that fewer games reach says more about their luck than about the odds."""
_NEWTON_STEPS = 20


class Forecast(NamedTuple):
    deal: int
    said: float
    came: float


def fit(games: Sequence[Played]) -> Drifts:
    """The drifts under which these results are likeliest."""
    turns = [(g, game.strokes) for game in games for g in game.guesses if g.draws_unseen]
    wins = [
        (log_odds(guess.win_chance), guess.draws_unseen, not strokes)
        for guess, strokes in turns
        if 0 < guess.win_chance < 1
    ]
    scores = [(trouble(g.strokes), g.draws_unseen, strokes) for g, strokes in turns if g.strokes]
    return Drifts(
        _drift(wins, _logistic, lambda output: _logistic(output) * _logistic(-output)),
        _drift(scores, lambda output: np.logaddexp(0, output), _logistic),
    )


def _logistic(output: Array) -> Array:
    return 1 / (1 + np.exp(-output))


def _drift(
    samples: Sequence[tuple[float, int, int]],
    forecast: Callable[[Array], Array],
    slope: Callable[[Array], Array],
) -> Drift:
    """Newton's method, on samples of an output, its draws and what came of it."""
    outputs, draws, results = np.array(samples).T
    terms = np.array([draws, draws * draws, draws * outputs])
    drift = np.zeros(len(terms))
    for _ in range(_NEWTON_STEPS):
        moved = outputs + drift @ terms
        drift += np.linalg.solve(
            terms * slope(moved) @ terms.T, terms @ (results - forecast(moved))
        )
    return Drift(*drift.round(5).tolist())


def forecasts(games: Iterable[Played], drifts: Drifts) -> tuple[list[Forecast], list[Forecast]]:
    """What each hint said of winning and of the strokes, beside what came."""
    wins, strokes = [], []
    for game in games:
        for guess in game.guesses:
            said = guess.outlook(drifts)
            wins.append(Forecast(game.deal, said.win_chance, not game.strokes))
            strokes.append(Forecast(game.deal, said.strokes, game.strokes))
    return wins, strokes


def tenths_of_range(all_forecasts: list[Forecast]) -> list[list[Forecast]]:
    """The forecasts in ten bands of equal width, less the bands that too few games reach."""
    width = max(forecast.said for forecast in all_forecasts) / 10
    bands = defaultdict(list)
    for forecast in all_forecasts:
        bands[min(9, int(forecast.said / width))].append(forecast)
    return [band for band in bands.values() if len({each.deal for each in band}) >= FEWEST_GAMES]


def tenths_by_count(all_forecasts: list[Forecast]) -> list[list[Forecast]]:
    """The forecasts in ten bands of equal size."""
    ranked, count = sorted(all_forecasts, key=lambda each: each.said), len(all_forecasts)
    return [ranked[count * band // 10 : count * (band + 1) // 10] for band in range(10)]


def worst_gap(bands: list[list[Forecast]]) -> tuple[float, float]:
    """The largest gap between what was said and what came, and its standard error."""
    return max(map(_gap, bands))


def _gap(band: list[Forecast]) -> tuple[float, float]:
    """A game's turns share its luck, so the error is taken over games."""
    gap = mean(each.said - each.came for each in band)
    by_game: dict[int, float] = defaultdict(float)
    for each in band:
        by_game[each.deal] += each.said - each.came - gap
    return abs(gap), hypot(*by_game.values()) / len(band)


def _report(title: str, wins: list[Forecast], strokes: list[Forecast]) -> None:
    gaps = [
        "{:.1%} ± {:.1%} and {:.2f} ± {:.2f} strokes".format(
            *worst_gap(tenths(wins)), *worst_gap(tenths(strokes))
        )
        for tenths in (tenths_of_range, tenths_by_count)
    ]
    print(f"  {title}: at worst {gaps[0]} out in a tenth of the range, {gaps[1]} by count")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.calibration", description=__doc__)
    parser.add_argument("games", type=Path)
    file = parser.parse_args().games
    for name in RULES:
        if games := read_played(file, name):
            print(f"{name}, {len(games):,} games: {fit(games)}")
            _report("the game's drifts", *forecasts(games, PROFILES[name].drifts))
            odd, even = games[::2], games[1::2]
            one, other = forecasts(odd, fit(even)), forecasts(even, fit(odd))
            _report("each half by the other's fit", one[0] + other[0], one[1] + other[1])


if __name__ == "__main__":
    main()
