"""A deal that is played for nothing but itself."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.way import Ending, Heading, Links, Step, Way
from golf.app.model.typed import parse_deal
from golf.app.table import deals
from golf.app.table.links import Query, deal_link
from golf.engine.rules import Rules


class SingleDeal(Way):
    def heading(self) -> Heading:
        hand, number = self.hand, self.hand.game.deal
        terms = deal_terms(str(number), hand.game.rules, hand.no_undo)
        return Heading(say.DEAL_NUMBER.format(deal=number), say.NAME, terms, Open.RULES)

    def ending(self, today: date) -> Ending:
        from golf.app.table.ending import plain_ending  # spares the start

        return plain_ending(self.hand)

    def next_step(self) -> Step:
        return Step(say.NEXT_DEAL, Do.NEW)

    def links(self) -> Links:
        return Links(deal_link(self.hand.game), {f"?deal={self.hand.game.deal}": None})

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        """With no number, it asks for any deal in its rules."""
        if "deal" in query:
            number = parse_deal(query["deal"])
            if not deals.take_up(session, rules, lambda hand: hand.game.deal == number):
                deals.play_deal(session, number, rules or session.chosen_rules)
        elif rules:
            session.keep_setting("rules", rules.name)
            if rules != session.hand.game.rules:
                return deals.deal_by_lot(session, rules, give_up=False)
        return None


def deal_terms(number: str, rules: Rules, no_undo: bool) -> str:
    deal = say.DEAL_SHORT.format(deal=number)
    return wording.dotted(wording.rules_name(rules), say.NO_UNDO if no_undo else None, deal)
