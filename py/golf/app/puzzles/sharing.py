"""The link to a puzzle, and the sheet that sends it."""

from dataclasses import dataclass

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import keeps_dialog
from golf.app.kernel.device import SendLink
from golf.app.kernel.session import Content, Session
from golf.app.kernel.sheet import open_sheet, titled
from golf.app.table.sending import Sending
from golf.engine.rules import Rules


def puzzle_link(rules: Rules, number: int) -> str:
    return f"?puzzle={number}&rules={rules.name}"


@keeps_dialog
def share_puzzle(session: Session, rules: Rules, number: int) -> None:
    open_sheet(session, SharedPuzzle(rules, number))


@dataclass(frozen=True)
class SharedPuzzle(Sending):
    rules: Rules
    number: int

    def content(self, session: Session) -> Content:
        return titled(say.SHARE, self.ways_to_send(session))

    def message(self, session: Session) -> SendLink:
        heading = wording.dotted(say.NAME, say.PUZZLE_NUMBER.format(n=self.number))
        link = session.device.address + puzzle_link(self.rules, self.number)
        return SendLink(f"{heading}\n{say.PUZZLE_TASK}", link)
