"""The one thing to share of the game on the table: a challenge once it is over, or its deal."""

from urllib.parse import quote

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Choose, Do, Outcome
from golf.app.kernel.errands import SendText
from golf.app.kernel.markup import Markup, button, joined, sending, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Sheet
from golf.app.model.hand import Hand
from golf.app.model.records import Records
from golf.app.model.rival import BETWEEN_GAMES, LONGEST_NAME
from golf.app.model.round import Round
from golf.app.table.links import deal_link
from golf.engine.position import COLUMNS, ROWS


class Share(Sheet):
    title = say.SHARE

    def body(self, session: Session) -> Markup:
        records = session.records
        challenge = bool(_games(records))
        name = tag(
            "input",
            id="name",
            value=records.settings.name,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            **sending(Choose("name", "")),
        )
        send = say.SEND_CHALLENGE if challenge else say.SEND_LINK
        copy = say.COPY_CHALLENGE if challenge else say.COPY_LINK
        return joined(
            tag("p", say.ABOUT_CHALLENGE if challenge else say.ABOUT_LINK),
            tag("p.sendable", share_text(records, session.device.address), id="sendable"),
            tag("div.field", tag("label", say.YOUR_NAME, name)) if challenge else None,
            button("button.primary", send if session.device.shares_text else copy, Do.SHARE),
        )

    def act(self, session: Session, command: Do) -> None:
        session.screen.send(SendText(share_text(session.records, session.device.address)))

    def report(self, session: Session, outcome: Outcome) -> None:
        said = {Outcome.COPIED: say.LINK_COPIED, Outcome.REFUSED: say.COPY_IT_YOURSELF}
        session.screen.tell(Message(said.get(outcome, "")))


def share_text(records: Records, address: str) -> str:
    """A result that gives no move away, and a link."""
    hand, played = records.table, records.round_of(records.table)
    rules = hand.game.rules.name
    if played:
        link, result = f"?course={played.course}&rules={rules}", _round_result(played)
    else:
        link = f"?daily={hand.daily}&rules={rules}" if hand.daily else deal_link(hand.game)
        result = _game_result(hand) if hand.over else []
    if games := _games(records):
        name = records.settings.name
        link += f"&against={games}" + (f"&by={quote(name, safe='')}" if name else "")
    return "\n".join([*result, address + link])


def _games(records: Records) -> str:
    """The moves for a friend to play against, if all of them are there to give."""
    hand, played = records.table, records.round_of(records.table)
    if not played:
        return hand.game.moves if hand.over else ""
    games = [score.moves for score in played.scores]
    return BETWEEN_GAMES.join(games) if played.complete and all(games) else ""


def _game_result(hand: Hand) -> list[str]:
    left, rules = hand.game.position.cards_left, wording.rules_name(hand.game.rules)
    rough = -(-left // ROWS)
    what = say.DAILY_OF.format(day=wording.day_name(hand.daily)) if hand.daily else None
    return [
        wording.dotted(say.NAME, what, rules),
        f"{'🟩' * (COLUMNS - rough)}{'⬜' * rough}⛳",
        wording.dotted(wording.score(left), wording.help_taken(hand.marks)),
    ]


def _round_result(played: Round) -> list[str]:
    if not played.scores:
        return []
    holes = "".join(
        "⛳" if not strokes else "🟢" if strokes < par else "⚪" if strokes == par else "🟧"
        for (strokes, _, _), par in zip(played.scores, played.pars, strict=False)
    )
    course = say.COURSE_NUMBER.format(course=played.course)
    score = say.STROKES(played.strokes), wording.against_par(played.to_par)
    return [
        wording.dotted(say.NAME, course, wording.rules_name(played.rules)),
        holes,
        wording.dotted(*score, wording.help_taken(played.marks)),
    ]
