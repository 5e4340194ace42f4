"""What the hand of a round's hole is played for, and how its score reaches the round."""

from dataclasses import dataclass, replace
from typing import Annotated

from golf.app.model.dealing import HOLES, LAST_ROUND
from golf.app.model.hand import Hand
from golf.app.model.marks import HELP
from golf.app.model.played_for import PlayedFor
from golf.app.model.round import Round, Score
from golf.app.records import codec, shapes
from golf.app.records.records import Records


@dataclass(frozen=True)
class RoundHole(PlayedFor):
    round_id: Annotated[str, shapes.ID]
    number: Annotated[int, codec.number(1, HOLES)]
    round_number: Annotated[int, codec.number(0, LAST_ROUND)]

    def round_in(self, records: Records) -> Round | None:
        """Return its round, unless that has been given up or has moved on without this hole."""
        for each in records.rounds:
            is_at_hole = self.number - len(each.scores) in (0, 1)
            if each.id == self.round_id and is_at_hole and not each.given_up:
                return each
        return None


def next_hole_of(played: Round) -> RoundHole:
    return RoundHole(played.id, len(played.scores) + 1, played.number)


def round_on_table(records: Records) -> Round | None:
    hole = records.table.played_for
    return hole.round_in(records) if isinstance(hole, RoundHole) else None


def with_hole_scored(records: Records, before: Round, hand: Hand, now: int) -> Records:
    """Write an ending on the scorecard. After the last hole, the round goes into the log."""
    after = before._replace(
        stamp=records.next_stamp(now),
        scores=(*before.scores, Score(before.strokes_for(hand.game.moves), hand.game.moves)),
        marks=before.marks | (hand.marks & HELP),
    )
    records = replace(records.with_round(after, before), stamp=after.stamp)
    return records.logging(after, now) if after.complete else records
