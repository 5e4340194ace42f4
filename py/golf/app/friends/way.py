"""A deal or a course that friends have played too, as a way to play."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Open
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import button, joined
from golf.app.kernel.session import Session
from golf.app.kernel.way import Ending, Heading, Step, Way
from golf.app.model.board import Board, Finish
from golf.app.model.people import ME
from golf.app.model.venue import Scoring
from golf.app.standings.places import everyone_on, places
from golf.app.standings.tables import leaderboard, result_of, who_leads
from golf.app.table.links import Query
from golf.engine.rules import EASY, Rules


class WithFriends(Way):
    @property
    def board(self) -> Board:
        board = self.records.board_of(self.hand)
        assert board
        return board

    @property
    def hole(self) -> int:
        return self.hand.hole.number - 1 if self.hand.hole and self.board.venue.is_course else 0

    def heading(self) -> Heading:
        heading, board, friends = super().heading(), self.board, self.records.friends
        others = places(friends, board, friends.others_on(board))
        # Each is isolated, since a name may run the other way.
        scores = (f"\u2068{each.name}\u2069 ({result_of(board, each)})" for each in others)
        games = (board.finishes[each.person].games[self.hole] for each in others)
        return heading._replace(
            opens=heading.opens if board.venue.is_course else Open.FRIENDS(board.venue),
            friends=say.TO_BEAT.format(scores=wording.dotted(*scores)),
            against=min(map(Scoring.STANDARD.of, games)),
        )

    def ending(self, today: date) -> Ending:
        ending, board, friends = super().ending(today), self.board, self.records.friends
        played, people = self.records.round_of(self.hand), everyone_on(friends, board)
        if played and played.course and not played.complete:
            # Until the round is over, the player's holes are on their scorecard alone.
            so_far = Finish(tuple(score.moves for score in played.scores), played.helped)
            board = board._replace(finishes={**board.finishes, ME: so_far})
            found = places(friends, board, people, slice(self.hole, self.hole + 1))
            return ending._replace(others=leaderboard(board, found, hole=self.hole, watches=True))
        found = places(friends, board, people)
        table = leaderboard(board, found, hole=None if board.venue.is_course else 0, watches=True)
        week = button("text", say.THIS_WEEK, Open.FRIENDS(board.venue)) if board.daily else None
        share = Step(say.SHARE, Open.SHARE)
        is_first_finish = (
            ME in board.finishes and board.finishes[ME].games[-1] == self.hand.game.moves
        )
        return ending._replace(
            title=(is_first_finish and who_leads(friends, board, found)) or ending.title,
            detail="" if is_first_finish else say.FIRST_FINISH_COUNTS,
            before=(share, *(step for step in ending.before if step != share)),
            after=(),
            others=joined(table, week),
            triumph=is_first_finish and [each.person for each in found if each.rank == 1] == [ME],
        )

    @staticmethod
    def follow(session: Session, query: Query, rules: Rules | None) -> Job:
        from golf.app.friends.opening import follow_board  # spares the start

        # Someone else's game was played in its own rules, whatever ours are.
        return follow_board(session, query, rules or EASY)
