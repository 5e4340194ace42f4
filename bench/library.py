"""The processor time of each call and each command, on a small input and a large one.

python -m bench.library

Each runs in a new process, so it pays for its imports and finds nothing cached. A call's time
leaves out the import of the package, which has a row of its own, and a command's includes it.
Neither reads a save. `golf serve` never ends, so it isn't timed.
"""

import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import golf
from bench.solver import run

_ROUNDS = 3
_TIMED_CALL = """
from datetime import date
from time import process_time
import golf

def leftmost(table):
    return table.legal_moves[0]

{given}
start = process_time()
{call}
print(process_time() - start)
"""
_GIVEN = """
games = [golf.play_out(golf.deal(number), leftmost) for number in range(1, 101)]
ended, dealt = games[0], golf.deal(1)
late = ended.rewound(len(ended.moves) - 8)
board = golf.write_board(dealt)
"""
_CALLS = {
    "deal": ("golf.deal(101)", "[golf.deal(number) for number in range(1, 1001)]"),
    "play": ("dealt.play('d')", "dealt.play(ended.moves)"),
    "undo": ("dealt.play('d').undo()", "ended.undo()"),
    "read_board": ("golf.read_board(board)", "golf.read_board('# a remark\\n' * 5000 + board)"),
    "write_board": ("golf.write_board(late)", "golf.write_board(dealt)"),
    "solve": ("golf.solve(late)", "golf.solve(dealt)"),
    "hint": ("golf.hint(late)", "golf.hint(dealt)"),
    "play_out": ("golf.play_out(late)", "golf.play_out(dealt)"),
    "review": ("golf.review(dealt.play('d'))", "golf.review(ended)"),
    "a notebook's HTML": ("dealt._repr_html_()", "golf.review(ended)._repr_html_()"),
    "tour": ("golf.tour()", "[golf.tour(rules) for rules in ('easy', 'hard', 'classic')]"),
    "daily": (
        "golf.daily(date(2027, 1, 4))",
        "[golf.daily(date.fromordinal(740_000 + day)) for day in range(5 * 365)]",
    ),
    "puzzles": ("golf.puzzles()[0].game", "[each.game for each in golf.puzzles()]"),
    "gentle_deals": ("golf.gentle_deals()", "list(map(golf.deal, golf.gentle_deals()))"),
    "leaks": ("golf.leaks(games[:20])", "golf.leaks(games)"),
    "compare": ("golf.compare(leftmost, [1])", "golf.compare(leftmost, range(1, 11))"),
    "ladder": ("golf.ladder(leftmost, [1])", "golf.ladder(leftmost, range(1, 6))"),
}
"""The small input, and the large one."""


def _commands() -> dict[str, tuple[str, ...]]:
    ended = golf.play_out(golf.deal(1), lambda table: table.legal_moves[0])
    return {
        "--version": ("",),
        "deal": ("1",),
        "solve": ("1", "--jobs 1 1-100"),
        "hint": ("1", "--jobs 1 1-100"),
        "selfplay": ("1", "--jobs 1 1-10"),
        "review": ("--moves d 1", f"--moves {ended.moves} 1"),
    }


def _call(call: str, given: str = _GIVEN) -> float:
    script = _TIMED_CALL.format(given=given, call=call)
    return median(float(run(sys.executable, "-c", script).output) for _ in range(_ROUNDS))


def _command(*arguments: str | Path) -> float:
    return median(run(sys.executable, "-m", "golf.cli", *arguments).seconds for _ in range(_ROUNDS))


def _row(name: str, *seconds: float) -> None:
    print(f"{name:20}" + "".join(f"{1000 * each:10,.1f}" for each in seconds), flush=True)


def _report(folder: Path) -> None:
    print(f"{'Medians, in ms':20}{'small':>10}{'large':>10}")
    _row("import golf", _call("golf.deal", given=""))
    for name, calls in _CALLS.items():
        _row(name, *map(_call, calls))
    for name, inputs in _commands().items():
        _row(f"golf {name}", *(_command(name, *each.split()) for each in inputs))
    _row("golf build", _command("build", folder / "site"))


def main() -> None:
    with TemporaryDirectory() as folder:
        # An installed package has its bytecode, so this one mustn't be compiled at every run.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        _report(Path(folder))


if __name__ == "__main__":
    main()
