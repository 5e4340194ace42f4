"""The rule sets. They differ only in what may be picked onto an ace or a king."""

from dataclasses import dataclass

from golf.engine.cards import ACE, KING
from golf.engine.errors import BadInputError, quoted


@dataclass(frozen=True)
class Rules:
    name: str
    on_ace: tuple[int, ...]
    on_king: tuple[int, ...]
    code: str
    """What saves call it. No two may share one, and none may change."""

    def ranks_on(self, rank: int) -> tuple[int, ...]:
        """The ranks that may be picked onto a waste card of this rank."""
        if rank == ACE:
            return self.on_ace
        if rank == KING:
            return self.on_king
        return rank - 1, rank + 1


EASY = Rules("easy", (ACE + 1, KING), (KING - 1, ACE), "e")
HARD = Rules("hard", (ACE + 1,), (KING - 1,), "h")
CLASSIC = Rules("classic", (ACE + 1,), (), "c")
RULES = {rules.name: rules for rules in (EASY, HARD, CLASSIC)}


def parse_rules(text: str) -> Rules:
    try:
        return RULES[text.strip().lower()]
    except KeyError:
        raise BadInputError(
            f"{quoted(text)} is not a rule set: choose easy, hard or classic."
        ) from None
