"""The panel at the end of a game: a result, its stars, one piece of good news, and the way on."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.markup import Markup, button, buttons, joined, star_row, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.way import Ending, Step, Way
from golf.app.model.hand import Feat, Hand
from golf.engine.position import stars


def ending_panel(way: Way, today: date, aside: Message | None) -> Markup:
    ending, position = way.ending(today), way.hand.game.position
    earned = stars(position.cards_left, position.spare)
    is_the_most = earned in (1, 2) and earned == way.hand.debrief.most_stars
    story = tag(
        "div.story.ranked" if ending.others else "div.story",
        star_row(earned),
        tag("h2.triumph" if ending.triumph else "h2", ending.title, id="panel-title"),
        tag("p.detail", ending.detail) if ending.detail else None,
        tag("p.detail", say.MOST_STARS(earned)) if is_the_most else None,
        tag("p.feat", ending.news) if ending.news else None,
        ending.others,
    )
    onward, grade = way.next_step(), way.hand.debrief.grade
    # A winner is never corrected unasked.
    slips = grade.slips if grade and position.cards_left else 0
    review = say.REVIEW, tag("span.count", slips, title=say.SLIPS(slips)) if slips else None
    steps = [*ending.before, onward, (review, Do.REVIEW), *ending.after]
    actions = (
        button(
            "button" if number else "button.primary",
            label,
            command,
            id="ending-next" if command is onward.command else None,
            data_action="share" if command == Open.SHARE else None,
        )
        for number, (label, command) in enumerate(steps)
    )
    panel = tag("div.ending", story, buttons(actions), id="ending", data_ending=True)
    return joined(_aside(aside), panel)


def plain_ending(hand: Hand) -> Ending:
    """A single deal's, which the other ways to play make their own from."""
    left, spare = hand.game.position.cards_left, hand.game.position.spare
    return Ending(
        *result_in_words(left, spare),
        news=_news(*hand.debrief.feat) if hand.debrief.feat else "",
        before=(Step(say.TRY_AGAIN, Do.RESET),) if left else (),
        after=(Step(say.SHARE, Open.SHARE),),
    )


def result_in_words(left: int, spare: int) -> tuple[str, str]:
    """Return an ending's title, and the line under it."""
    return say.CARDS_LEFT(left) if left else say.YOU_WIN, say.TO_SPARE(spare) if spare else ""


def _aside(message: Message | None) -> Markup | None:
    if not (message and message.command):
        return None
    return tag(
        "p.aside", tag("span", message.text), button("offer", message.label, message.command)
    )


def _news(feat: Feat, number: int) -> str:
    match feat:
        case Feat.FIRST_WIN:
            return say.FIRST_WIN
        case Feat.ROUND:
            return say.BEST_ROUND_YET
        case Feat.CHAIN:
            return say.BEST_CHAIN.format(n=number)
        case Feat.SPARE:
            return say.BEST_SPARE
        case Feat.STREAK:
            return say.WINS_IN_A_ROW(number)
    return ""
