"""Plays seeded games in the app, and checks all that it says against the cards and the solver.

python -m bench.sentences [--players N] [--reach N] [--read N]

Each simulated player has ten games, with hints in every third. The claims are in claims.py.
--reach sets how large a position the checker will search.
--read prints that many hints and slips beside their tables instead, for someone to read.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from html import unescape
from random import Random

import golf
from bench import claims
from bench.claims import Cards, best_play, figures, figures_hold, is_true_of_a_turn
from bench.prover import always_wins
from golf.app.coach.hints import hint, hint_with_odds
from golf.app.coach.review import Review, review
from golf.app.dispatch import runner
from golf.app.history.statistics import open_statistics
from golf.app.kernel.commands import Command
from golf.app.kernel.device import Device
from golf.app.kernel.jobs import Lane
from golf.app.kernel.session import Session, call
from golf.app.kernel.site import Site
from golf.app.table import controls, deals
from golf.app.tour.state import opening_hand
from golf.app.view.scene import scene
from golf.engine.game import Game
from golf.engine.rules import RULES

Checks = Iterator[tuple[str, bool]]
"""What was said, and whether it is true."""


class _Storage(dict[str, str]):
    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self) -> list[str]:
        return list(self)


class _Clock:
    def now(self) -> int:
        return 1_800_000_000

    def date_at(self, moment: int) -> date:
        return date(2027, 1, 15)


def _text(markup: str) -> str:
    whole = re.sub(r'<span class="unbroken">(.*?)</span>', r"\1", markup)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", whole)).split())


def _in_lines(panel: str) -> str:
    """Lay out a slip's heading, plays and sentences as the review does, one under another."""
    story = panel[panel.index("<h2") : panel.rindex("</p>")]
    story = story.replace("</dt>", ":").replace('<dd class="figure">', " | ")
    return "\n    ".join(filter(None, map(_text, re.split("</(?:h2|p|div)>", story))))


def cards_of(game: golf.Game) -> Cards:
    columns = tuple(tuple((card.rank, card.suit) for card in each) for each in game.columns)
    stock = tuple(sorted(card.rank for card in game.to_come))
    return Cards(columns, game.position.waste[-1].rank, stock, game.rules)


class Sitting:
    """One simulated player, who keeps their own count."""

    def __init__(self, seed: int) -> None:
        self.dice = dice = Random(seed)
        self.rules, self.care = list(RULES)[seed % 3], dice.choice([0.3, 0.8, 1])
        storages = _Storage(), _Storage()
        self.session = Session(
            *storages,
            _Clock(),
            lambda n: dice.randint(1, n),
            Device(""),
            Site(),
            opening_hand(Site().rules),
        )
        self.finished: list[golf.Game] = []
        self.helped: list[bool] = []
        self.advice: list[tuple[golf.Game, str]] = []
        """The hints at a choice and the answers to slips, each with its table."""

    def do(self, command: Command) -> str:
        """The line under the cards."""
        runner.perform(self.session, command)
        while any(self.session.jobs.running(lane) for lane in Lane if lane < Lane.AHEAD):
            runner.think(self.session)
        return self.session.screen.shown.message.text

    @property
    def _panel(self) -> str:
        return scene(self.session).panel or ""

    @property
    def _open_review(self) -> Review:
        study = self.session.screen.shown.study
        assert isinstance(study, Review)
        return study

    def game(self, *, hints: bool) -> Checks:
        gentle = self.dice.choice(golf.gentle_deals(self.rules))
        number = self.dice.choice([gentle, self.dice.randrange(10**8, 10**9)])
        self.do(call(deals.play_deal, number, RULES[self.rules]))
        game = golf.deal(number, self.rules)
        while game.legal_moves:
            moves = self._turn(game)
            for asked in (call(hint), call(hint_with_odds)) * hints:
                text, plan = self.do(asked), scene(self.session).plan
                yield f"{game!r}: {text}", is_true_of_a_turn(text, cards_of(game), plan.strip("d"))
                moves = plan
                if asked.function is hint and text.startswith("I’d"):
                    self.advice.append((game, f"Hint: {text}"))
            for move in moves:
                self.do(call(controls.move, move))
            game = game.play(moves)
        self.helped.append(hints or number in (each.deal for each in self.finished))
        yield from self._ending(game)
        self.finished.append(game)
        yield from self.review(game)
        yield from self._statistics()

    def _turn(self, game: golf.Game) -> str:
        if self.dice.random() < self.care:
            return golf.PLAYERS["habits"](game.table)
        return self.dice.choice(game.legal_moves)

    def _streak(self) -> int:
        return len("".join(" w"[not each.cards_left] for each in self.finished).rpartition(" ")[2])

    def _ending(self, game: golf.Game) -> Checks:
        panel, before, left = self._panel, self.finished, game.cards_left
        chain, spare = _chain(game), _spare(game)
        start = game.rewound(0)
        most = _stars(start.play(golf.solve(start).moves))
        sayings = {
            f"Best possible: {most} stars?": _stars(game) == most,
            f"{left} cards? left" if left else "You win!": True,
            f"{spare} cards? to spare": spare > 0,
            "Your first win!": not left and all(each.cards_left for each in before),
            f"Your longest chain yet: {chain}!": all(_chain(each) < chain for each in before),
            "Your best win yet!": all(_spare(each) < spare for each in before),
            f"{self._streak() + 1} wins in a row!": not left,
        }
        yield f"{game!r}: the stars", f'aria-label="{_stars(game)} star' in panel
        for said in re.findall(r"<(?:h2|p)\b[^>]*>([^<]+)", panel):
            yield (
                f"{game!r}: {said}",
                any(re.fullmatch(p, said) for p, is_so in sayings.items() if is_so),
            )

    def review(self, game: golf.Game) -> Checks:
        assert game.deal
        self.do(call(review, Game(game.deal, RULES[game.rules], game.moves)))
        text, best = _text(self._panel), golf.solve(game.rewound(0)).fewest_left
        ours, caddie, fewest = map(int, re.findall(r"\d+", text)[:3])
        yield f"{game!r}: {text}", (ours, fewest) == (game.cards_left, best) and caddie >= best
        turns, slips = self._open_review.grades.turns, 0
        for step in range(len(turns)):
            self.do(call(self._open_review.go_to, step))
            slips += "a slip" in self._panel
            yield from self._reviewed_turn(game, step)
        count = f"{slips} slips?:" if slips else "No slips"
        yield f"{game!r}: {text}", bool(re.search(count, text))
        lost = sum(max(0, t.played_outlook.strokes - t.best_outlook.strokes) for t in turns)
        luck = game.cards_left - turns[0].best_outlook.strokes - lost
        verdict = "about average" if abs(luck) < 1 else "were unlucky" if luck > 0 else "were lucky"
        yield f"{game!r}: {text}", verdict in text
        self.do(call(controls.done))

    def _reviewed_turn(self, game: golf.Game, step: int) -> Checks:
        chains = game.moves.split("d")
        before, played = game.rewound(sum(len(each) + 1 for each in chains[:step])), chains[step]
        start, is_slip = cards_of(before), "a slip" in self._panel
        self.do(call(self._open_review.reveal))
        advised, panel = scene(self.session).plan.strip("d"), _text(self._panel)
        said = _text(re.findall(r"<p>(.*?)</p>", self._panel)[-1])
        yield f"{before!r}: {said}", is_true_of_a_turn(said, start, advised, played)
        good, poor = start.after(advised), start.after(played)
        yield f"{before!r}: {panel}", figures_hold(panel, good, poor, is_slip=is_slip)
        if is_slip:
            self.advice.append((before, _in_lines(self._panel)))

    def _statistics(self) -> Checks:
        self.do(call(open_statistics))
        sheet, games = self.session.screen.shown.sheet, self.finished
        text = _text(sheet.content(self.session).body) if sheet else ""
        unaided = [game for game, helped in zip(games, self.helped, strict=True) if not helped]
        counted = sum(game.deal not in golf.gentle_deals(self.rules) for game in unaided)
        best = {game.deal: _stars(game) for game in sorted(games, key=_stars)}
        expected = (
            f"Games {len(games)} Wins {sum(not game.cards_left for game in games)} ",
            f"Stars {sum(best.values())} Wins in a row {self._streak()} ",
            f"Wins without help {sum(not game.cards_left for game in unaided)} ",
            f"Longest chain {max(map(_chain, games))} ",
            f"play {9 - counted} more hole" if counted < 9 else "Your handicap is about",
        )
        yield from ((f"{figure} in: {text}", figure in text) for figure in expected)
        self.do(call(controls.close))


def _chain(game: golf.Game) -> int:
    return max(map(len, game.moves.split("d")))


def _spare(game: golf.Game) -> int:
    return 0 if game.cards_left else len(game.to_come)


def _stars(game: golf.Game) -> int:
    return 3 if _spare(game) >= 3 else 2 if not game.cards_left else int(game.cards_left <= 5)


def read(count: int) -> None:
    """Print advice beside its table, from two games by each player and up to ten pieces of it."""
    seed = 0
    while count > 0:
        sitting = Sitting(seed)
        for hints in (False, True):
            list(sitting.game(hints=hints))
        for game, text in sitting.dice.sample(sitting.advice, min(10, count, len(sitting.advice))):
            columns = " | ".join(" ".join(map(str, column)) for column in game.columns)
            print(f"{game.rules}, on {game.position.waste[-1]}: {columns}\n    {text}\n")
            count -= 1
        best_play.cache_clear()
        seed += 1


def check(players: int) -> None:
    counts = Counter[bool]()
    for sitting in map(Sitting, range(players)):
        for number in range(10):
            for said, is_true in sitting.game(hints=number % 3 == 2):
                counts[is_true] += 1
                if not is_true:
                    print(said, flush=True)
            best_play.cache_clear()
        always_wins.cache_clear()
    print(f"{10 * players:,} games: {counts[False]} of {counts.total():,} texts are untrue.")
    print(f"{figures['searched']:,} of {figures.total():,} figures were within the search's reach.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.sentences", description=__doc__)
    parser.add_argument("--players", type=int, default=12)
    parser.add_argument("--read", type=int)
    parser.add_argument("--reach", type=int, default=claims.REACH)
    arguments = parser.parse_args()
    claims.REACH = arguments.reach
    if arguments.read:
        read(arguments.read)
    else:
        check(arguments.players)


if __name__ == "__main__":
    main()
