"""Two plays of one turn, side by side with their odds."""

from golf.analysis.grading import Turn
from golf.analysis.outlook import Outlook
from golf.app import phrases as say
from golf.app.coach.odds import by_wins, odds
from golf.app.kernel import wording
from golf.app.kernel.markup import Child, Markup, tag
from golf.engine.cards import ACE, Card
from golf.engine.position import Position

_LONG_CHAIN = 7


def plays(position: Position, turn: Turn, *, reveal: bool) -> Markup:
    """The player's, and the caddie's if that differs. The caddie's cards show only if revealed."""
    wins = by_wins(turn.best_outlook, turn.played_outlook)
    longest = max(len(turn.played), len(turn.best) if reveal else 0)
    chain = "dd.chain.long" if longest > _LONG_CHAIN else "dd.chain"

    def row(name: str, cards: Child, outlook: Outlook) -> Markup:
        return tag("div", tag("dt", name), tag(chain, cards), tag("dd", odds(outlook, wins)))

    rows = [row(say.YOU, _cards(position, turn.played), turn.played_outlook)]
    if not same_play(position, turn):
        cards = _cards(position, turn.best) if reveal else tag("span.chip.hidden", "?")
        rows.append(row(say.CADDIE, cards, turn.best_outlook))
    return tag("dl.plays", rows)


def about_as_good(turn: Turn) -> bool:
    """Whether the play is at most half-way to being a slip."""
    return turn.gravity <= 0.5


def find_better(turn: Turn) -> str:
    """For a slip whose answer is hidden. Its habit is the clue."""
    clue = say.CLUE.format(habit=wording.habit_name(turn.habit)) if turn.habit else ""
    return f"{say.FIND_BETTER} {clue}".strip()


def best_was(position: Position, turn: Turn) -> str:
    return say.BEST_WAS.format(play=wording.play_name(position, turn.best, beside=turn.played))


def same_play(position: Position, turn: Turn) -> bool:
    return position.after(turn.played).columns == position.after(turn.best).columns


def chip(card: Card, *, marked: bool = False) -> Markup:
    return tag(
        "span.chip.marked" if marked else "span.chip",
        say.INDICES[card.rank - ACE],
        data_suit=card.suit,
        role="img",
        translate="no",
        aria_label=wording.card_name(card),
    )


def _cards(position: Position, picks: str) -> Child:
    chips = list(map(chip, wording.picked_cards(position, picks)))
    return chips or (say.DRAW if position.stock else say.NO_PICKS)
