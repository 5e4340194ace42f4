"""The cards that have gone to the waste. It gives away no order, so it isn't help."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.markup import Markup, tag
from golf.app.kernel.session import Content, Session, Sheet
from golf.app.kernel.sheet import titled
from golf.app.table.choosers import toggle
from golf.engine.cards import ACE, KING
from golf.engine.position import Position


class WasteSheet(Sheet):
    def content(self, session: Session) -> Content:
        position = session.game_shown.position
        ranks = range(ACE, KING + 1)
        rows = {say.WASTE_ROW: position.waste, say.IN_STOCK_ROW: position.stock}
        heads = (tag("th", say.INDICES[rank - ACE], scope="col") for rank in ranks)
        counts = (
            (
                tag("tr", tag("th", name, scope="colgroup", colspan=len(ranks))),
                tag("tr", (tag("td", sum(c.rank == rank for c in cards)) for rank in ranks)),
            )
            for name, cards in rows.items()
        )
        return titled(
            say.WASTE_TITLE,
            _waste(position),
            tag("table.ranks", tag("tr", heads, translate="no"), counts),
            toggle(session.records.settings, "stock_strip"),
        )


def _waste(position: Position) -> Markup:
    cards = (
        tag(
            "span.card",
            tag("i"),
            data_rank=str(card)[0],
            data_suit=card.suit,
            role="img",
            aria_label=wording.card_name(card),
        )
        for card in position.waste
    )
    return tag("div.spread", cards)
