"""The guide's pictures of cards, and its habits."""

from collections.abc import Iterable
from html import escape

from golf.analysis.handicap import HOLES
from golf.analysis.profiles import PROFILES
from golf.app import phrases
from golf.app.kernel.markup import joined, tag
from golf.app.kernel.wording import card_name, dotted, listed, tenths
from golf.engine.cards import CARDS, Card
from golf.engine.position import COLUMNS, Position
from golf.engine.rules import RULES


def faces(cards: Iterable[Card | str]) -> str:
    """`back` is a face-down card."""

    def face(code: str) -> str:
        shows = "" if code == "back" else f' data-rank="{code[0]}" data-suit="{code[1]}"'
        return f'<span class="card"{shows} translate="no"><i></i></span>'

    return "".join(face(str(card)) for card in cards)


def habit(name: str) -> str:
    """Its heading, its sentence, and its worth over nine holes in each rule set."""
    worths = (
        phrases.WORTH.format(rules=title, cards=tenths(HOLES * standings[name].worth))
        if name in (standings := PROFILES[rules].habits)
        else phrases.WORTHLESS.format(rules=title)
        for rules, title in phrases.RULE_NAMES.items()
    )
    maxim = phrases.HABITS[name]
    heading = tag("h3", maxim.name, id=f"habit-{name}")
    return joined(heading, tag("p", maxim.sentence), tag("p.worth", dotted(*worths)))


def read_position(text: str) -> Position:
    """`easy: 5D 4C, 4H / 3D / 3H 4S` is the rules, the columns, the waste and the cards to come."""

    def cards(codes: str) -> tuple[Card, ...]:
        return tuple(CARDS[code] for code in codes.split())

    rules, piles = text.split(":")
    tableau, waste, stock = piles.split("/")
    columns = (*map(cards, tableau.split(",")), *[()] * COLUMNS)[:COLUMNS]
    return Position(RULES[rules], columns, cards(waste), cards(stock))


def picture(position: Position) -> str:
    """A picture of a game near its end: the waste, the columns, and the cards to come."""

    def names(cards: Iterable[Card]) -> str:
        return listed(map(card_name, cards))

    columns, to_come = [cards for cards in position.columns if cards], sorted(position.stock)
    label = phrases.WORKED_POSITION.format(
        columns="; ".join(names(reversed(cards)) for cards in columns),
        waste=card_name(position.waste[-1]),
        stock=names(to_come),
    )
    piles = "".join(f'<span class="pile">{faces(cards)}</span>' for cards in columns)
    return (
        f'<div class="hand" role="img" aria-label="{escape(label)}"><div>{piles}</div>'
        f"<div>{phrases.WORKED_WASTE} {faces(position.waste[-1:])} "
        f"{phrases.WORKED_TO_COME} {faces(to_come)}</div></div>"
    )
