"""The habits in words, in teaching order. The page, the command and `import golf` share them."""

from typing import NamedTuple


class Maxim(NamedTuple):
    name: str
    sentence: str


ADVICE = {
    "chain": Maxim(
        "Look for the longest chain",
        "When several cards fit, count how far each one would take you, and then choose.",
    ),
    "tall": Maxim(
        "Clear tall columns first",
        "Tall columns take the longest to clear, so start on them and leave the short ones.",
    ),
    "ends": Maxim(
        "Take aces and kings early",
        "Take them when you can, because an ace only goes on a 2, and a king only on a queen.",
    ),
    "run": Maxim(
        "Set up your next chain",
        "Before you draw, try to leave cards like 5–6–7 ready, so that one draw can take them all.",
    ),
    "answer": Maxim(
        "Be ready for any draw",
        "Keep many different ranks uncovered, so that something fits whatever you draw.",
    ),
    "crowd": Maxim(
        "Take repeated ranks first",
        "If the table has many 7s and few 6s and 8s, take the 7s first and save the 6s and 8s.",
    ),
}
