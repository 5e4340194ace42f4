"""The one habit that this player lacks most, from their latest games."""

from contextlib import suppress

from golf.analysis.leaks import GAMES_NEEDED, leaks
from golf.analysis.work import Work
from golf.app.coach.memory import decisions_in, recall, remembering
from golf.app.model.log import Log, results
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.rules import RULES, Rules


def diagnosis(log: Log, rules: Rules) -> Work[str | None]:
    """None when there are too few games in these rules, or no habit stands out."""
    own = (each for each in results(log) if each.moves and each.ended and not each.helped)
    latest = [each.game for each in own if each.rules == rules][-GAMES_NEEDED:]
    return (yield from _diagnosis(tuple(latest))) if len(latest) == GAMES_NEEDED else None


def _diagnose(played: tuple[Game, ...]) -> Work[str | None]:
    decided = []
    for game in played:
        # The log is read without replaying its moves, which damage may have made illegal.
        with suppress(GolfError):
            decided += yield from decisions_in(game.rewound(0).play(game.moves))
        yield
    return next(iter((yield from leaks(decided, played[0].rules, recall, most=1))), None)


_diagnosis = remembering(_diagnose, len(RULES))
