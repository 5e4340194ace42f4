"""What the build writes into the page for its scripts, all of it taken from the Python."""

import re

from golf.app import phrases as say
from golf.app.model.settings import Settings
from golf.app.records.records import Records
from golf.app.table.lesson import PICKS_TO_LEARN
from golf.app.tour.state import opening_hand
from golf.app.view.ending import result_in_words
from golf.app.view.snapshot import newcomer_snapshot, shown
from golf.engine.cards import ACE, RANKS
from golf.engine.position import STOCK, TABLEAU, stars
from golf.engine.rules import RULES, Rules
from tools import PROJECT


def given(first: Rules) -> dict[str, object]:
    """For the early table, with a newcomer's rules. js/early/types.d.ts describes each field."""
    settings = Settings(rules=first.name)
    return {
        "fits": {name: _fits(rules) for name, rules in RULES.items()},
        "newcomer": newcomer_snapshot(settings),
        "opening": shown(Records(settings=settings, table=opening_hand(first))),
        "endings": {score: _ending(score) for score in range(-STOCK, TABLEAU + 1)},
        "picksToLearn": PICKS_TO_LEARN,
    }


def script_phrases() -> dict[str, object]:
    """The phrases whose names stand in quotes in a script."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in PROJECT.glob("js/**/*.js"))
    names = set(re.findall(r'"([A-Z][A-Z_]+)"', scripts))
    return {name: words for name, words in vars(say).items() if name in names}


def _ending(score: int) -> dict[str, object]:
    left, spare = max(0, score), max(0, -score)
    title, detail = result_in_words(left, spare)
    earned = stars(left, spare)
    return {"title": title, "detail": detail, "stars": earned, "starsRead": say.STARS(earned)}


def _fits(rules: Rules) -> dict[str, str]:
    return {
        letter: "".join(RANKS[fit - ACE] for fit in rules.ranks_on(rank))
        for rank, letter in enumerate(RANKS, ACE)
    }
