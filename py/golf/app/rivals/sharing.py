"""The one thing to share of a game or a round: a challenge once it is over, or else its cards."""

from dataclasses import dataclass

from golf.analysis.work import Work
from golf.app import phrases as say
from golf.app.daily.way import game_name
from golf.app.history.scorecard import logged_round
from golf.app.kernel import wording
from golf.app.kernel.choosers import choosing
from golf.app.kernel.commands import Do
from golf.app.kernel.errands import CopyText, Outcome, SendLink
from golf.app.kernel.jobs import Job
from golf.app.kernel.markup import button, buttons, sending, tag
from golf.app.kernel.screen import Message
from golf.app.kernel.session import Session
from golf.app.kernel.sheet import Content, Sheet, titled
from golf.app.model.challenge import Challenge, fingerprint
from golf.app.model.hand import Hand
from golf.app.model.marks import HELP
from golf.app.model.rival import LONGEST_NAME, Rival
from golf.app.model.round import Round
from golf.app.rivals.links import challenge_link, venue_link
from golf.engine.position import COLUMNS, ROWS


def open_share(session: Session, key: str = "") -> Job:
    """Share the logged round with this key, or else what is on the table."""
    if key:
        return _open_logged(session, key)
    # A match of the Tour has no link, but each of its holes does.
    played = session.records.round_of(session.hand)
    _open(session, played if played and played.venue else session.hand)
    return None


def _open_logged(session: Session, key: str) -> Work[None]:
    if played := (yield from logged_round(session, key)):
        _open(session, played)


def _open(session: Session, shared: Hand | Round) -> None:
    sheet = Share(shared)
    # Its link can be copied by hand from now on, so a reply has to find these games.
    if shared.attempt:
        session.keep_challenge(sheet.challenge._replace(rival=None))
        session.keep_challenge(sheet.challenge)
    session.screen.open(sheet)


@dataclass(frozen=True)
class Share(Sheet):
    shared: Hand | Round

    @property
    def challenge(self) -> Challenge:
        shared = self.shared
        daily = shared.daily if isinstance(shared, Hand) else None
        assert shared.venue
        return Challenge(shared.venue, 0, shared.rival, shared.attempt, daily)

    @property
    def _words(self) -> tuple[str, str, str]:
        """What is being shared, and the buttons that send it and copy it."""
        if self.shared.attempt is None:
            return say.ABOUT_LINK, say.SEND_LINK, say.COPY_LINK
        if self.shared.rival:
            return say.ABOUT_REPLY, say.SEND_REPLY, say.COPY_REPLY
        return say.ABOUT_CHALLENGE, say.SEND_CHALLENGE, say.COPY_CHALLENGE

    def content(self, session: Session) -> Content:
        is_challenge = self.shared.attempt is not None
        name = tag(
            "input",
            id="name",
            dir="auto",
            value=session.records.settings.name,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            **sending(choosing("name", "")),
        )
        about, send, copy = self._words
        # Not every share sheet offers to copy.
        ways = [button("button.primary", copy, Do.COPY_LINK)]
        if session.device.shares_text:
            ways = [
                button("button.primary", send, Do.SEND_LINK),
                button("button", copy, Do.COPY_LINK),
            ]
        return titled(
            say.SHARE,
            tag("p", about),
            tag("div.field", tag("label", say.YOUR_NAME, name)) if is_challenge else None,
            buttons(ways),
            tag("p.sendable", self._message(session).whole, id="sendable", translate="no"),
        )

    def send_link(self, session: Session) -> None:
        session.screen.send(self._message(session))

    def copy_link(self, session: Session) -> None:
        session.screen.send(CopyText(self._message(session).whole))

    def hear_outcome(self, session: Session, outcome: Outcome) -> None:
        said = {Outcome.COPIED: say.LINK_COPIED, Outcome.REFUSED: say.COPY_IT_YOURSELF}
        session.screen.tell(Message(said.get(outcome, "")))

    def _message(self, session: Session) -> SendLink:
        """A result that gives no move away, and a link."""
        shared, challenge = self.shared, self.challenge
        lines = _round_result(shared) if isinstance(shared, Round) else _game_result(shared)
        link = venue_link(challenge.venue, challenge.daily)
        if own := challenge.own:
            sender = Rival(session.records.settings.name, own.games, own.marks & HELP)
            reply_to = fingerprint(shared.rival.games) if shared.rival else ""
            link = challenge_link(challenge._replace(rival=sender, reply_to=reply_to))
        if shared.rival and challenge.lead is not None:
            lines.append(_who_won(challenge.lead, shared.rival.name or say.YOU_WITHIN))
        return SendLink("\n".join(lines), session.device.address + link)


def _who_won(lead: int, name: str) -> str:
    phrase = say.I_WON if lead > 0 else say.I_LOST if lead else say.I_TIED
    return phrase.format(name=name, n=abs(lead))


def _game_result(hand: Hand) -> list[str]:
    if not hand.over:
        return []
    left, rules = hand.game.position.cards_left, wording.rules_name(hand.game.rules)
    rough = -(-left // ROWS)
    what = game_name(hand.game.deal, hand.daily) if hand.daily else None
    return [
        wording.dotted(say.NAME, what, rules),
        f"{'🟩' * (COLUMNS - rough)}{'⬜' * rough}⛳",
        wording.dotted(wording.score(left), wording.help_taken(hand.marks)),
    ]


def _round_result(played: Round) -> list[str]:
    if not played.scores:
        return []
    holes = "".join(
        "⛳" if strokes <= 0 else "🟢" if strokes < par else "⚪" if strokes == par else "🟧"
        for (strokes, _, _), par in zip(played.scores, played.pars, strict=False)
    )
    course = say.COURSE_NUMBER.format(course=played.course)
    score = say.STROKES(played.strokes), wording.against_par(played.to_par)
    return [
        wording.dotted(
            say.NAME, course, wording.rules_name(played.rules), say.SCORINGS[played.scoring]
        ),
        holes,
        wording.dotted(*score, wording.help_taken(played.marks)),
    ]
