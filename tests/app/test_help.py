"""Hints, and the solver's peeks at the stock."""

from random import Random

import pytest

from golf.analysis.outlook import Outlook
from golf.analysis.work import finish
from golf.app import phrases as say
from golf.app.coach.hints import caddies_hint
from golf.app.coach.odds import odds_against
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.model.marks import Mark
from golf.engine.game import Game
from golf.engine.position import DRAW
from golf.engine.rules import EASY, RULES
from tests.analysis.boards import outlook
from tests.support import LOSS, WIN, Player, best_moves, found

LOST_LATE = "1477d6243d6d12421d7d1717662d4263dd"
"""Of deal 5."""


def can_be_won(game):
    return not game.play(best_moves(game)).position.cards_left


def test_a_hint_shows_a_legal_chain_until_escape(player):
    scene = player.do(Do.HINT).scene
    assert scene.hinted == scene.plan[0]
    assert player.game.play(scene.plan).moves == scene.plan
    assert player.hand.marks == {Mark.HINT}
    assert player.do(Do.ESCAPE).scene.plan == ""


def test_a_hint_gives_the_habit_and_marks_its_cards_and_the_odds_are_for_those_who_ask():
    player = Player("deal=5").do(Do.HINT)
    why, scene = player.said, player.scene
    assert any(maxim.name in why for maxim in say.HABITS.values())
    assert scene.evidence
    assert "%" not in why
    assert found(say.CHANCE_TO_WIN, player.do(player.message.command).said)
    assert player.scene == scene
    assert player.do(player.message.command).said == why
    assert player.play(scene.plan[0]).scene.evidence == ()


def test_the_odds_are_help_too(player):
    assert player.do(Do.ODDS).hand.marks == {Mark.HINT}


def test_a_hint_stays_on_the_cards_while_it_is_followed():
    player = Player()
    while len(plan := player.do(Do.HINT).scene.plan) < 3:
        assert not player.play(plan).hand.over
    assert player.play(plan[0]).scene.plan == plan[1:]
    assert player.play("d").scene.plan == ""


def test_thinking_is_dropped_when_the_player_moves_on(player):
    player.start(Do.CHECK).play("d")
    assert (player.said, player.hand.marks) == ("", set())


def test_thinking_is_dropped_when_another_tab_moves(player):
    other = player.another_tab()
    player.start(Do.HINT)
    other.play("d")
    assert (player.do(Do.DISMISS).scene.plan, player.hand.marks) == ("", set())


def test_a_thought_outlasts_a_look_at_the_menu(player):
    player.start(Do.HINT).do(Open.MENU).do(Do.CLOSE)
    assert player.scene.plan


def test_the_solver_says_that_it_peeked_and_takes_the_player_back(player):
    assert player.do(Do.CHECK).said == say.STILL_WINNABLE
    assert player.hand.marks == {Mark.PEEK, Mark.SHOWN_WAY}
    assert player.play("d" * 15).do(Do.CHECK).said == say.NO_LONGER_WINNABLE
    player.do(player.message.command)
    assert can_be_won(player.game)
    assert not can_be_won(player.game.play("d"))


def test_take_me_back_names_the_losing_move_and_hints_offer_the_one_that_wins():
    player = Player("deal=5").play(LOST_LATE).do(Do.TAKE_BACK)
    game, plan = player.game, player.scene.plan
    losing, winning = LOST_LATE[len(game.moves)], plan[0]
    names = (wording.chain_name(game.position, move.strip(DRAW)) for move in (losing, winning))
    assert found(say.TAKEN_BACK, player.said).group("losing", "winning") == tuple(names)
    assert not can_be_won(game.play(losing))
    assert player.do(Do.HINT).scene.plan == plan
    assert say.PEEK_SHOWS_WIN in player.said
    assert can_be_won(game.play(plan))


def test_a_hint_from_before_the_rescue_is_for_one_turn_and_names_no_card_of_the_stock():
    player = Player("deal=5").play(LOST_LATE).do(Do.TAKE_BACK, Do.RESET, Do.HINT)
    assert player.scene.plan == "1477"
    assert found(say.TAKE, player.said)["cards"] == wording.chain_name(player.game.position, "1477")


def test_a_deal_that_nobody_could_win_has_one_story():
    player = Player("deal=11").play("43d").do(Do.TAKE_BACK)
    best = Game(11, EASY).play(best_moves(Game(11, EASY))).position.cards_left
    assert player.said == say.NEVER_WINNABLE(best)
    assert say.NOT_WINNABLE in player.scene.subtitle
    assert player.game.moves == "43d"


def test_asking_the_solver_after_the_end_is_no_help(player):
    assert player.play(LOSS).do(Do.CHECK).said == say.NO_LONGER_WINNABLE
    assert player.hand.marks == player.results[0].marks == set()


def test_there_is_no_help_to_give_in_a_game_that_is_won(player):
    assert player.play(WIN).do(Do.HINT).said == say.GAME_OVER
    for command in (Do.CHECK, Do.TAKE_BACK):
        assert player.do(command).said == say.ALREADY_WON
    assert (player.game.moves, player.hand.marks) == (WIN, set())


@pytest.mark.parametrize(
    ("other", "phrase"),
    [
        (Outlook(0.02, 4.4), say.ODDS_AGAINST),
        (Outlook(0.05, 3.5), say.ODDS_CLOSE),
        (Outlook(0.06, 3.0), say.ODDS_ALONE),
    ],
)
def test_another_play_is_called_about_as_good_only_when_its_figures_are_close(other, phrase):
    odds = say.TENTHS_TO_EXPECT.format(strokes="3.7")
    expected = phrase.format(odds=odds, figure="4.4", other=say.A_DRAW)
    assert odds_against(Outlook(0.05, 3.7), other, say.A_DRAW) == expected


def positions():
    """The turns of games that are played well or by chance, in every rule set."""
    dice = Random(11)
    for number in range(1, 10):
        game = Game(number, [*RULES.values()][number % 3])
        well = best_moves(game) if number > 6 else ""
        while legal := game.position.legal_moves:
            if not game.chain:
                yield game.position
            game = game.play(well[len(game.moves) :][:1] or dice.choice(legal[:-1] or legal))


def every_chain(position):
    yield ""
    for pick in position.picks:
        yield from (pick + rest for rest in every_chain(position.play(pick)))


def figures(position, picks):
    odds = outlook(position, picks)
    return wording.percent(odds.win_chance), wording.tenths(odds.strokes).removesuffix(".0")


def test_every_sentence_of_a_hint_is_true_of_the_table():
    heard = set()
    for position in positions():
        moves, what, why, odds = finish(caddies_hint(position))
        assert why.text or not position.picks
        heard |= check_hint(position, moves.strip(DRAW), f"{what} {why.text} {odds}")
    assert heard >= {
        *(say.TAKE, say.NOTHING_BUT_DRAW, say.LEAVES_FEWEST, say.CLEARS_THE_TABLE),
        *(say.CHANCE_TO_WIN, say.TENTHS_TO_EXPECT, say.ODDS_AGAINST),
    }


def check_hint(position, picks, text):
    """Check each phrase that the text has, and return them."""
    after, heard = position.after(picks), set()
    left = [card for cards in after.columns for card in cards]

    def says(phrase):
        match = found(phrase, text)
        heard.update([phrase] if match else [])
        return match

    if match := says(say.TAKE):
        assert match["cards"] in names(position, picks)
    assert bool(match) == bool(picks)
    if says(say.NOTHING_BUT_DRAW):
        assert not position.picks
    if says(say.CLEARS_THE_TABLE):
        assert not left
    if match := says(say.LEAVES_FEWEST):
        longest = max(map(len, every_chain(position)))
        assert int(match["n"]) == len(left) == position.cards_left - longest
        assert not position.stock
    for which, phrase in enumerate((say.CHANCE_TO_WIN, say.TENTHS_TO_EXPECT)):
        if says(phrase):
            ours = figures(position, picks)[which]
            assert phrase.format(chance=ours, strokes=ours) in text
            if match := says(say.ODDS_AGAINST) or says(say.ODDS_CLOSE):
                check_comparison(position, picks, match, which)
    return heard


def names(position, picks):
    """A chain's name, alone or with any card that it takes."""
    name, cards = wording.chain_name(position, picks), wording.picked_cards(position, picks)
    return {name, *(say.CHAIN_WITH.format(chain=name, card=f"the {card.name}") for card in cards)}


def check_comparison(position, picks, match, which):
    """The other play can be made, and its figure is as the sentence has it."""
    name = match["other"]
    if name == say.DRAWING:
        name = wording.chain_name(position, "")
    others = [
        other
        for other in every_chain(position)
        if other != picks and name in names(position, other)
    ]
    ours = outlook(position, picks)

    def bears_out(other):
        theirs = outlook(position, other)
        if "figure" not in match.groupdict():
            gaps = abs(theirs.win_chance - ours.win_chance), abs(theirs.strokes - ours.strokes)
            return gaps[which] <= (0.05, 0.5)[which]
        worse = theirs.win_chance < ours.win_chance, theirs.strokes > ours.strokes
        return worse[which] and figures(position, other)[which] == match["figure"]

    assert any(map(bears_out, others)), match.string
