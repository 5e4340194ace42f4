"""What each list asks of a deal.

The levels are about 11 points apart, so that the courses stay in order for a player who tries each
deal only once. A character's limit keeps only a small share of the deals at its
level, and is about as choosy as a search of some minutes can be in `classic`.
"""

from collections.abc import Callable
from typing import NamedTuple

from bench.grader.trial import Trial, deepest_shaft, ends_showing

COURSE_DEALS = 120
WEEKDAY_DEALS = 160
"""Three years have 157 weeks at most."""

_KEEN_WINS = 0.5
"""The least share that the keen player wins. A higher one leaves too few deals in `classic`."""
_THREE_STARS = 0.1
"""Some player earns three stars in this share of its tries, so that they are no fluke."""
_TOUR_REWARD, _DAILY_REWARD = 0.3, 0.6
"""The stars that care must gain. Over a week, 0.6 a day outweighs two players' luck."""
_KIND = 0.7
"""From this level up, a deal must also forgive favouring the left, which costs about 8 points."""
_NOISE = 0.1
"""Players whose mean stars are this close count as level: it is about one standard error."""


class Recipe(NamedTuple):
    size: int
    least_won: float
    most_won: float
    """The level: the casual player wins a share between these two."""
    has_character: Callable[[Trial], bool]
    rewards_skill: Callable[[Trial], bool]

    def accepts(self, trial: Trial) -> bool:
        """The tests are in the order of what they cost."""
        return (
            self.has_character(trial)
            and self.least_won <= trial.casual.won <= self.most_won
            and self.rewards_skill(trial)
            and trial.keen.won >= _KEEN_WINS
            and _offers_three_stars(trial)
            and (self.least_won < _KIND or trial.is_won_from_the_left)
        )


def _offers_three_stars(trial: Trial) -> bool:
    forms = trial.casual, trial.greedy, trial.keen
    return any(form.three_stars >= _THREE_STARS for form in forms)


def _care_gains(trial: Trial, stars: float) -> bool:
    """Every better player gains this much on the careless one, and a longer view does no harm."""
    enough = trial.careless.stars + stars
    return (
        trial.casual.stars >= enough
        and trial.greedy.stars >= trial.casual.stars - _NOISE
        and trial.keen.stars >= enough
    )


def _rewards_care(trial: Trial) -> bool:
    return _care_gains(trial, _TOUR_REWARD)


def _rewards_care_well(trial: Trial) -> bool:
    return _care_gains(trial, _DAILY_REWARD)


def _rewards_habits(trial: Trial) -> bool:
    """Where casual play mostly loses, it is the habits that have to gain."""
    return (
        trial.casual.stars >= trial.careless.stars - _NOISE
        and trial.keen.stars >= trial.casual.stars + _TOUR_REWARD
    )


def _course(
    least_won: float,
    most_won: float,
    has_character: Callable[[Trial], bool],
    rewards_skill: Callable[[Trial], bool],
) -> Recipe:
    return Recipe(COURSE_DEALS, least_won, most_won, has_character, rewards_skill)


def _weekday(least_won: float, most_won: float, careless_wins: float = 0) -> Recipe:
    def forgives(trial: Trial) -> bool:
        return not careless_wins or trial.careless.won >= careless_wins

    return Recipe(WEEKDAY_DEALS, least_won, most_won, forgives, _rewards_care_well)


COURSES = (
    _course(0.92, 1.00, lambda trial: trial.careless.won >= 0.45, _rewards_care),
    _course(0.84, 0.95, lambda trial: trial.shape.opening_chain >= 6, _rewards_care),
    _course(0.72, 0.85, lambda trial: trial.shape.blank_draws <= 0.31, _rewards_care),
    _course(0.58, 0.68, lambda trial: trial.shape.longest_chain >= 12.5, _rewards_care),
    _course(0.42, 0.57, lambda trial: deepest_shaft(trial.deal) >= 4, _rewards_care),
    _course(0.31, 0.42, lambda trial: ends_showing(trial.deal) >= 3, _rewards_habits),
    _course(0.19, 0.29, lambda trial: trial.shape.close_finishes >= 0.55, _rewards_habits),
    _course(0.08, 0.16, lambda trial: trial.shape.left_at_halfway >= 13, _rewards_habits),
    _course(0.00, 0.05, lambda trial: trial.greedy.won <= 0.05, _rewards_habits),
)
WEEKDAYS = (
    # Without its limit on careless play, Monday has deals that turn on seeing a third card.
    _weekday(0.90, 1.00, careless_wins=0.3),
    _weekday(0.78, 0.88),
    _weekday(0.71, 0.78),
    _weekday(0.63, 0.71),
    _weekday(0.55, 0.63),
    _weekday(0.42, 0.52),
    _weekday(0.84, 1.00),
)
