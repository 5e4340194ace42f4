"""Watching a game move by move: the caddie's, a friend's, or the best that there was."""

from dataclasses import dataclass, replace

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.memory import caddie_game
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.scene import Scene, View
from golf.app.kernel.screen import Cue, Message
from golf.app.kernel.session import Session, Study, call
from golf.app.table.deals import play_deal
from golf.app.table.links import Watch, watch_link
from golf.app.table.play import announce
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW


@dataclass(frozen=True)
class Watching(Study):
    title: str
    game: Game
    at: int = 0
    running: bool = False
    shared: bool = False
    came_from: Study | None = None

    @property
    def shown(self) -> Game:
        return self.game.rewound(self.at)

    def scene(self, session: Session) -> Scene:
        coming, end = self.game.moves[self.at : self.at + 1], self.game.position
        outcome = say.UNFINISHED_GAME if end.legal_moves else wording.outcome(self.game)
        if coming:
            name = wording.chain_name(self.shown.position, coming.strip(DRAW))
            text = say.MOVE_OF.format(number=self.at + 1, count=len(self.game.moves), move=name)
        elif end.legal_moves:
            text = say.STOPS_HERE(end.cards_left)
        else:
            text = say.THE_END.format(score=outcome)
        return Scene(
            self.shown,
            View.SHARED if self.shared else View.WATCH,
            self.title,
            wording.dotted(wording.rules_name(self.game.rules), outcome),
            can_undo=self.at > 0,
            can_redo=bool(coming),
            message=Message(text),
            plan=coming,
            hinted=coming,
            commands={"play_pause": call(self.play_pause), "play_it": call(self.play_this_deal)},
            auto_step=call(self.auto_step) if self.running else None,
            link=watch_link(Watch(self.game, self.at)),
        )

    def move(self, session: Session, move: str) -> None:
        if not self.game.moves.startswith(move, self.at):
            raise GolfError(say.ONLY_ON_SHOW)
        self.step(session, 1)

    def step(self, session: Session, by: int) -> None:
        if not 0 <= self.at + by <= len(self.game.moves):
            raise GolfError(say.START_OF_GAME if by < 0 else say.END_OF_GAME)
        self.go_to(session, self.at + by)

    def go_to(self, session: Session, step: int, running: bool = False) -> None:
        after = replace(self, at=step, running=running and step < len(self.game.moves))
        session.screen.study(after)
        if self.shared and step:
            session.keep(session.records.having_watched(self.game.deal))
        if step > self.at:
            announce(session, after.shown)
        else:
            session.screen.speak(wording.state(after.shown), Cue.UNDO)

    def play_this_deal(self, session: Session) -> None:
        play_deal(session, self.game.deal, self.game.rules)

    def play_pause(self, session: Session) -> None:
        if self.game.moves:
            at = self.at % len(self.game.moves)
            session.screen.study(replace(self, at=at, running=not self.running))

    @keeps_dialog
    def auto_step(self, session: Session) -> None:
        if self.running:
            self.go_to(session, self.at + 1, running=True)


def watch(session: Session, title: str, game: Game) -> None:
    """Show a game from its start, running by itself."""
    came_from = session.screen.shown.study
    session.screen.study(Watching(title, game, running=True, came_from=came_from))
    session.screen.speak(f"{wording.sentence(title)} {wording.table(game.rewound(0))}")


def watch_shared(session: Session, game: Game, step: int) -> None:
    """Show the game of a link, stopped at a step."""
    at = min(step, len(game.moves))
    session.screen.study(Watching(say.A_SHARED_GAME, game, at, shared=True))


def watch_caddie(session: Session, game: Game) -> Work[None]:
    watch(session, say.THEIR_GAME.format(name=say.CADDIE), (yield from caddie_game(game)))


def watch_friend(session: Session, game: Game, name: str) -> None:
    title = say.THEIR_GAME.format(name=name)
    watch(session, title, game.rewound(0).play(game.moves))
