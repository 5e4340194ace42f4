"""Drawing a gentle deal by lot. None comes twice before the list is used up."""

from dataclasses import replace

from golf.analysis.gentle import gentle_deals
from golf.app.kernel.session import Session
from golf.app.model.kinds import Dealt
from golf.engine.rules import Rules


def draw_gentle(session: Session, rules: Rules) -> tuple[int, bool]:
    """Its number, and whether it has been played before."""
    deals, records = gentle_deals(rules), session.records
    cycle, seen = records.gentle.get(rules.name, Dealt())
    if (on_table := records.table.game.deal) in deals:
        seen |= 1 << deals.index(on_table)
    left = [place for place in range(len(deals)) if not seen >> place & 1]
    while True:
        if not left:
            cycle, seen, left = cycle + 1, 0, list(range(len(deals)))
        place = left.pop(session.dice(len(left)) - 1)
        seen |= 1 << place
        # It may have come another way: as a newcomer's first deal, or by a link.
        is_repeat = session.save.has_played(deals[place])
        if cycle or not is_repeat:
            session.keep(
                replace(records, gentle={**records.gentle, rules.name: Dealt(cycle, seen)})
            )
            return deals[place], is_repeat
