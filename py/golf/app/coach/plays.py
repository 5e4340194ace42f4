"""Two plays of one turn, side by side, with what the poorer one cost."""

from golf.analysis.grading import SLIP_STROKES, Turn
from golf.analysis.outlook import Outlook
from golf.app import phrases as say
from golf.app.coach.figures import about_as_good
from golf.app.coach.reasons import Reason
from golf.app.kernel import wording
from golf.app.kernel.markup import Child, Markup, joined, tag
from golf.engine.cards import ACE, Card
from golf.engine.position import Position

_LONG_CHAIN = 7


def plays(position: Position, turn: Turn, *, reveal: bool) -> Markup:
    """Show the player's play, and the caddie's if that differs. Its cards show only if revealed.

    Figures stand only beside a poor play, and are always the cards to expect. Those wouldn't show
    what is wrong with a play that mainly gave up a chance of winning, so there words say it.
    """
    longest = max(len(turn.played), len(turn.best) if reveal else 0)
    chain = "dd.chain.long" if longest > _LONG_CHAIN else "dd.chain"
    is_poor = not about_as_good(turn)
    has_figures = is_poor and _cards_show_the_loss(turn)
    is_exact = turn.played_outlook.is_exact and turn.best_outlook.is_exact

    def row(name: str, cards: Child, outlook: Outlook) -> Markup:
        figure = tag("dd.figure", _figure(outlook, is_exact=is_exact)) if has_figures else None
        return tag("div", tag("dt", name), tag(chain, cards), figure)

    rows = [row(say.YOU, _cards(position, turn.played), turn.played_outlook)]
    if not same_play(position, turn):
        cards = _cards(position, turn.best) if reveal else tag("span.chip.hidden", "?")
        rows.append(row(say.CADDIE, cards, turn.best_outlook))
    if has_figures:
        return joined(tag("p.unit", say.CARDS_TO_EXPECT), tag("dl.plays", rows))
    return joined(tag("dl.plays", rows), tag("p", say.CHANCE_LOST) if is_poor else None)


def _figure(outlook: Outlook, *, is_exact: bool) -> str:
    cards = wording.tenths(outlook.strokes)
    return cards if is_exact else say.ROUGHLY.format(cards=cards)


def _cards_show_the_loss(turn: Turn) -> bool:
    """Whether the cards lost are enough for a slip, or are the worse of the turn's two losses."""
    return turn.lost / SLIP_STROKES >= min(1, turn.gravity)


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
