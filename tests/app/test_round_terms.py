"""Three holes, traditional scoring, and other opponents than the caddie."""

import pytest

import golf
from golf.analysis.handicap import FEWEST_GAMES
from golf.app import phrases as say
from golf.app.model.contest import Scoring
from golf.app.model.dealing import hole_deal
from golf.app.model.round import Round
from golf.app.model.statistics import best_rounds
from golf.engine.game import Game
from golf.engine.rules import EASY
from tests.actions import Do, Open
from tests.support import LOSS, NEXT, WIN, Player

SHORT = "course=1&rules=easy&holes=3"
TRADITIONAL = f"{SHORT}&scoring=traditional"


def logged(player):
    return [entry for entry in player.log if isinstance(entry, Round)]


def test_a_short_round_is_the_first_three_holes_with_their_pars():
    whole, player = Player("course=1").round, Player(SHORT)
    assert (player.round.pars, player.game.deal) == (whole.pars[:3], hole_deal(1, 1))
    assert player.play_holes(3).title == say.SCORECARD
    assert logged(player.open()) == [player.round]
    assert say.HOLES(3) in player.do(Open.HISTORY).sees.text


def test_an_old_link_means_nine_holes_against_the_caddie_whatever_is_chosen():
    player = (
        Player().choose("holes", "3").choose("scoring", "traditional").choose("opponent", "fox")
    )
    short = player.course(1).play("d").round
    assert (short.holes, short.scoring, short.opponent) == (3, "traditional", "fox")
    usual = player.open("course=1").round
    assert (usual.holes, usual.scoring, usual.opponent) == (9, "standard", "caddie")
    assert player.open(TRADITIONAL).round == short


@pytest.mark.parametrize(("query", "cause"), [("holes=4", "“4”"), ("scoring=<b>x", "“<b>x”")])
def test_bad_terms_are_named_and_change_nothing(player, query, cause):
    assert cause in player.open(f"course=1&{query}").alert
    assert player.game.deal == 2


def test_traditional_scoring_counts_the_stock_only_after_a_win():
    spare = len(golf.deal(2).play(WIN).to_come)
    assert Scoring.TRADITIONAL.of(WIN) == -spare < 0 == Scoring.STANDARD.of(WIN)
    assert (
        Scoring.TRADITIONAL.of(LOSS) == Scoring.STANDARD.of(LOSS) == golf.deal(2).play(LOSS).strokes
    )
    assert sum(Player("course=1&scoring=Traditional").round.pars) == 45


def test_best_rounds_are_compared_only_with_their_like():
    player = Player(SHORT).play_holes(3, Player.play_well)
    player.open("course=5&holes=3&scoring=traditional").play_holes(3)
    best = {(3, "standard"): -6, (3, "traditional"): player.round.to_par}
    assert best_rounds(player.log) == best


@pytest.mark.parametrize("name", list(golf.PLAYERS)[:-1])
def test_any_opponent_plays_a_round_level_and_can_be_watched(name):
    player = Player().choose("opponent", name).course(1).play_carelessly().open()
    theirs = golf.selfplay(golf.deal(hole_deal(1, 1)), name)
    assert (player.round.theirs, player.round.handicap) == (theirs.strokes, None)
    watch = Do.WATCH_OPPONENT(name, Game(hole_deal(1, 1), EASY))
    assert watch in player.do(NEXT).do(Open.SCORECARD).sees.commands
    assert player.do(watch).study.game.moves == theirs.moves


def test_the_caddie_gives_a_third_of_the_handicap_over_three_holes(player):
    for number in range(3, 3 + FEWEST_GAMES):
        player.deal(number).play_carelessly()
    third = int(player.open(SHORT).round.handicap / 3 + 0.5)
    assert say.HEAD_START(third) in player.scene.message.text
    assert player.play_holes(3).round.strokes_given == third


def test_a_screen_reader_hears_the_score_that_the_panel_shows():
    player = Player(TRADITIONAL).choose("opponent", "tortoise").course(8).play_well()
    assert "caddie" not in f"{player.sees.text} {player.effects.speech}".lower()
    player.open(TRADITIONAL).play_well()
    assert say.STROKES(player.round.theirs) in player.effects.speech
