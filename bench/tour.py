"""Whether the Tour's holes reward their habits.

python -m bench.tour [--players N] [--find]

With --find it chooses each stage's holes, and each habit's position, and writes them down.
"""

import argparse
import json
from collections.abc import Iterator
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from statistics import fmean

from bench import ladder
from bench.fast import FastChoices
from bench.fast.habits import scores
from bench.habits import gap
from bench.learners import Learner
from golf.analysis import files
from golf.analysis.blame import blame
from golf.analysis.evidence import obvious_chain
from golf.analysis.grading import grade_turn
from golf.analysis.habits import ANSWER, CHAIN, CROWD, MEASURES, RUN, Weights, taught, without
from golf.analysis.opponents import LADDER
from golf.analysis.plays import chains
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.app.model.dealing import SHORT_HOLES
from golf.app.model.tour import STAGES, Stage
from golf.app.tour.chosen import FILE, matches
from golf.engine.game import Game
from golf.engine.position import DRAW, Position

_FIRST_DEAL = 20_000_001
"""Past the gentle deals, so that no hole has been met as one of those."""
MATCHES = 12
"""For each stage."""
_TRIES, _WOBBLE = 100, 0.8
"""The player that chooses the holes misjudges a play by up to about one card."""
_PAYS = 1.5
"""The strokes that a habit must save on each hole, and by which it must beat the opponent."""
_LEVEL = 0.25
"""Without the habit, the same player must do no more than this much better than the opponent."""
_MOST_STROKES = {"easy": 2.5, "hard": 4, "classic": 5}
"""On average, for one who has learnt the habits so far: a hole should feel within reach."""
_FINALS_EDGE = 0.3, 1.5
"""The strokes by which a player who keeps all the habits beats a final's opponent on a hole."""
_LESSONS_SEEN, _CLEAR_SLIP, _DRAWS_TO_COME = 4, 2, 6
_LARGE = {RUN: 4, ANSWER: 3, CROWD: 4}
"""In a lesson: the cards of the run, the draws that are answered, and the cards of the crowd."""

their_strokes = cache(ladder.strokes)


def learnt(stage: Stage) -> Weights:
    """The habits of the stages up to this one."""
    so_far = list(STAGES)[: list(STAGES).index(stage.id) + 1]
    return {habit: weight for habit, weight in taught(stage.rules).items() if habit in so_far}


def rewards_habit(stage: Stage, deal: int) -> bool:
    rules, weights = stage.rules, learnt(stage)
    lacking, opponent = without(weights, stage.id), LADDER[stage.opponent].weights(rules)

    def pays(tries: int, slack: float) -> bool:
        ours = fmean(scores([deal] * tries, rules, weights, _WOBBLE))
        if ours > _MOST_STROKES[rules.name] + slack:
            return False
        [theirs] = scores([deal], rules, opponent)
        unlearnt = fmean(scores([deal] * tries, rules, lacking, _WOBBLE))
        is_needed = unlearnt >= theirs - _LEVEL - 2 * slack
        return is_needed and min(theirs, unlearnt) >= ours + _PAYS - slack

    # A few tries rule most deals out.
    return pays(1, 1) and pays(8, 0.5) and pays(_TRIES, 0)


def suits_final(stage: Stage, deal: int) -> bool:
    ours = fmean(scores([deal] * _TRIES, stage.rules, learnt(stage), _WOBBLE))
    low, high = _FINALS_EDGE
    return (
        ours <= _MOST_STROKES[stage.rules.name]
        and low <= their_strokes(stage.opponent, stage.rules, deal) - ours <= high
    )


def teaches(stage: Stage, position: Position) -> bool:
    """Whether there are just two short chains, and the opponent takes the wrong one.

    They are of one length, unless length is the lesson.
    """
    options = list(islice(chains(position), 9))
    whole = [chain.picks for chain in options if chain.runs_out]
    if len(whole) != 2 or len(options) > (6 if stage.id == CHAIN else 5):
        return False
    tempting = finish(LADDER[stage.opponent].picks(Sight.of(position)))
    best = next(picks for picks in whole if picks != tempting)
    if tempting not in whole or len(best) - len(tempting) != (3 if stage.id == CHAIN else 0):
        return False
    if not _is_plain(stage, Sight.of(position), best, tempting):
        return False
    turn = finish(grade_turn(position, tempting, FastChoices.of))
    others = (chain.picks for chain in options if chain.picks != best)
    is_clear = (turn.best, turn.habit) == (best, stage.id) and turn.gravity >= _CLEAR_SLIP
    return is_clear and all(finish(grade_turn(position, o, FastChoices.of)).slip for o in others)


def _is_plain(stage: Stage, sight: Sight, best: str, tempting: str) -> bool:
    """Whether the habit's evidence is large, and the habits before it don't say otherwise."""
    why, good, poor = blame(sight, best, tempting), sight.after(best), sight.after(tempting)
    if why is None or good.waste == poor.waste:
        return False
    if max(why.evidence.number, len(why.evidence.places)) < _LARGE.get(stage.id, 0):
        return False
    return all(MEASURES[habit](good) <= MEASURES[habit](poor) for habit in learnt(stage))


def lessons(stage: Stage) -> Iterator[Game]:
    for number in count(1):
        game = Game(number, stage.rules)
        while len(game.position.stock) >= _DRAWS_TO_COME and game.position.cards_left > 10:
            if game.position.cards_left < 24 and teaches(stage, game.position):
                yield game
                break
            game = game.play(obvious_chain(game.position))
            game = game.play(DRAW if game.position.cards_left else "")


def find() -> None:
    numbers, lines = count(_FIRST_DEAL), []
    for stage in STAGES.values():
        found = filter(partial(rewards_habit if stage.habit else suits_final, stage), numbers)
        chosen: dict[str, object] = {
            "matches": [list(islice(found, SHORT_HOLES)) for _ in range(MATCHES)]
        }
        if stage.habit:
            seen = islice(lessons(stage), _LESSONS_SEEN)
            simplest = min(seen, key=lambda game: game.position.cards_left)
            chosen |= {"deal": simplest.deal, "moves": simplest.moves}
        lines.append(f' "{stage.id}": {json.dumps(chosen)}')
        print(lines[-1], flush=True)
    Path(files.__file__).with_name(FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def report(stage: Stage, players: int) -> None:
    """By the simulated people of learners.py, who had no part in choosing the holes."""
    rounds = [(deals, n) for deals in matches(stage) for n in range(players)]
    theirs = [sum(their_strokes(stage.opponent, stage.rules, d) for d in ds) for ds, _ in rounds]

    def totals(habits: Weights) -> list[int]:
        learners = ((Learner(habits, f"{deals} {n}"), deals) for deals, n in rounds)
        return [
            sum(learner.play(Game(deal, stage.rules)).position.cards_left for deal in deals)
            for learner, deals in learners
        ]

    def won(ours: list[int]) -> str:
        return f"{fmean(a < b for a, b in zip(ours, theirs, strict=True)):.0%}"

    keeping = totals(learnt(stage))
    line = f"{stage.id}, against {stage.opponent}: {won(keeping)} of {len(rounds)} matches won"
    if stage.habit:
        lacking = totals(without(learnt(stage), stage.id))
        line += f", and {won(lacking)} without the habit, which saves {gap(lacking, keeping)}"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.tour", description=__doc__)
    parser.add_argument("--players", type=int, default=10, help="for each match")
    parser.add_argument("--find", action="store_true")
    options = parser.parse_args()
    if options.find:
        find()
    for stage in STAGES.values():
        report(stage, options.players)


if __name__ == "__main__":
    main()
