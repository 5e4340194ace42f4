"""Fills the blanks of phrases.py: numbers, cards, dates and the names of games."""

from collections.abc import Iterable, Sequence
from datetime import date

from golf.app import conventions
from golf.app import phrases as say
from golf.app.model.contest import Contest
from golf.app.model.dealing import HOLES
from golf.app.model.hand import Hand
from golf.app.model.marks import Mark, Marks
from golf.app.model.round import Round
from golf.app.model.rounding import half_up
from golf.engine.cards import ACE, Card
from golf.engine.game import Game
from golf.engine.position import DRAW, Position, Refusal
from golf.engine.rules import EASY, Rules


def tenths(value: float) -> str:
    return f"{half_up(10 * value) / 10:.1f}".replace(".", conventions.DECIMAL)


def sentence(text: str) -> str:
    return text + say.FULL_STOP


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    return say.BETWEEN_ITEMS.join(filter(None, items))


def percent(share: float) -> str:
    """Never 0% or 100% unless it is."""
    n = half_up(100 * share)
    return conventions.PERCENT.format(n=min(99, max(1, n)) if 0 < share < 1 else n)


def time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _day_number(day: date) -> str:
    return say.FIRST_OF_MONTH.format(n=1) if day.day == 1 else str(day.day)


def day_name(day: date) -> str:
    return conventions.DAYS[day.month - 1].format(day=_day_number(day))


def full_date(day: date) -> str:
    return conventions.DATES[day.month - 1].format(day=_day_number(day), year=day.year)


def rules_name(rules: Rules) -> str:
    return say.RULE_NAMES[rules.name]


def unusual_terms(hand: Hand) -> str:
    """Name the terms that the player has chosen. A newcomer has chosen none, and so meets none."""
    rules = rules_name(hand.game.rules) if hand.game.rules != EASY else None
    return dotted(rules, say.NO_UNDO if hand.no_undo else None)


def dotted(*parts: str | None) -> str:
    return say.BETWEEN_PARTS.join(filter(None, parts))


def the_rank(rank: int) -> str:
    return say.THE_RANK[rank - ACE]


def the_card(card: Card) -> str:
    return say.THE_CARD[card.rank - ACE].format(suit=say.SUITS[card.suit])


def card_name(card: Card) -> str:
    return say.CARD.format(rank=say.RANKS[card.rank - ACE], suit=say.SUITS[card.suit])


def habit_name(habit: str) -> str:
    return say.HABITS[habit].name


def against_par(difference: int) -> str:
    phrase = say.OVER_PAR if difference > 0 else say.UNDER_PAR
    return phrase.format(n=abs(difference)) if difference else say.LEVEL_PAR


def round_so_far(played: Round) -> str:
    return capitalised(say.ROUND_SO_FAR(len(played.scores), to_par=against_par(played.to_par)))


def round_title(contest: Contest) -> str:
    length = say.HOLES(contest.holes) if contest.holes != HOLES else None
    return dotted(say.ROUND_NUMBER.format(number=contest.number), length)


def daily_name(day: date) -> str:
    return say.DAILY_OF.format(day=day_name(day))


def score(cards_left: int, spare: int = 0) -> str:
    if cards_left:
        return say.CARDS_LEFT(cards_left)
    return say.WON_TO_SPARE(spare) if spare else say.WON


def outcome(game: Game) -> str:
    return score(game.position.cards_left, game.position.spare)


def help_taken(marks: Marks) -> str:
    """The strongest help that a game had, or nothing."""
    phrases = {
        Mark.REPEAT: say.HELP_REPEAT,
        Mark.PEEK: say.HELP_HINT,
        Mark.HINT: say.HELP_HINT,
        Mark.UNDO: say.HELP_UNDO,
    }
    return next((phrase for mark, phrase in phrases.items() if mark in marks), "")


def state(game: Game) -> str:
    position = game.position
    phrase = say.STATE_IN_CHAIN if game.chain > 1 else say.STATE
    return phrase.format(
        card=card_name(position.waste[-1]),
        chain=game.chain,
        left=position.cards_left,
        stock=len(position.stock),
    )


def last_move(game: Game) -> str:
    move = game.moves[-1]
    return f"{say.DREW if move == DRAW else say.PICKED.format(column=move)} {state(game)}"


def table(game: Game) -> str:
    tops = (card_name(cards[-1]) if cards else say.EMPTY for cards in game.position.columns)
    return f"{state(game)} {say.COLUMNS_READ.format(cards=listed(tops))}"


def picked_cards(position: Position, picks: str) -> tuple[Card, ...]:
    return position.after(picks).waste[len(position.waste) :]


def chain_name(position: Position, picks: str) -> str:
    """`8–7–6`, `the 8 of clubs`, or a draw for no picks."""
    return run_name(picked_cards(position, picks))


def run_name(cards: Sequence[Card]) -> str:
    if not cards:
        return say.A_DRAW
    if len(cards) == 1:
        return the_card(cards[0])
    return say.BETWEEN_CARDS.join(say.INDICES[card.rank - ACE] for card in cards)


def play_name(position: Position, picks: str, beside: str) -> str:
    """A chain's name, with a card that tells it from another chain of the same name."""
    name, others = chain_name(position, picks), picked_cards(position, beside)
    own = [card for card in picked_cards(position, picks) if card not in others]
    if own and name == chain_name(position, beside):
        return say.CHAIN_WITH.format(chain=name, card=the_card(own[0]))
    return name


def why_not(position: Position, move: str) -> str:
    """Why an illegal move can't be made."""
    match position.refusal(move):
        case Refusal.WON:
            return say.ALREADY_WON
        case Refusal.NO_STOCK:
            return say.STOCK_EMPTY_PLAY_ON if position.picks else say.STOCK_EMPTY
        case Refusal.EMPTY_COLUMN:
            return say.COLUMN_EMPTY.format(column=move)
    rank, top = position.columns[int(move) - 1][-1].rank, position.waste[-1].rank
    wanted = [say.A_RANK[each - ACE] for each in position.rules.ranks_on(top)]
    phrase = say.DOES_NOT_FIT if wanted else say.NOTHING_GOES_ON
    return capitalised(
        phrase.format(rank=the_rank(rank), top=the_rank(top), wanted=say.OR.join(wanted))
    )
