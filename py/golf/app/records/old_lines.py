"""The log's lines as earlier formats wrote them. Pages are never rewritten for an upgrade."""

from golf.app.model.dealing import HOLES
from golf.app.model.rounding import half_up

Tagged = dict[str, str]
"""A line's optional fields, by their first letter."""


def upgrade_game(tagged: Tagged) -> None:
    """Formats 2 to 4 had a daily's date, and figures that the review works out again."""
    tagged.pop("b", None)
    tagged.pop("k", None)
    if "g" in tagged:
        tagged["g"] = tagged["g"].partition(",")[0]
    if "d" in tagged:
        tagged["f"] = f'["daily","{tagged.pop("d")}"]'


def upgrade_round(tagged: Tagged) -> None:
    """Formats 2 to 4 had an opponent's score at each hole. A finished match keeps its result."""
    holes = tagged.get("p", "").count(",") + 1
    theirs = [int(strokes) for strokes in tagged.pop("k", "").split(",") if strokes]
    opponent, handicap = tagged.pop("o", "caddie"), int(tagged.pop("h", 0))
    if len(theirs) == holes:
        tagged["a"] = f"{opponent},{sum(theirs)},{half_up(handicap * holes / HOLES)}"
    if "u" in tagged:
        _stage, _, tagged["e"] = tagged.pop("u").partition(",")
    # These are a friend's games, which storage/upgrade.py puts on a leaderboard.
    for tag in "vnw":
        tagged.pop(tag, None)
