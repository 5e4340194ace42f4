"""Rounds in the lists of games: their names, and the rows of those that are waiting."""

from collections.abc import Iterable, Iterator

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.markup import Markup, item
from golf.app.kernel.session import call
from golf.app.model.hand import Hand
from golf.app.model.log import Entry
from golf.app.model.result import Result
from golf.app.model.round import Round
from golf.app.records.records import Records
from golf.app.rounds.play import resume_round
from golf.app.rounds.state import RoundHole, next_hole_of, round_on_table


def round_name(played: Round) -> str:
    name = wording.round_title(played.contest) if played.contest else say.TOUR_MATCH
    return wording.dotted(name, say.TRADITIONAL if played.old.is_traditional else None)


def match_result(played: Round) -> str:
    """Say how a round from an earlier save came out against its opponent, if it had one."""
    if (match := played.old.match) is None:
        return ""
    lead = match.strokes + match.head_start - played.strokes
    phrase = say.MATCH_WON if lead > 0 else say.MATCH_LOST if lead else say.MATCH_LEVEL
    return phrase.format(name=say.OPPONENTS[match.opponent], n=abs(lead))


def with_their_holes(entries: Iterable[Entry], rounds: Iterable[Round]) -> Iterator[Entry]:
    """An earlier format didn't log which hole a game was, so that is found from its deal."""
    holes = {
        (each.rules, each.game(number).deal): RoundHole(each.id, number, each.number)
        for each in rounds
        for number in range(1, each.holes + 1)
    }
    for entry in entries:
        if isinstance(entry, Result) and not entry.played_for:
            entry = entry._replace(played_for=holes.get((entry.rules, entry.deal)))
        yield entry


def waiting_rounds(records: Records) -> list[Round]:
    on_table = round_on_table(records)
    return [each for each in records.rounds if not each.complete and each is not on_table]


def apart_from_rounds(records: Records) -> Iterator[Hand]:
    """Yield the unfinished games, less the latest try at the next hole of each waiting round."""
    holes = set(map(next_hole_of, waiting_rounds(records)))
    for hand in records.unfinished:
        if hand.played_for in holes:
            holes -= {hand.played_for}
        else:
            yield hand


def waiting_row(played: Round) -> Markup:
    hole = len(played.scores) + 1
    name = say.HOLE_OF_ROUND.format(hole=hole, number=played.number)
    about = wording.dotted(
        say.GIVEN_UP if played.given_up else None,
        wording.rules_name(played.rules),
        wording.against_par(played.to_par),
    )
    return item(name if played.number else say.TOUR_MATCH, about, call(resume_round, played.key))
