"""A hole of a round, as a way to play."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.way import Door, Ending, Heading, Links, ScoreBox, Step, Way
from golf.app.model.dealing import HOLES
from golf.app.model.round import CADDIE, Round
from golf.app.model.venue import Scoring
from golf.app.plural import whole
from golf.app.rounds.links import linked_course
from golf.app.rounds.match import opponent_match, who_won
from golf.app.rounds.play import play_course
from golf.app.table.ending import how_it_ended, news
from golf.app.table.links import Query
from golf.engine.rules import Rules


class RoundHole(Way):
    @property
    def played(self) -> Round:
        played = self.records.round_of(self.hand)
        assert played
        return played

    @property
    def number(self) -> int:
        assert self.hand.hole
        return self.hand.hole.number

    def heading(self) -> Heading:
        played, number = self.played, self.number
        par = say.PAR_IS.format(par=played.pars[number - 1])
        return Heading(
            say.HOLE_OF_COURSE.format(hole=number, course=played.course),
            say.HOLE_OF.format(hole=number, holes=played.holes),
            wording.dotted(par, self.state(), say.NO_UNDO if self.hand.no_undo else None),
            Open.SCORECARD,
            "" if self.hand.over else self._line(),
        )

    def state(self) -> str:
        """How the round stands, in a few words."""
        played = self.played
        if rival := played.rival:
            took = whole(played.scoring.of(rival.games[self.number - 1]))
            return say.RIVAL_TOOK.format(name=rival.called, n=took)
        if played.takes_handicap:
            rules = wording.rules_name(played.rules)
            return wording.against_par(played.to_par) if played.scores else rules
        name, lead = wording.character(played.opponent).within, played.lead
        if lead is None or not played.scores:
            return say.AGAINST.format(name=name)
        phrase = say.AHEAD_OF if lead > 0 else say.BEHIND if lead else say.LEVEL_WITH
        return phrase.format(name=name, n=abs(lead))

    def ending(self, today: date) -> Ending:
        ending, played, game = super().ending(today), self.played, self.hand.game
        strokes, scored = played.scoring.of(game.moves), played.scores[-1]
        watch = Do.WATCH_OPPONENT(played.opponent, game.rewound(0))
        opponent = ScoreBox(wording.character(played.opponent).name, scored.theirs, watch)
        scorecard = Step(say.SCORECARD, Open.SCORECARD)
        return ending._replace(
            title=self._title(),
            detail=" ".join(filter(None, self._detail())),
            scores=(ScoreBox(say.YOU, strokes), opponent),
            # The solver doesn't look for the win that spares most of the stock.
            best=None if played.scoring is Scoring.TRADITIONAL else ending.best,
            news=news(self.records, played.scoring, caddie_shown=played.opponent == CADDIE),
            note=ending.note if scored.strokes == strokes else self._score_stands(),
            last_button=ending.last_button if played.complete else scorecard,
            triumph=played.is_triumph,
            cheer=say.ROUND_UNDER_PAR if played.broke_par else "",
        )

    def next_step(self) -> Step:
        if self.played.complete:
            return Step(say.SCORECARD, Open.SCORECARD)
        return Step(say.NEXT_HOLE, Do.NEXT_HOLE)

    def links(self) -> Links:
        links, played = super().links(), self.played
        if (played.holes, played.scoring) == (HOLES, Scoring.STANDARD):
            return links._replace(resuming=links.resuming | {f"?course={played.course}": None})
        return links

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        venue = linked_course(query, rules or session.next_rules)
        played = session.records.round_of(session.hand)
        if played and played.venue == venue._replace(rules=rules or played.rules):
            return None
        return play_course(session, venue, in_any_rules=rules is None)

    @staticmethod
    def door(session: Session) -> Door:
        latest = session.records.latest_round
        rounds = (each for each in (latest, *session.records.rounds) if each and each.venue)
        played = next((each for each in rounds if each is latest or not each.complete), None)
        state, command = say.THREE_OR_NINE, Open.COURSES
        if played:
            state = state if played.complete else say.ON_HOLE.format(hole=len(played.scores) + 1)
            command = Open.SCORECARD if played is latest else Do.RESUME_ROUND(played.key)
        return Door("flag", say.ROUNDS, state, command, inviting=False)

    def _line(self) -> str:
        played = self.played
        if self.number == len(played.scores):
            return self._score_stands()
        if self.hand.game.moves or played.scores:
            return ""
        if played.scoring is Scoring.TRADITIONAL:
            return f"{self._unusual_scoring()} {say.ABOUT_SCORING[played.scoring]}"
        return say.ABOUT_PAR.format(par=played.pars[0])

    def _title(self) -> str:
        played, left = self.played, self.hand.game.position.cards_left
        if played.complete:
            phrase = say.ROUND_WON if played.to_par < 0 else say.ROUND_OVER
            return phrase.format(standing=wording.against_par(played.to_par))
        name = say.SCORE_NAMES.get(self._to_par()) or wording.against_par(self._to_par())
        return (
            say.HOLE_SCORE.format(strokes=say.STROKES(left), name=name) if left else say.HOLE_IN_ONE
        )

    def _detail(self) -> tuple[str, ...]:
        played, difference = self.played, self._to_par()
        if played.complete:
            return who_won(played), self._unusual_scoring(), say.ON_THIS_HOLE
        how, time = how_it_ended(self.hand)
        # After a first hole, the round's standing explains the title's birdie or bogey.
        is_named = difference and difference in say.SCORE_NAMES and self.number > 1
        if is_named and self.hand.game.position.cards_left:
            how = say.THAT_IS.format(standing=wording.against_par(difference))
        so_far = say.ROUND_SO_FAR(len(played.scores), standing=wording.against_par(played.to_par))
        match = "" if played.takes_handicap else opponent_match(played)
        return how, time, so_far, match, self._unusual_scoring()

    def _to_par(self) -> int:
        return self.hand.game.position.cards_left - self.played.pars[self.number - 1]

    def _score_stands(self) -> str:
        return say.SCORECARD_KEEPS.format(n=whole(self.played.scores[-1].strokes))

    def _unusual_scoring(self) -> str:
        scoring = self.played.scoring
        return wording.sentence(say.SCORINGS[scoring]) if scoring is Scoring.TRADITIONAL else ""
