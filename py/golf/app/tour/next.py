"""Where a player goes next on the Tour."""

from golf.app.kernel.commands import Command, Do
from golf.app.model.round import Round
from golf.app.model.tour import STAGES, Stage, Tour
from golf.app.records.records import Records


def up_next(records: Records) -> Stage | None:
    """The stage whose match is in play, or else the first that hasn't been won."""
    playing = records.round_in_play(lambda each: bool(each.stage))
    return STAGES[playing.stage] if playing else records.tour.next


def match_in_play(stage: Stage, records: Records) -> Round | None:
    return records.round_in_play(lambda each: each.stage == stage.id)


def way_into(stage: Stage, tour: Tour) -> Command:
    """A habit's stage begins with its lesson."""
    is_new = stage.habit and not tour.at(stage.id).tries
    return Do.SHOW_LESSON(stage.id) if is_new else Do.PLAY_STAGE(stage.id)
