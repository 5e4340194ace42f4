"""The golf command: its arguments, and what each command runs."""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from golf import __version__
from golf.api.game import deal, write_board
from golf.api.players import PLAYERS
from golf.api.score import Score
from golf.cli import hosting, reports
from golf.cli.batch import cores, in_order
from golf.cli.ending import exit_status, require_output
from golf.cli.holes import Holes
from golf.cli.progress import Progress
from golf.engine.deals import LAST_DEAL, parse_number
from golf.engine.errors import BadInputError, quoted
from golf.engine.rules import EASY, RULES, parse_rules

MOST_JOBS = 256
_ONE_DEAL = "a number, a board file, or - for standard input"
_RULES = f"{', '.join(RULES)} (default: easy)"
_MOVES = "moves: 1 to 7 pick from a column, and d draws"


def main(argv: Sequence[str] | None = None) -> int:
    def run() -> None:
        options = _parse(argv)
        options.run(options)

    return exit_status(run)


def _deal(options: argparse.Namespace) -> None:
    require_output()
    print(write_board(deal(parse_number(options.number))), end="")


def _report(options: argparse.Namespace) -> None:
    require_output()
    rules = parse_rules(options.rules).name
    holes, score = Holes(options.deals, rules, options.moves), Score()
    if options.report is reports.review and holes.count > 1:
        raise BadInputError(f"A review is of one game, but {holes.count:,} deals were given.")
    jobs = min(options.jobs or cores(), holes.count)
    with Progress(holes.count) as progress, in_order(options.report, holes, jobs) as results:
        for report in results:
            progress.print(json.dumps(report.fields) if options.json else report.text)
            if report.strokes is not None:
                score = score.plus(report.strokes)
    if score.deals > 1 and not options.json:
        print(f"{score.deals:,} deals ({rules}): {score.summary(options.won)}")


def _selfplay(options: argparse.Namespace) -> None:
    options.report = partial(reports.selfplay, player=options.player)
    _report(options)


def _serve(options: argparse.Namespace) -> None:
    from golf.cli.serve import serve  # spares the start

    serve(options.port, not options.no_open, _hosting(options))


def _build(options: argparse.Namespace) -> None:
    from golf.cli.build import build  # spares the start
    from golf.cli.site import DEFAULT_CDN  # spares the start

    cdn = None if options.no_cdn else options.cdn or DEFAULT_CDN
    build(options.out, replace(_hosting(options), cdn=cdn, address=options.url))


def _hosting(options: argparse.Namespace) -> hosting.Hosting:
    return hosting.Hosting(
        title=options.title,
        rules=options.rules.name,
        language=options.language,
        home=options.home,
        embed=tuple(dict.fromkeys(options.embed)),
    )


def _add_hosts_choices(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--title", type=hosting.parse_title, metavar="T", help="your own name for the game")
    add("--rules", type=parse_rules, default=EASY, metavar="R", help=f"a newcomer's: {_RULES}")
    add("--language", default="en", metavar="L", help="that of the pages at the top (default: en)")
    add("--home", type=hosting.parse_home, metavar="URL", help="a link back to your site")
    add(
        "--embed",
        type=hosting.parse_origin,
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let this origin frame the game; it can be repeated",
    )


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not from {least} to {most}")
        return int(text)

    return number


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options, extras = parser.parse_known_args(argv)
    for extra in extras:
        # argparse stops collecting deals at the first option that follows them.
        if "deals" not in options or (extra.startswith("-") and extra != "-"):
            parser.error(f"unrecognized argument {quoted(extra)}")
        options.deals.append(extra)
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="golf", description="Golf Solitaire: play it, deal it, solve it.")
    parser.add_argument("--version", action="version", version=f"golf {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, about: str, run: Callable[[argparse.Namespace], None]
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    serve = command("serve", "serve the game on this computer and open it", _serve)
    serve.add_argument("--port", type=_between(0, 65535), metavar="N", help="0 takes a free port")
    serve.add_argument("--no-open", action="store_true", help="don't open a browser")

    build = command("build", "write the site that can be deployed", _build)
    build.add_argument("out", type=Path, metavar="OUT", help="the folder to write")
    source = build.add_mutually_exclusive_group()
    source.add_argument(
        "--cdn", type=hosting.parse_cdn, metavar="URL", help="another folder that holds pyodide.mjs"
    )
    source.add_argument("--no-cdn", action="store_true", help="use only the site's own Pyodide")
    build.add_argument(
        "--url",
        type=hosting.parse_address,
        metavar="ADDRESS",
        help="where it will be, for link previews",
    )
    for each in (serve, build):
        _add_hosts_choices(each)

    board = command("deal", "print a deal's board text", _deal)
    board.add_argument("number", metavar="N", help=f"from 1 to {LAST_DEAL:,}")

    solve = command("solve", "find the best play, knowing the order of the stock", _report)
    solve.set_defaults(report=reports.solve, won="winnable")
    selfplay = command("selfplay", "play without seeing the stock's order", _selfplay)
    selfplay.set_defaults(won="won")
    selfplay.add_argument(
        "--player",
        choices=PLAYERS,
        default="caddie",
        metavar="ID",
        help=f"{', '.join(PLAYERS)} (default: caddie)",
    )
    hint = command("hint", "ask the caddie for its next moves and its odds", _report)
    hint.set_defaults(report=reports.hint)
    for many in (solve, selfplay, hint):
        many.add_argument("deals", nargs="+", metavar="DEAL", help=f"a range A-B, {_ONE_DEAL}")
        many.add_argument("--moves", default="", metavar="M", help=f"start after these {_MOVES}")
        many.add_argument(
            "--jobs", type=_between(1, MOST_JOBS), metavar="N", help="default: one for each core"
        )

    review = command("review", "grade each turn of a game, without hindsight", _report)
    review.set_defaults(report=reports.review, jobs=1)
    review.add_argument("deals", nargs=1, metavar="DEAL", help=_ONE_DEAL)
    review.add_argument("--moves", required=True, metavar="M", help=f"the game's {_MOVES}")

    for each in (solve, selfplay, hint, review):
        each.add_argument("--rules", default=EASY.name, metavar="R", help=_RULES)
        each.add_argument("--json", action="store_true", help="print one JSON object a line")
    return parser
