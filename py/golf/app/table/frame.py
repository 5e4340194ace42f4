"""Playing inside someone else's page, where a browser keeps the game's storage apart."""

from golf.app.model.marks import HELP, write_marks
from golf.app.records.records import Records
from golf.app.table.links import Watch, watch_link
from golf.app.ways import way_of


def own_tab_link(records: Records) -> str:
    """The query that carries the table's game to a tab with another save."""
    hand = records.table
    if hand.over:
        return watch_link(Watch(hand.game, len(hand.game.moves)))
    link = way_of(records).links().afresh
    if not hand.begun:
        return link
    taken = f"&with={write_marks(marks)}" if (marks := hand.marks & HELP) else ""
    return f"{link}{taken}{'&noundo' if hand.no_undo else ''}&played={hand.game.moves}"
