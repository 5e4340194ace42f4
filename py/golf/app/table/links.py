"""What a page's query asks for, and the queries that lead to a game."""

from datetime import date
from typing import NamedTuple
from urllib.parse import quote

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.model.challenge import Challenge, is_fingerprint
from golf.app.model.dealing import FIRST_DAILY, HOLES, ROUND_LENGTHS
from golf.app.model.marks import HELP, Marks
from golf.app.model.typed import parse_course, parse_deal, parse_rule_set
from golf.app.model.venue import Scoring, Venue
from golf.app.quoting import quoted
from golf.engine.errors import BadInputError
from golf.engine.game import Game
from golf.engine.position import DRAW, PICKS
from golf.engine.rules import EASY, Rules

Query = dict[str, str]

# What a sentence leaves stuck to the end of a link.
PUNCTUATION = ".,;:!?)]}>\"'’”»…。、،؟ "


class LinkedGames(NamedTuple):
    """A challenge as its link gives it. The games can't be checked until their deals are known."""

    games: str
    name: str
    marks: Marks
    reply_to: str
    """The fingerprint of the games that these were played against, if any."""


class Watch(NamedTuple):
    game: Game
    step: int = 0
    review: bool = False
    tried: str | None = None
    """The moves of a try-out from that step of the review."""


class Carried(NamedTuple):
    """A game in progress, on its way from a frame to a tab of its own."""

    moves: str
    marks: Marks
    no_undo: bool


class Link(NamedTuple):
    """At most one of a deal, a daily deal, a course and a game to watch."""

    rules: Rules | None = None
    deal: int | None = None
    daily: date | None = None
    course: int | None = None
    watch: Watch | None = None
    challenge: LinkedGames | None = None
    holes: int = HOLES
    scoring: Scoring = Scoring.STANDARD
    carried: Carried | None = None

    def venue(self, number: int, rules: Rules) -> Venue:
        """Of the course or the deal that it names."""
        return (
            Venue(rules, number, self.holes, self.scoring) if self.course else Venue(rules, number)
        )


def parse_link(query: Query, today: date) -> Link:
    """Names that aren't ours are ignored: apps add their own to shared links."""
    given = {_bare_name(name): value for name, value in query.items()}
    name = given.get("by", "")
    query = {key: value.rstrip(PUNCTUATION) for key, value in given.items()}
    rules = parse_rule_set(query["rules"]) if "rules" in query else None
    kinds = [kind for kind in ("deal", "daily", "course") if kind in query]
    if len(kinds) > 1:
        raise BadInputError(say.LINK_TWO_THINGS.format(one=kinds[0], other=kinds[1]))
    if "moves" in query:
        if kinds != ["deal"]:
            raise BadInputError(say.LINK_MOVES_ALONE)
        game = replayed(Game(parse_deal(query["deal"]), rules or EASY), query["moves"])
        step = query.get("step", "")[:3]
        at = int(step) if step.isdecimal() else 0
        return Link(watch=Watch(game, at, "review" in query, query.get("tried")))
    challenge = None
    if "against" in query:
        marks = _help(query.get("help", ""))
        reply_to = code if is_fingerprint(code := query.get("re", "").lower()) else ""
        challenge = LinkedGames(query["against"].strip().lower(), name, marks, reply_to)
    # Someone else's game was played in its own rules, whatever ours are.
    link = Link(rules or (EASY if challenge else None), challenge=challenge)
    if kinds in (["deal"], ["daily"]) and "played" in query:
        carried = Carried(query["played"], _help(query.get("with", "")), "noundo" in query)
        link = link._replace(rules=rules or EASY, carried=carried)
    if "deal" in query:
        return link._replace(deal=parse_deal(query["deal"]))
    if "daily" in query:
        # A friend further east may have played tomorrow's deal already.
        return link._replace(daily=parse_day(query["daily"], today, 1 if challenge else 0))
    if "course" in query:
        holes = _holes(query.get("holes", str(HOLES)))
        scoring = _scoring(query.get("scoring", Scoring.STANDARD))
        return link._replace(course=parse_course(query["course"]), holes=holes, scoring=scoring)
    if challenge:
        raise BadInputError(say.LINK_MOVES_ALONE)
    return link


def parse_day(text: str, today: date, days_ahead: int = 0) -> date:
    try:
        day = date.fromisoformat(text.strip()) if text.strip() else today
    except ValueError:
        raise BadInputError(say.NOT_A_DATE.format(text=quoted(text), example=today)) from None
    if (day - today).days > days_ahead:
        raise BadInputError(say.DAILY_TOO_SOON.format(day=wording.full_date(day)))
    if day < FIRST_DAILY:
        raise BadInputError(say.DAILY_TOO_OLD.format(day=wording.full_date(FIRST_DAILY)))
    return day


def venue_link(venue: Venue, daily: date | None) -> str:
    what = (
        f"daily={daily}" if daily else f"{'course' if venue.is_course else 'deal'}={venue.number}"
    )
    holes = f"&holes={venue.holes}" if venue.holes not in (0, HOLES) else ""
    scoring = f"&scoring={venue.scoring}" if venue.scoring is not Scoring.STANDARD else ""
    return f"?{what}&rules={venue.rules.name}{holes}{scoring}"


def challenge_link(challenge: Challenge) -> str:
    """The games come last, so that a sentence's punctuation can't join the name."""
    assert challenge.rival
    name, _, marks = challenge.rival
    parts = {
        "by": quote(name, safe=""),
        "help": "".join(sorted(marks)),
        "re": challenge.reply_to,
        "against": challenge.rival.written,
    }
    query = "".join(f"&{key}={value}" for key, value in parts.items() if value)
    return venue_link(challenge.venue, challenge.daily) + query


def watch_link(watch: Watch) -> str:
    review = "&review" if watch.review else ""
    review += "" if watch.tried is None else f"&tried={watch.tried}"
    deal = venue_link(Venue(watch.game.rules, watch.game.deal), None)
    return f"{deal}&moves={watch.game.moves}&step={watch.step}{review}"


def _help(text: str) -> Marks:
    return frozenset(mark for mark in HELP if mark in text)


def _holes(text: str) -> int:
    if text.strip() not in map(str, ROUND_LENGTHS):
        raise BadInputError(say.NOT_A_LENGTH.format(text=quoted(text)))
    return int(text)


def _scoring(text: str) -> Scoring:
    try:
        return Scoring(text.strip().lower())
    except ValueError:
        raise BadInputError(say.NOT_A_SCORING.format(text=quoted(text))) from None


def _bare_name(name: str) -> str:
    """Mail turns `&` into `&amp;`, sometimes twice."""
    return name.lower().replace("amp;", "").strip(PUNCTUATION)


def replayed(game: Game, moves: str) -> Game:
    """The game after a link's moves."""
    for number, move in enumerate(moves.strip().lower(), 1):
        if move not in game.position.legal_moves:
            is_move = move in PICKS + DRAW
            why = (
                wording.why_not(game.position, move)
                if is_move
                else say.NOT_A_MOVE.format(text=quoted(move))
            )
            raise BadInputError(say.LINK_BAD_MOVE.format(number=number, why=why))
        game = game.play(move)
    return game
