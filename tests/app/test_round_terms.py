"""Three holes, traditional scoring, and other opponents than the caddie."""

import pytest

import golf
from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open
from golf.app.model.dealing import hole_deal
from golf.app.model.round import Round
from golf.app.model.venue import Scoring
from golf.engine.game import Game
from golf.engine.rules import EASY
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


def test_both_friends_see_one_traditional_match():
    ann = Player(TRADITIONAL).choose("name", "Ann").play_holes(3, Player.play_well)
    hers, sent = ann.round.strokes, ann.shared_text()
    assert (hers < 0, say.SCORINGS["traditional"] in sent) == (True, True)
    bob = ann.another_device(sent).choose("name", "Bob").play_holes(1).open().play_holes(2)
    lead = bob.round.strokes - hers
    assert say.MATCH_LOST.format(name="Ann", n=lead) in bob.sees.text
    assert say.SCORINGS["traditional"] in bob.sees.text
    ann.do(Do.NEW).open(bob.shared_text())
    assert say.MATCH_WON.format(name="Bob", n=lead) in ann.sees.text
    copy = ann.another_device(seed=5).take_in(ann.export())
    assert (logged(copy), copy.records.challenges) == (logged(ann), ann.records.challenges)
    assert {each.lead for each in copy.records.challenges} == {None, lead}


def test_best_rounds_are_compared_only_with_their_like():
    player = Player(SHORT).play_holes(3, Player.play_well)
    player.open("course=5&holes=3&scoring=traditional").play_holes(3)
    best = {(3, "standard"): -6, (3, "traditional"): player.round.to_par}
    assert player.statistics().unhelped.best_rounds == best


@pytest.mark.parametrize("name", list(golf.PLAYERS)[:-1])
def test_any_opponent_plays_a_round_level_and_can_be_watched(name):
    player = Player().choose("opponent", name).course(1).play_carelessly().open()
    theirs = golf.selfplay(golf.deal(hole_deal(1, 1)), name)
    assert (player.round.theirs, player.round.handicap) == (theirs.strokes, None)
    watch = Do.WATCH_OPPONENT(name, Game(hole_deal(1, 1), EASY))
    assert watch in player.sees.commands
    assert watch in player.do(NEXT).do(Open.SCORECARD).sees.commands
    assert player.do(watch).study.game.moves == theirs.moves


def test_the_caddie_gives_a_third_of_the_handicap_over_three_holes(player):
    for number in (3, 4, 5):
        player.deal(number).play_carelessly()
    third = int(player.open(SHORT).round.handicap / 3 + 0.5)
    assert say.MATCH_GIVES(third) in player.do(Open.SCORECARD).sees.text
    assert player.play_holes(3).round.strokes_given == third


def test_a_screen_reader_hears_the_score_that_the_panel_shows():
    player = Player(TRADITIONAL).choose("opponent", "tortoise").course(8).play_well()
    assert "caddie" not in f"{player.sees.text} {player.effects.speech}".lower()
    player.open(TRADITIONAL).play_well()
    assert say.STROKES(player.round.theirs) in player.effects.speech


def test_a_challenge_names_its_scoring_first_and_its_winner_last():
    ann = Player(TRADITIONAL).choose("name", "Ann").play_holes(3, Player.play_well)
    bob = ann.another_device(ann.shared_text())
    assert say.SCORINGS["traditional"] in bob.scene.message.text
    bob.play_holes(2, Player.play_well).play_hopelessly()
    lead = bob.round.strokes - ann.round.strokes
    assert say.MATCH_LOST.format(name="Ann", n=lead) in bob.sees.text
