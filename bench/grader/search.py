"""Goes through the numbered deals in order, and gives each to the first list that wants it."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from bench.grader.recipes import Recipe
from bench.grader.trial import Trial, keen_player
from bench.players import casual, habits
from bench.players.casual import ANY_CARD, THREE_CARDS, share_won
from bench.players.dice import seeded
from bench.players.table import links_for, shuffled
from golf.analysis.opponents import LADDER
from golf.analysis.work import finish
from golf.engine.deals import LAST_DEAL, deal
from golf.engine.position import DRAW, Position
from golf.engine.rules import Rules
from tools.train.compiled import Array, compiled

GENTLEST = 18
"""The first course has this many holes, and begins with a very gentle deal for each."""
_OPENING_CHAIN = 3


class Levels(NamedTuple):
    """The range of the casual player's share won, over the lists that aren't full."""

    least_won: float
    most_won: float


class SearchError(Exception):
    """The deals that were tried can't fill the lists."""


def fill(
    recipes: Sequence[Recipe], rules: Rules, numbers: range, taken: Container[int] = ()
) -> list[list[int]]:
    """Make a list for each recipe, from the lowest of these numbers that aren't taken."""
    lists: list[list[int]] = [[] for _ in recipes]
    links, keen, number = links_for(rules), keen_player(rules), numbers.start - 1
    while unfilled := [
        (recipe, deals)
        for recipe, deals in zip(recipes, lists, strict=True)
        if len(deals) < recipe.size
    ]:
        wanted = Levels(
            min(recipe.least_won for recipe, _ in unfilled),
            max(recipe.most_won for recipe, _ in unfilled),
        )
        number = _next_promising(number, links, keen, wanted)
        if number not in numbers:
            raise SearchError(f"The numbers ran out with lists of {list(map(len, lists))}.")
        if number in taken:
            continue
        trial = Trial(number, rules)
        for recipe, deals in unfilled:
            if recipe.accepts(trial):
                deals.append(number)
                if len(deals) == recipe.size:
                    print(f"  List {recipes.index(recipe) + 1} is full at {number:,}.", flush=True)
                break
    return lists


@compiled
def _next_promising(after: int, links: Array, keen: habits.Player, wanted: Levels) -> int:
    number = after + 1
    while not _is_promising(number, links, keen, wanted):
        number += 1
    return number


@compiled
def _is_promising(number: int, links: Array, keen: habits.Player, wanted: Levels) -> bool:
    """Sift with a few games, the quickest first.

    The limits are rough. They drop some deals that a list would take, which only lengthens the gaps
    between those that are kept.
    """
    # A trial seeds its dice with the number, and shouldn't repeat the rolls that got it through.
    cards, dice = shuffled(number, links), seeded(LAST_DEAL + number)
    if casual.play(cards, ANY_CARD, dice).score > 7:
        return False
    if casual.play(cards, THREE_CARDS, dice).score > 3:
        return False
    if wanted.least_won > 0.3 and not share_won(cards, THREE_CARDS, 3, dice):
        return False
    won = share_won(cards, THREE_CARDS, 12, dice)
    if not wanted.least_won - 0.15 <= won <= wanted.most_won + 0.1:
        return False
    # The keen player has to win three games, and may lose two more for each that it wins.
    wins = losses = 0
    while wins < 3 and losses < 2 + 2 * wins:
        if habits.play(cards, keen, dice).score <= 0:
            wins += 1
        else:
            losses += 1
    return wins == 3


def gentlest_first(deals: Sequence[int], rules: Rules) -> list[int]:
    """Order the first course: a newcomer's first game, the other very gentle deals, the rest."""

    def gentleness(number: int) -> float:
        trial = Trial(number, rules)
        return trial.careless.won + trial.casual.won

    ranked = sorted(deals, key=gentleness, reverse=True)
    gentlest, rest = ranked[:GENTLEST], ranked[GENTLEST:]
    first = next((number for number in gentlest if _suits_a_newcomer(deal(number, rules))), None)
    if first is None:
        raise SearchError("None of the gentlest deals suits a first game.")
    gentlest.remove(first)
    # Rising numbers pack into the fewest bytes.
    return [first, *sorted(gentlest), *sorted(rest)]


def _suits_a_newcomer(start: Position) -> bool:
    """Even the leftmost cards make a chain at once, and they win, as better play does."""
    leftmost = ""
    while moves := start.after(leftmost).legal_moves:
        leftmost += moves[0]
    if DRAW in leftmost[:_OPENING_CHAIN] or start.after(leftmost).cards_left:
        return False
    games = (finish(LADDER[player].play_out(start)) for player in ("hare", "caddie"))
    return not any(start.after(moves).cards_left for moves in games)
