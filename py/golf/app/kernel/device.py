"""What the app can ask of the device. The page makes a request while the tap still counts."""

from enum import StrEnum, auto
from typing import NamedTuple


class Download(NamedTuple):
    name: str
    text: str


class SendFile(NamedTuple):
    """Through the share sheet."""

    name: str
    text: str


class SendLink(NamedTuple):
    """Through the share sheet, or else the clipboard."""

    text: str
    link: str

    @property
    def whole(self) -> str:
        return f"{self.text}\n{self.link}".lstrip()


class CopyText(NamedTuple):
    text: str


class Browser(StrEnum):
    RELOAD = auto()
    FILL_SCREEN = auto()
    OWN_TAB = auto()
    CHOOSE_FILE = auto()


DeviceRequest = Download | SendFile | SendLink | CopyText | Browser


class Outcome(StrEnum):
    """How a request went."""

    SENT = auto()
    COPIED = auto()
    CANCELLED = auto()
    REFUSED = auto()


class Device(NamedTuple):
    address: str
    """The game's own, with no page and no query."""
    shares_text: bool = False
    shares_files: bool = False
    forgets: bool = False
    """Whether the browser deletes the save by itself, or keeps a frame's apart."""
