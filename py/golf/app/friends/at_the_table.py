"""What friends add to a game's heading and to its ending, whatever its mode."""

from golf.app import phrases as say
from golf.app.friends.places import everyone_on, places
from golf.app.friends.tables import result_of, results_table, who_leads
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import button, joined
from golf.app.kernel.mode import Ending, Heading
from golf.app.kernel.session import Session, call
from golf.app.model.contest import Contest, cards_left
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.people import ME
from golf.app.records.records import Records


def heading_with_friends(records: Records, leaderboard: Leaderboard, heading: Heading) -> Heading:
    friends, contest, hole = records.friends, leaderboard.contest, _hole(records, leaderboard)
    others = places(friends, leaderboard, friends.others_on(leaderboard))
    # Each name is isolated, since it may be written from right to left.
    scores = (f"\u2068{each.name}\u2069 ({result_of(leaderboard, each)})" for each in others)
    games = (leaderboard.finishes[each.person].games[hole] for each in others)
    return heading._replace(
        opens=heading.opens if contest.is_round else call(open_standings, contest),
        friends=say.TO_BEAT.format(scores=wording.dotted(*scores)),
        against=min(map(cards_left, games)),
    )


def ending_with_friends(
    records: Records, leaderboard: Leaderboard, ending: Ending, share: Step
) -> Ending:
    friends, contest = records.friends, leaderboard.contest
    people, hole = everyone_on(friends, leaderboard), _hole(records, leaderboard)
    played = records.round_in_play(lambda each: each.contest == contest and len(each.scores) > hole)
    if played:
        # Until the round is over, the player's holes are on their scorecard alone.
        so_far = Finish(tuple(score.moves for score in played.scores), played.helped)
        leaderboard = leaderboard._replace(finishes={**leaderboard.finishes, ME: so_far})
        found = places(friends, leaderboard, people, slice(hole, hole + 1))
        return ending._replace(others=results_table(leaderboard, found, hole=hole, watches=True))
    found = places(friends, leaderboard, people)
    table = results_table(leaderboard, found, hole=None if contest.is_round else 0, watches=True)
    week = button("text", say.THIS_WEEK, call(open_standings, contest))
    own = leaderboard.finishes.get(ME)
    is_first_finish = own is not None and own.games[-1] == records.table.game.moves
    # A round's last ending keeps its line on the handicap.
    detail = ending.detail if contest.is_round else ""
    return ending._replace(
        title=(is_first_finish and who_leads(friends, leaderboard, found)) or ending.title,
        detail=detail if is_first_finish else say.FIRST_FINISH_COUNTS,
        before=(share, *(step for step in ending.before if step != share)),
        after=(),
        others=joined(table, week if leaderboard.daily else None),
        triumph=is_first_finish and [each.person for each in found if each.rank == 1] == [ME],
    )


def _hole(records: Records, leaderboard: Leaderboard) -> int:
    """Return which of the contest's deals is on the table, counted from 0."""
    deals, on_table = leaderboard.contest.deals, records.table.game.deal
    return deals.index(on_table) if on_table in deals else 0


@keeps_dialog
def open_standings(session: Session, contest: Contest) -> None:
    from golf.app.friends.sheets import open_friends  # spares the start

    open_friends(session, contest)
