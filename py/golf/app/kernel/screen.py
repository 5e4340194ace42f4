"""What is on screen besides the records, and the few ways in which it changes."""

from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from golf.app.kernel.commands import Command
from golf.app.kernel.device import DeviceRequest
from golf.engine.cards import Card
from golf.engine.game import Game

# The screen only holds these. Their classes refer to the session, so they are in session.py.
Sheet = TypeVar("Sheet")
Study = TypeVar("Study")


class Message(NamedTuple):
    """A line of text, perhaps with a button."""

    text: str = ""
    label: str = ""
    command: Command | None = None
    is_aside: bool = False
    """Whether it wasn't asked for. It then stands above an ending, and not over the cards."""


class Cue(StrEnum):
    """What just happened, for sound and motion."""

    DEAL = "deal"
    PICK = "pick"
    DRAW = "draw"
    UNDO = "undo"
    REFUSE = "refuse"
    RIGHT = "right"
    WON = "won"
    LOST = "lost"
    TRIUMPH = "triumph"


ENDINGS = (Cue.WON, Cue.LOST, Cue.TRIUMPH)


class Shown(NamedTuple, Generic[Sheet, Study]):
    message: Message = Message()
    """Lasts until the next thing that the player does."""
    alert: Message = Message()
    """Lasts until it is dismissed."""
    sheet: Sheet | None = None
    study: Study | None = None
    came_through: Sheet | None = None
    """The sheet that the study was opened from, which Done goes back to."""
    opening: str = ""
    """The link of a study that is still being worked out, so that a reload takes it up again."""
    plan: str = ""
    """The moves that are numbered on the cards."""
    evidence: tuple[Card, ...] = ()
    """The cards that show why."""
    hinted: bool = False
    """Whether the plan was asked for since the last move."""
    opponents_game: Game | None = None
    """The whole of it. The table shows only as much as the player has reached."""


class Effects(NamedTuple):
    """What the page does once, and then forgets."""

    speech: str = ""
    cue: Cue | None = None
    refused: str = ""
    """The move that couldn't be made."""
    request: DeviceRequest | None = None


class Screen(Generic[Sheet, Study]):
    def __init__(self) -> None:
        self._shown: Shown[Sheet, Study] = Shown()
        self._effects = Effects()
        self._alerts: list[Message] = []

    @property
    def shown(self) -> Shown[Sheet, Study]:
        return self._shown

    def take_effects(self) -> Effects:
        effects, self._effects = self._effects, Effects()
        return effects

    def tell(self, message: Message, more: str = "") -> None:
        """Show a message and speak it, with more for those who can't see the table."""
        self._shown = self._shown._replace(message=message)
        self.speak(f"{message.text} {more}")

    def clear_message(self) -> None:
        self._shown = self._shown._replace(message=Message())

    def speak(self, text: str, cue: Cue | None = None) -> None:
        speech = f"{self._effects.speech} {text}".strip()
        self._effects = self._effects._replace(speech=speech, cue=cue or self._effects.cue)

    def speak_only(self, text: str) -> None:
        self._effects = self._effects._replace(speech=text)

    def refuse(self, reason: str, move: str = "") -> None:
        self.tell(Message(reason))
        self._effects = self._effects._replace(cue=Cue.REFUSE, refused=move)

    def warn(self, alert: Message) -> None:
        """Add to the alert, so that one trouble doesn't hide another."""
        if alert not in self._alerts:
            self._show_alerts([*self._alerts, alert])

    def withdraw(self, alert: Message) -> None:
        """Take a trouble that has passed out of the alert."""
        self._show_alerts([each for each in self._alerts if each != alert])

    def dismiss(self) -> None:
        self._show_alerts([])

    def _show_alerts(self, alerts: list[Message]) -> None:
        """They are shown as one text, with the latest button."""
        button = next((each for each in reversed(alerts) if each.command), Message())
        text = " ".join(each.text for each in alerts)
        self._alerts, self._shown = alerts, self._shown._replace(alert=button._replace(text=text))

    def open(self, sheet: Sheet) -> None:
        self._shown = self._shown._replace(sheet=sheet)

    def close(self) -> None:
        self._shown = self._shown._replace(sheet=None)

    def note_way_in(self, through: Sheet | None) -> None:
        self._shown = self._shown._replace(came_through=through)

    def note_opening(self, link: str) -> None:
        self._shown = self._shown._replace(opening=link)

    def study(self, study: Study | None) -> None:
        """Put a study on the table, or with None the player's game. Nothing is pointed out."""
        self._shown = self._shown._replace(study=study)
        self.point_out("")

    def point_out(self, plan: str, evidence: tuple[Card, ...] = ()) -> None:
        self._shown = self._shown._replace(plan=plan, evidence=evidence, hinted=bool(plan))

    def follow_move(self, move: str) -> None:
        """Keep what is left of the plan, if the move was its next."""
        plan = self._shown.plan
        rest = plan[1:] if plan.startswith(move) else ""
        self._shown = self._shown._replace(plan=rest, evidence=(), hinted=False)

    def show_opponent(self, game: Game) -> None:
        if game != self._shown.opponents_game:
            self._shown = self._shown._replace(opponents_game=game)

    def send(self, request: DeviceRequest) -> None:
        self._effects = self._effects._replace(request=request)
