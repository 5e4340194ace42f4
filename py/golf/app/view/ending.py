"""The panel at the end of a game: a result, its stars, one piece of good news, and the way on."""

from datetime import date

from golf.app import phrases as say
from golf.app.kernel.commands import Step
from golf.app.kernel.markup import Markup, button, buttons, joined, star_row, tag
from golf.app.kernel.mode import Ending, leaderboard_of, mode_of
from golf.app.kernel.screen import Message
from golf.app.kernel.session import call
from golf.app.menu.openers import open_share, review
from golf.app.records.records import Records
from golf.app.table.deals import new_deal, reset
from golf.app.view.good_news import news_in_words
from golf.engine.position import stars


def ending_of(records: Records, today: date) -> Ending:
    """Return a single deal's ending, as the game's mode and any friends change it."""
    hand, share = records.table, Step(say.SHARE, call(open_share))
    position = hand.game.position
    plain = Ending(
        *result_in_words(position.cards_left, position.spare),
        news=news_in_words(*hand.notes.news) if hand.notes.news else "",
        onward=Step(say.NEXT_DEAL, call(new_deal)),
        before=(Step(say.TRY_AGAIN, call(reset)),) if position.cards_left else (),
        after=(share,),
    )
    ending = mode_of(records).ending(hand, plain, today)
    if leaderboard := leaderboard_of(records):
        from golf.app.friends.at_the_table import ending_with_friends  # spares the start

        return ending_with_friends(records, leaderboard, ending, share, today)
    return ending


def ending_panel(records: Records, today: date, aside: Message | None) -> Markup:
    ending, notes = ending_of(records, today), records.table.notes
    position = records.table.game.position
    earned = stars(position.cards_left, position.spare)
    is_the_most = earned in (1, 2) and earned == notes.most_stars
    story = tag(
        "div.story.ranked" if ending.others else "div.story",
        ending.prize,
        star_row(earned),
        tag("h2.triumph" if ending.triumph else "h2", ending.title, id="panel-title"),
        tag("p.detail", ending.detail) if ending.detail else None,
        tag("p.detail", say.MOST_STARS(earned)) if is_the_most else None,
        tag("p.news", ending.news) if ending.news else None,
        ending.others,
    )
    # A winner is never corrected unasked.
    slips = notes.slips if position.cards_left else 0
    label = joined(say.REVIEW, tag("span.count", slips, title=say.SLIPS(slips)) if slips else None)
    steps = [*ending.before, ending.onward, Step(label, call(review)), *ending.after]
    actions = (
        button(
            "button" if number else "button.primary",
            *step,
            id="ending-next" if step is ending.onward else None,
            data_action="share" if step.command.function is open_share else None,
        )
        for number, step in enumerate(steps)
    )
    panel = tag("div.ending", story, buttons(actions), id="ending", data_ending=True)
    return joined(_aside(aside), panel)


def result_in_words(left: int, spare: int) -> tuple[str, str]:
    """Return an ending's title, and the line under it."""
    return say.CARDS_LEFT(left) if left else say.YOU_WIN, say.TO_SPARE(spare) if spare else ""


def _aside(message: Message | None) -> Markup | None:
    if not (message and message.command):
        return None
    return tag(
        "p.aside", tag("span", message.text), button("offer", message.label, message.command)
    )
