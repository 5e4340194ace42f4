"""What friends add to a game's heading, its fairway and its ending, whatever its mode."""

from datetime import date

from golf.app import phrases as say
from golf.app.friends import words
from golf.app.friends.places import places
from golf.app.friends.tables import results_table
from golf.app.kernel import wording
from golf.app.kernel.commands import Step, keeps_dialog
from golf.app.kernel.markup import button, joined, tag
from golf.app.kernel.mode import Ending, Heading
from golf.app.kernel.scene import Rival
from golf.app.kernel.session import Session, call
from golf.app.model.contest import Contest, cards_left, left_at_last_draw
from golf.app.model.leaderboard import Finish, Leaderboard
from golf.app.model.people import ME
from golf.app.records.records import Records

_MOST_BALLS = 7


def heading_with_friends(records: Records, leaderboard: Leaderboard, heading: Heading) -> Heading:
    others = [place for place in places(leaderboard) if place.person != ME]
    hole, ours = _hole(records, leaderboard), records.table.game
    games = {each.person: leaderboard.finishes[each.person].games[hole] for each in others}
    scores = (f"{words.called(p.person)} ({words.result_of(leaderboard, p)})" for p in others)
    rivals = (Rival(name, left_at_last_draw(moves, ours)) for name, moves in games.items())
    return heading._replace(
        opens=heading.opens if leaderboard.contest.is_round else call(open_standings, leaderboard),
        friends=say.TO_BEAT.format(scores=wording.dotted(*scores)) if others else "",
        against=min(map(cards_left, games.values()), default=None),
        rivals=tuple(rivals)[:_MOST_BALLS],
    )


def ending_with_friends(
    records: Records, leaderboard: Leaderboard, ending: Ending, share: Step, today: date
) -> Ending:
    group, contest = records.friends.group(leaderboard.group), leaderboard.contest
    if played := records.round_in_play(lambda each: each.contest == contest):
        hole = _hole(records, leaderboard)
        # Until the round is over, the player's holes are on their scorecard alone.
        own = {ME: Finish(tuple(score.moves for score in played.scores), played.helped)}
        table = results_table(group, _one_hole(leaderboard, own, hole))
        label = tag("p.note", say.HOLE_NUMBER.format(hole=hole + 1))
        return ending._replace(others=joined(label, table))
    first = leaderboard.finishes.get(ME)
    is_first_finish = first is not None and first.games[-1] == records.table.game.moves
    # A round's last ending keeps its line on the handicap.
    detail = ending.detail if contest.is_round else ""
    day = None if group.is_challenge else leaderboard.daily
    week = wording.dotted(words.group_name(group), say.THIS_WEEK)
    leaders = [each.person for each in places(leaderboard) if each.rank == 1]
    return ending._replace(
        title=(is_first_finish and words.who_leads(group, leaderboard)) or ending.title,
        detail=detail if is_first_finish else say.FIRST_FINISH_COUNTS,
        news=(day and words.news_of_last_week(group, day, today)) or ending.news,
        before=(share, *(step for step in ending.before if step != share)),
        after=(),
        others=joined(
            results_table(group, leaderboard),
            button("text", week, call(open_standings, leaderboard)) if day else None,
        ),
        triumph=is_first_finish and leaders == [ME] and bool(leaderboard.others),
    )


def _hole(records: Records, leaderboard: Leaderboard) -> int:
    """Return which of the contest's deals is on the table, counted from 0."""
    deals, on_table = leaderboard.contest.deals, records.table.game.deal
    return deals.index(on_table) if on_table in deals else 0


def _one_hole(leaderboard: Leaderboard, own: dict[str, Finish], hole: int) -> Leaderboard:
    """Return one hole of a round's leaderboard, as a single deal's."""
    rules, deals = leaderboard.contest.rules, leaderboard.contest.deals
    finishes = {
        name: finish._replace(games=(finish.games[hole],))
        for name, finish in {**leaderboard.finishes, **own}.items()
        if hole < len(finish.games)
    }
    return leaderboard._replace(contest=Contest(rules, deals[hole]), finishes=finishes)


@keeps_dialog
def open_standings(session: Session, leaderboard: Leaderboard) -> None:
    from golf.app.friends import standings  # spares the start

    standings.open_standings(session, leaderboard)
