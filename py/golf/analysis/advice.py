"""The habits in words, in teaching order. The page, the command and `import golf` share them."""

from typing import NamedTuple


class Maxim(NamedTuple):
    name: str
    sentence: str


ADVICE = {
    "chain": Maxim(
        "Trace the chain",
        "Before you pick, see where each card that fits would lead, and lean to the longer way.",
    ),
    "tall": Maxim(
        "Dig the tall columns",
        "Take from the tall columns first, and leave the short ones for later.",
    ),
    "ends": Maxim(
        "Shed aces and kings",
        "Take an ace or a king whenever you can, since each has only one rank to go on.",
    ),
    "run": Maxim(
        "Leave a run ready",
        "End your turn with cards lined up that follow one another, for a draw to set off.",
    ),
    "answer": Maxim(
        "Answer the draw",
        "Leave a spread of ranks uncovered, so that whatever you draw, something fits.",
    ),
    "crowd": Maxim(
        "Thin the crowd",
        "Take a rank that outnumbers the ranks just above and below it, and spare those.",
    ),
}
