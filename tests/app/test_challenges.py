"""A friend's game to beat, and the answer."""

import pytest

from golf.app import phrases as say
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.errands import Outcome
from golf.app.model.marks import Mark
from golf.app.model.rival import LONGEST_NAME
from golf.engine.game import Game
from golf.engine.rules import EASY, HARD
from tests.support import ADDRESS, LOSS, NEXT, WIN, Player, found


@pytest.fixture(scope="module")
def round_challenge():
    """Ann's link, and her strokes."""
    ann = Player("course=1&rules=hard").choose("name", "Ann").play_holes(9, Player.play_well)
    return ann.shared_text(), [score.strokes for score in ann.round.scores]


@pytest.mark.parametrize("link", ["deal=2&rules=easy", "daily&rules=hard"])
def test_a_challenge_goes_both_ways(link):
    ann = Player(link).choose("name", "Ann").play_hopelessly()
    hers = ann.game
    bob = ann.another_device().choose("name", "Bob").open(ann.shared_text())
    assert (bob.game, bob.hand.daily) == (hers.rewound(0), ann.hand.daily)
    for _ in range(2):
        assert (bob.scene.title, bob.scene.against) == (say.AGAINST.format(name="Ann"), ann.strokes)
        assert say.TO_BEAT(ann.strokes) in bob.scene.subtitle
        bob.reload()
    assert say.YOU_WIN_BY.format(n=ann.strokes) in bob.play_well().sees.text
    assert any(
        phrase.partition("{cost}")[0].format(name="Ann") in bob.sees.text
        for phrase in (say.THEY_COULD_HAVE_SAVED, say.THEY_PLAYED_WELL)
    )
    assert bob.results[0].marks == set()
    assert bob.do(Do.WATCH_RIVAL).study.game == hers

    lead, before = ann.strokes, ann.do(NEXT).play("d").log
    ann.open(bob.do(Do.DONE).shared_text())
    assert say.THEY_WIN_BY.format(name="Bob", n=lead) in ann.sees.text
    assert (ann.game, ann.reload().log, len(ann.in_hand)) == (hers, before, 1)
    assert ann.do(Do.WATCH_RIVAL).study.game == bob.game


def test_an_answer_is_settled_at_once_on_the_game_that_is_still_on_the_table(player):
    before = player.play(WIN).log
    assert say.ALL_SQUARE in player.open(f"deal=2&rules=easy&against={WIN}").sees.text
    assert player.log == before


def test_an_answer_says_that_the_game_in_hand_is_kept(player):
    game = player.play(WIN).do(NEXT).play("d").game
    message = player.open(f"deal=2&rules=easy&against={LOSS}").message
    assert found(say.GAME_KEPT, message.text)
    assert player.do(message.command).game == game


def test_a_challenge_joins_a_game_that_is_under_way_and_outlasts_a_reset(player):
    player.play("dd").open(f"deal=2&against={WIN}")
    assert (player.game.moves, player.hand.marks, player.scene.against) == ("dd", set(), 0)
    assert player.do(Do.RESET).play("d").deal(3).deal(2).scene.against == 0
    assert say.TO_MATCH_A_WIN in player.scene.subtitle


def test_a_challenge_is_in_its_own_rules_whatever_the_player_has_chosen(player):
    player.choose("rules", "hard").open(f"deal=2&against={WIN}")
    assert player.choose("rules", "classic").game == Game(2, EASY)
    assert player.scene.title == say.AGAINST_A_FRIEND


def test_a_friend_further_east_can_send_tomorrows_daily(player):
    ann = Player()
    ann.clock.wait(days=1)
    player.open(ann.do(Do.TODAY).play_well().shared_text())
    assert (player.alert, player.hand.daily, player.scene.against) == ("", ann.hand.daily, 0)


def test_a_rounds_challenge_shows_whom_to_beat_and_hides_each_game_until_it_is_played(
    player, round_challenge
):
    link, theirs = round_challenge
    player.open(link).reload().do(Open.SCORECARD)
    assert say.MATCH_TO_BEAT.format(name="Ann", n=sum(theirs)) in player.sees.text
    for hole in range(3):
        assert (player.reload().game.rules, player.scene.against) == (HARD, theirs[hole])
        reviews = player.do(Open.SCORECARD).sees.sending(Do.REVIEW)
        opened = {each.arguments[0].deal for each in reviews}
        assert opened == {result.deal for result in player.results}
        player.play_holes(1)
    assert len(player.open(link).round.scores) == 3


def test_a_rounds_challenge_goes_both_ways():
    ann = Player("course=1").choose("name", "Ann").play_holes(9, Player.play_well)
    bob = ann.another_device(ann.shared_text()).choose("name", "Bob").play_holes(9)
    lead = bob.round.strokes - ann.round.strokes
    assert say.MATCH_LOST.format(name="Ann", n=lead) in bob.sees.text
    assert bob.open().log[-1].rival.name == "Ann"

    before = ann.do(Do.NEW).log
    assert say.MATCH_WON.format(name="Bob", n=lead) in ann.open(bob.shared_text()).sees.text
    assert say.MATCH_WON.format(name="Bob", n=lead) in ann.reload().do(Open.SCORECARD).sees.text
    assert (ann.alert, ann.do(Do.NEW).records.rounds) == ("", ())
    assert ann.log == [*before[:-1], before[-1]._replace(rival=ann.log[-1].rival)]


@pytest.mark.parametrize(
    ("games", "why"),
    [
        (WIN[:-1], say.RIVAL_CUT),
        ("", say.RIVAL_CUT),
        ("1" + WIN, say.RIVAL_ILLEGAL),
        (WIN + "d", say.RIVAL_ILLEGAL),
        ("x" * 10_000, say.RIVAL_ILLEGAL),
        (f"{WIN}-{WIN}", say.RIVAL_TOO_MANY_GAMES),
    ],
    ids=["cut", "empty", "illegal", "past the end", "long", "two"],
)
def test_a_bad_game_still_opens_the_deal_and_says_why_there_is_no_rival(games, why):
    player = Player(f"deal=2&rules=easy&against={games}&by=Ann")
    assert (player.game, player.scene.against) == (Game(2, EASY), None)
    assert player.alert == say.NO_RIVAL.format(why=why)


def test_a_round_cut_after_a_whole_hole_still_opens_the_course(player, round_challenge):
    player.open(round_challenge[0].rpartition("-")[0])
    assert (player.round.course, player.round.rival) == (1, None)
    assert player.alert == say.NO_RIVAL.format(why=say.RIVAL_CUT)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<img src=x>&by=", "<img src=x>&by="),
        ("{name} 100%", "{name} 100%"),
        ("Zoë 李 Jr.", "Zoë 李 Jr."),
        (" A\n\u202eB\x00\ud800 ", "A B"),
        ("x" * 999, "x" * LONGEST_NAME),
    ],
    ids=["markup", "blanks", "letters", "invisible", "long"],
)
def test_a_name_is_short_and_only_ever_text(player, typed, name):
    friend = player.another_device(player.play(WIN).choose("name", typed).shared_text())
    assert friend.reload().scene.title == say.AGAINST.format(name=name)
    assert say.THEY_WIN_BY.format(name=name, n=28) in friend.play(LOSS).sees.text
    assert "img" not in friend.sees.tags


def test_an_unfinished_game_or_round_is_shared_without_its_moves(player):
    assert player.play("dd").shared_text() == f"{ADDRESS}?deal=2&rules=easy"
    assert player.course(1).play_holes(1).shared_text().endswith(f"{ADDRESS}?course=1&rules=easy")


def test_help_is_owned_up_to_in_a_challenge(player):
    assert Mark.UNDO in player.play("d").do(Do.UNDO).play(WIN).hand.marks
    assert say.HELP_UNDO in player.shared_text()


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        (Outcome.SENT, ""),
        (Outcome.CANCELLED, ""),
        (Outcome.COPIED, say.LINK_COPIED),
        (Outcome.REFUSED, say.COPY_IT_YOURSELF),
    ],
)
def test_the_share_sheet_says_how_it_went_and_keeps_the_text_in_view(player, outcome, said):
    text = player.play(WIN).do(Open.SHARE).do(Do.SEND_LINK).effects.errand.whole
    assert player.do(Do.REPORT(outcome)).said == said
    assert text in player.sees.text
