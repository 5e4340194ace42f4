"""What is written on a scorecard once there has been time to work it out."""

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.coach.memory import opponent_game
from golf.app.kernel import wording
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session
from golf.app.model.round import Round
from golf.app.rounds.match import opponent_match
from golf.engine.game import Game


def let_opponent_play(session: Session, opponent: str, game: Game) -> Work[None]:
    moves = (yield from opponent_game(opponent, game)).moves

    def with_their_score(played: Round) -> Round:
        scores = (
            score._replace(theirs=played.scoring.of(moves))
            if score.theirs is None and played.game(hole).is_same_deal(game)
            else score
            for hole, score in enumerate(played.scores, 1)
        )
        return played._replace(scores=tuple(scores)) if played.opponent == opponent else played

    before = session.records.round_of(session.hand)
    session.keep(session.records.with_each_round(with_their_score))
    played = session.records.round_of(session.hand)
    if played and played != before:
        strokes = say.STROKES(played.scoring.of(moves))
        took = say.OPPONENT_TOOK.format(name=wording.character(opponent).name, strokes=strokes)
        cue = Cue.TRIUMPH if played.won else None
        session.screen.speak(f"{took} {opponent_match(played)}", cue)
