"""The heading of the game on the table: a single deal's, as its mode and any friends change it."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.mode import Heading, leaderboard_of, mode_of
from golf.app.kernel.session import call
from golf.app.menu.openers import open_rules
from golf.app.records.records import Records
from golf.engine.rules import Rules


def heading_of(records: Records) -> Heading:
    hand = records.table
    terms = deal_terms(str(hand.game.deal), hand.game.rules, hand.no_undo)
    heading = mode_of(records).heading(hand, Heading(say.NAME, terms, call(open_rules)))
    if leaderboard := leaderboard_of(records):
        from golf.app.friends.at_the_table import heading_with_friends  # spares the start

        return heading_with_friends(records, leaderboard, heading)
    return heading


def deal_terms(number: str, rules: Rules, no_undo: bool) -> str:
    deal = say.DEAL_SHORT.format(deal=number)
    return wording.dotted(wording.rules_name(rules), say.NO_UNDO if no_undo else None, deal)
