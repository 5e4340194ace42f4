"""Playing a reviewed game on from one of its positions, for no score."""

from dataclasses import dataclass, replace

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.jobs import Job
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import Cue, Message
from golf.app.kernel.session import Session, Study
from golf.app.table.links import Watch, watch_link
from golf.app.table.play import allowed, announce
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS


@dataclass(frozen=True)
class TryOut(Study):
    is_played = True
    start: Game
    game: Game
    before: str
    """How the game itself came out."""
    came_from: Study | None
    review: Watch
    """The link of the review that it began in."""

    @property
    def shown(self) -> Game:
        return self.game

    def scene(self, session: Session) -> Scene:
        position, text = self.game.position, say.TRYING_OUT
        if not position.legal_moves:
            text = say.TRIED_OUT.format(now=wording.outcome(self.game), before=self.before)
        return Scene(
            self.game,
            View.TRY_OUT,
            say.PLAY_FROM_HERE,
            say.NOT_COUNTED,
            can_undo=self.game != self.start,
            can_redo=False,
            message=Message(text),
            at_once=PICKS + DRAW,
            marks_playable=session.records.settings.mark_playable,
            link=watch_link(self.review._replace(tried=self.game.moves[len(self.start.moves) :])),
        )

    def move(self, session: Session, move: str) -> Job:
        if allowed(session, self.game, move):
            session.screen.study(replace(self, game=self.game.play(move)))
            announce(session, self.game.play(move))
        return None

    def step(self, session: Session, by: int) -> None:
        if by > 0 or self.game == self.start:
            raise GolfError(say.NOTHING_TO_REDO if by > 0 else say.NOTHING_TO_UNDO)
        session.screen.study(replace(self, game=self.game.rewound(-1)))
        session.screen.speak(f"{say.UNDONE} {wording.state(self.game.rewound(-1))}", Cue.UNDO)
