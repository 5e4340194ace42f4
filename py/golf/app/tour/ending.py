"""The ending of a hole: what it earned, what its missing star needs, and the way on."""

from golf.analysis.graded import COURSES
from golf.app import phrases as say
from golf.app.kernel.commands import Command, Step
from golf.app.kernel.mode import Ending
from golf.app.kernel.session import call
from golf.app.model.hand import GoodNews, Hand
from golf.app.model.tour import GOLD, PERFECT, WON, Tour
from golf.app.table.deals import new
from golf.app.tour.pictures import prize
from golf.app.tour.play import play_hole, play_tour
from golf.app.tour.prizes import prize_in_words, trophy_won
from golf.app.tour.state import TourHole


def hole_ending(tour: Tour, hole: TourHole, hand: Hand, plain: Ending, to_map: Command) -> Ending:
    stars, news = hand.result(0).stars, hand.notes.news and hand.notes.news[0]
    opponent = say.OPPONENTS[COURSES[hole.course - 1].opponent]
    beaten = say.OPPONENT_BEATEN.format(name=opponent) if news is GoodNews.OPPONENT else ""
    detail = say.NEXT_STAR_NEEDS[stars] if stars < PERFECT else plain.detail
    if stars < WON:
        return plain._replace(
            detail=detail, news=beaten, onward=Step(say.NEW_CARDS, call(new)), after=()
        )
    ending = plain._replace(detail=detail, news=beaten or plain.news, onward=_onward(tour, hole))
    if news not in (GoodNews.CARD_BACK, GoodNews.TROPHY, GoodNews.COURSE):
        return ending
    metal = trophy_won(news, tour, hole.course)
    ending = ending._replace(news=prize_in_words(news, metal), prize=prize(metal, hole.course))
    if news is not GoodNews.COURSE:
        return ending
    return ending._replace(
        title=say.COURSE_WON.format(course=say.COURSE_NAMES[hole.course - 1]),
        onward=Step(say.NEXT_COURSE, call(play_tour)),
        after=(Step(say.MAP, to_map),),
        triumph=True,
    )


def _onward(tour: Tour, hole: TourHole) -> Step:
    if sum(tour.stars_on(hole.course)) == GOLD:
        return Step(say.NEXT_COURSE, call(play_tour))
    following = TourHole(hole.course, tour.next_hole(hole.course, hole.number + 1))
    return Step(say.NEXT_HOLE, call(play_hole, following))
