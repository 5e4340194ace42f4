"""Two plays of one turn, side by side with their odds."""

from golf.analysis.grading import SLIP_STROKES, Turn
from golf.analysis.outlook import Outlook
from golf.app import conventions
from golf.app import phrases as say
from golf.app.coach.reasons import Reason
from golf.app.kernel import wording
from golf.app.kernel.markup import Child, Markup, joined, tag
from golf.engine.cards import ACE, Card
from golf.engine.position import Position

_LONG_CHAIN = 7


def plays(position: Position, turn: Turn, *, reveal: bool) -> Markup:
    """Show the player's play, and the caddie's if that differs. Its cards show only if revealed.

    The figure beside a play is always the cards to expect. Those wouldn't show what is wrong with a
    play that only gave up a chance of winning, so there a sentence takes their place.
    """
    longest = max(len(turn.played), len(turn.best) if reveal else 0)
    chain = "dd.chain.long" if longest > _LONG_CHAIN else "dd.chain"
    chance_lost = _chance_lost(turn)

    def row(name: str, cards: Child, outlook: Outlook) -> Markup:
        figure = None if chance_lost else tag("dd.figure", cards_to_expect(outlook))
        return tag("div", tag("dt", name), tag(chain, cards), figure)

    rows = [row(say.YOU, _cards(position, turn.played), turn.played_outlook)]
    if not same_play(position, turn):
        cards = _cards(position, turn.best) if reveal else tag("span.chip.hidden", "?")
        rows.append(row(say.CADDIE, cards, turn.best_outlook))
    return joined(tag("dl.plays", rows), tag("p", chance_lost) if chance_lost else None)


def cards_to_expect(outlook: Outlook) -> str:
    figure = wording.tenths(outlook.strokes).removesuffix(f"{conventions.DECIMAL}0")
    return say.CARDS_TO_EXPECT.format(cards=figure)


def _chance_lost(turn: Turn) -> str:
    """Say what a poor play did to the chance of winning, unless the cards show that it was poor."""
    if about_as_good(turn) or turn.lost / SLIP_STROKES >= min(1, turn.gravity):
        return ""
    best, played = turn.best_outlook, turn.played_outlook
    phrase = say.CHANCE_LOST if best.is_exact and played.is_exact else say.CHANCE_LOST_ROUGHLY
    return phrase.format(
        before=wording.percent(best.win_chance), after=wording.percent(played.win_chance)
    )


def about_as_good(turn: Turn) -> bool:
    """Whether the play is at most half-way to being a slip."""
    return turn.gravity <= 0.5


def find_better(answer: Reason) -> str:
    """Ask for the better play. The clue is the habit of the answer that is being hidden."""
    clue = say.CLUE.format(habit=wording.habit_name(answer.habit)) if answer.habit else ""
    return f"{say.FIND_BETTER} {clue}".strip()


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
