"""A friend's challenge, as a way to play."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.kernel.way import Ending, Heading, Links, ScoreBox, Step, Way
from golf.app.model.result import Grade
from golf.app.model.rival import Rival
from golf.app.model.venue import Scoring
from golf.app.rivals.links import challenge_link
from golf.app.rounds.match import rival_help
from golf.app.table.ending import verdict
from golf.app.table.links import Query
from golf.engine.rules import EASY, Rules


class AgainstFriend(Way):
    @property
    def rival(self) -> Rival:
        rival = self.records.rival_of(self.hand)
        assert rival
        return rival

    def heading(self) -> Heading:
        hand, rival = self.hand, self.rival
        heading = super().heading()._replace(against=rival.strokes[0])
        if self.records.round_of(hand):
            return heading
        return heading._replace(
            title=say.AGAINST.format(name=rival.name) if rival.name else say.AGAINST_A_FRIEND,
            subtitle=challenge_terms(target(rival.strokes[0]), hand.game.rules, hand.no_undo),
        )

    def ending(self, today: date) -> Ending:
        ending, hand, rival = super().ending(today), self.hand, self.rival
        played = self.records.round_of(hand)
        strokes = (played.scoring if played else Scoring.STANDARD).of(rival.games[0])
        you, *others = ending.scores
        theirs = _how_they_played(rival, hand.debrief.rival_grade)
        is_shared = ending.last_button.command == Open.SHARE
        return ending._replace(
            title=ending.title if played else self._who_won(),
            scores=(you, ScoreBox(rival.called, strokes, Do.WATCH_RIVAL), *others),
            best=None,
            verdict=f"{verdict(hand)} {theirs}".strip() if self.records.settings.coach else "",
            note=f"{rival_help(rival)} {ending.note}".strip(),
            last_button=Step(say.ANSWER, Open.SHARE) if is_shared else ending.last_button,
        )

    def links(self) -> Links:
        """Its link stays in the address until it has been played."""
        links, challenge = super().links(), self.records.challenge_in_play
        if challenge is None:
            return links
        address = challenge_link(challenge)
        return Links(address if self.hand.rival else links.afresh, links.resuming, address)

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        from golf.app.rivals.challenge import follow_challenge  # spares the start

        # Someone else's game was played in its own rules, whatever ours are.
        return follow_challenge(session, query, rules or EASY)

    def _who_won(self) -> str:
        lead = self.rival.strokes[0] - self.hand.game.position.cards_left
        if lead < 0:
            return say.THEY_WIN_BY.format(name=self.rival.called, n=-lead)
        return say.YOU_WIN_BY.format(n=lead) if lead else say.ALL_SQUARE


def challenge_terms(to_beat: str, rules: Rules, no_undo: bool) -> str:
    return wording.dotted(to_beat, wording.rules_name(rules), say.NO_UNDO if no_undo else None)


def target(strokes: int) -> str:
    """A rival's score, as something to beat."""
    return say.TO_BEAT(strokes) if strokes else say.TO_MATCH_A_WIN


def _how_they_played(rival: Rival, grade: Grade | None) -> str:
    if grade is None:
        return ""
    if grade.is_costly:
        return say.THEY_COULD_HAVE_SAVED.format(
            name=rival.called, cost=wording.about_strokes(grade.lost)
        )
    phrase = say.THEY_MISSED_A_CHANCE if grade.slips else say.THEY_PLAYED_WELL
    return phrase.format(name=rival.called)
