"""Nine holes of a course earn its card back. All eighteen earn its table and a trophy."""

from collections.abc import Callable
from dataclasses import replace

from golf.app import phrases as say
from golf.app.kernel.screen import Cue
from golf.app.kernel.session import Session
from golf.app.model.hand import EndingNotes, GoodNews
from golf.app.model.settings import COURSE_LOOKS, Settings
from golf.app.model.tour import COURSES, HALF, HOLES, Metal, Tour


def award_prize(session: Session, course: int, before: Tour) -> None:
    """Make a prize the news of the ending on the table, if that ending has earned one."""
    after = session.records.tour
    is_won = after.holes_won(course) == len(HOLES)
    if is_won and before.holes_won(course) < len(HOLES):
        news = GoodNews.COURSE
    elif after.trophy(course) != before.trophy(course):
        news = GoodNews.TROPHY
    elif before.holes_won(course) < HALF <= after.holes_won(course):
        news = GoodNews.CARD_BACK
        _put_on_card_back(session, course)
    else:
        return
    session.keep_hand(replace(session.hand, notes=EndingNotes(news=(news, 0))))
    words = prize_in_words(news, trophy_won(news, after, course))
    session.screen.speak(words, Cue.TRIUMPH if is_won else None)


def trophy_won(news: GoodNews, tour: Tour, course: int) -> Metal | None:
    """Return the metal of the prize that this news is of, or None for a card back."""
    return None if news is GoodNews.CARD_BACK else tour.trophy(course)


def prize_in_words(news: GoodNews, metal: Metal | None) -> str:
    if metal is None:
        return say.NEW_CARD_BACK
    trophy = say.TROPHIES[metal]
    return say.TROPHY_AND_TABLE.format(trophy=trophy) if news is GoodNews.COURSE else trophy


def earned_looks(tour: Tour) -> dict[str, dict[str, str]]:
    """Return, by setting, the card backs and the tables that have been earned, with their names."""

    def looks(has_earned: Callable[[int], object]) -> dict[str, str]:
        return {COURSE_LOOKS[n - 1]: say.COURSE_NAMES[n - 1] for n in COURSES if has_earned(n)}

    return {"back": looks(tour.has_card_back), "theme": looks(tour.trophy)}


def _put_on_card_back(session: Session, course: int) -> None:
    """The new one is shown at once, unless the player has chosen one of the free ones."""
    if session.records.settings.back in (Settings.back, *COURSE_LOOKS):
        session.keep_setting("back", COURSE_LOOKS[course - 1])
