import pickle
from statistics import mean, stdev

import pytest

import golf


def leftmost(table):
    return table.legal_moves[0]


def played_out(game):
    while game.legal_moves:
        game = game.play(leftmost(game))
    return game


def test_a_strategy_is_scored_beside_the_caddie_on_the_same_deals():
    games = [golf.deal(number, "hard") for number in range(1, 5)]
    own = [played_out(game).strokes for game in games]
    caddie = [golf.selfplay(game).strokes for game in games]
    gaps = [mine - its for mine, its in zip(own, caddie, strict=True)]
    result = golf.compare(leftmost, iter(range(1, 5)), "hard")
    assert (result.strategy.mean_strokes, result.strategy.wins) == (mean(own), own.count(0))
    assert (result.caddie.mean_strokes, result.caddie.wins) == (mean(caddie), caddie.count(0))
    assert (result.behind, result.behind_error) == pytest.approx((mean(gaps), stdev(gaps) / 2))
    assert str(result).endswith(f"{mean(gaps):.2f} ± {stdev(gaps) / 2:.2f} strokes a deal behind.")


def test_a_strategy_that_follows_the_hints_ties_with_the_caddie():
    result = golf.compare(lambda table: golf.hint(table).moves, [1, 2], "classic")
    assert result.strategy == result.caddie


def test_nothing_that_a_strategy_is_given_tells_the_order_of_the_stock():
    talon, rest = golf.write_board(golf.deal(1)).split("\n", 1)
    reordered = golf.read_board(" ".join(["Talon:", *talon.split()[:0:-1], "\n", rest]))
    given = []
    golf.compare(lambda table: given.append(table) or leftmost(table), [1])
    assert reordered.position != golf.deal(1).position
    assert pickle.loads(pickle.dumps(given[0])).__dict__ == reordered.table.__dict__


def test_a_table_looks_ahead_through_picks_but_not_through_a_draw():
    game = golf.deal(1).play("d")
    assert game.table.play("4") == game.play("4").table
    with pytest.raises(golf.IllegalMoveError, match="can’t draw"):
        game.table.play("4d")


@pytest.mark.parametrize(
    ("answer", "error", "cause"),
    [
        ("d1", golf.IllegalMoveError, r"returned 'd1' for <Deal 1 \(easy\).* Move 2: "),
        ("", golf.BadInputError, "must make a move"),
        (None, golf.BadInputError, "returned None"),
    ],
)
def test_a_strategy_that_makes_no_legal_move_is_told_where(answer, error, cause):
    with pytest.raises(error, match=cause):
        golf.compare(lambda table: answer, [1])


def test_a_strategy_may_be_the_name_of_a_player():
    assert golf.ladder("habits", [1]).games == (golf.play_out(golf.deal(1), "habits"),)


@pytest.mark.parametrize(
    ("deals", "cause"), [([], "no deals"), (100, "range"), ("12", "range"), ([None], "not None")]
)
def test_the_deals_must_be_some_numbers(deals, cause):
    with pytest.raises(golf.BadInputError, match=cause):
        golf.compare(leftmost, deals)
