"""The caddie's odds in small endings, beside exact values from a separate program.

python -m bench.endings
"""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import golf

FILE = Path(__file__).parents[1] / "tests/data/exact-endings.csv"


class Ending(NamedTuple):
    game: golf.Game
    best_chance: float
    """Of a player who plays only to win."""
    fewest_strokes: float
    """To be expected by one who plays only for those."""


def endings() -> Iterator[Ending]:
    for row in csv.DictReader(FILE.read_text().splitlines()):
        game = golf.deal(int(row["deal"]), row["rules"]).play(row["moves"])
        yield Ending(game, float(row["best_win_chance"]), float(row["fewest_expected_strokes"]))


def main() -> None:
    hints = [(each, golf.hint(each.game)) for each in endings()]
    for sizes in (range(1, 7), range(7, 9)):
        some = [(each, hint) for each, hint in hints if each.game.cards_left in sizes]
        chances = [100 * abs(hint.win_chance - each.best_chance) for each, hint in some]
        strokes = [abs(hint.expected_strokes - each.fewest_strokes) for each, hint in some]
        print(
            f"{sizes[0]} to {sizes[-1]} cards, {len(some)} positions: "
            f"{sum(hint.is_exact for _, hint in some)} worked out exactly; "
            f"at worst {max(chances):.1f} points and {max(strokes):.2f} strokes out"
        )


if __name__ == "__main__":
    main()
