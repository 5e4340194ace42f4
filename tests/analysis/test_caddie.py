import gzip
import struct
import subprocess
import sys
import zipfile
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings

import golf
from bench.players import longest
from bench.players.table import links_for, shuffled
from golf.analysis import features, network
from golf.analysis.caddie import advise, play_out
from golf.analysis.chains import Chains
from golf.analysis.sight import Sight
from golf.analysis.work import finish
from golf.engine.deals import deal
from golf.engine.position import DRAW, Status
from golf.engine.rules import EASY, RULES
from tests.analysis.boards import board, plain_fewest_left, small_positions

every_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def advice(position):
    return finish(advise(Sight.of(position)))


def test_it_cannot_tell_one_order_of_the_stock_from_another():
    position = deal(7, EASY)
    assert Sight.of(position) == Sight.of(replace(position, stock=position.stock[::-1]))
    assert Sight.of(position) != Sight.of(replace(position, stock=position.stock[1:]))


@every_rule_set
def test_asking_after_every_move_follows_the_chain_that_it_showed(rules):
    position, moves, expected = deal(11, rules), "", ""
    while position.status is Status.PLAYING:
        given = advice(position)
        assert given.moves == (expected or given.moves)
        assert len(given.reason) <= 45
        expected = "" if given.moves == DRAW else given.moves[1:] or DRAW
        position, moves = position.play(given.moves[0]), moves + given.moves[0]
    assert moves == finish(play_out(deal(11, rules)))


@settings(max_examples=150)
@given(small_positions())
def test_its_advice_is_a_legal_chain_or_one_draw(position):
    moves = advice(position).moves
    assert bool(moves) == (position.status is Status.PLAYING)
    assert moves == DRAW or DRAW not in moves
    position.after(moves)


@settings(max_examples=100)
@given(small_positions(most_in_stock=0))
def test_with_no_stock_it_plays_perfectly(position):
    assert position.after(advice(position).moves).cards_left == plain_fewest_left(position)


@pytest.mark.parametrize(
    ("position", "moves", "reason"),
    [
        (board("7S 6S", waste="5H", stock="KD"), "11", "This clears the table."),
        (board("9S", waste="5H", stock="KD"), "d", "No card fits."),
        (board("9S 6S", waste="5H", stock="TD"), "1", "It’s the only card that fits."),
        (board("JS 7S 6S", "4S", waste="5H"), "11", "No draws are left, so take all you can."),
        (board("JS 7S 6S", waste="5H", stock="QD"), "11", "It’s the longest chain."),
        (board("5S", waste="KH"), "", "The game is over."),
        (board(waste="KH", stock="2D"), "", "The game is over."),
        # The six will be needed between the seven and the five, once the nine is drawn.
        (
            board("6S", "4S 5S 7S 8S", waste="5H", stock="9D"),
            "d",
            "What fits now is worth more later.",
        ),
        (
            board("6S", "4S 5S 7S 8S", "5C", waste="4H", stock="9D"),
            "3",
            "Stop there: the rest is worth more later.",
        ),
    ],
)
def test_it_says_why(position, moves, reason):
    given = advice(position)
    assert (given.moves, given.reason) == (moves, reason)


@every_rule_set
def test_it_leaves_far_fewer_cards_than_the_longest_chain(rules):
    deals = [deal(number, rules) for number in range(1, 13)]
    caddie = sum(start.after(finish(play_out(start))).cards_left for start in deals)
    careful = sum(longest.play(shuffled(n, links_for(rules))).strokes for n in range(1, 13))
    assert caddie < careful - len(deals)


def plain_judgement(sight, stock):
    """The network, one unit at a time."""
    weights = memoryview(network.read_weights(sight.rules)).cast("b")
    links, on_tableau = features.links_of(sight.rules), sum(sight.columns, ())
    seen = [(features.ALWAYS, features.MIDDLE)]
    seen += [each for ranks in sight.columns for each in features.column_features(ranks, links)]
    seen += [(features.tableau_kind(on_tableau.count(rank)), rank) for rank in set(on_tableau)]
    seen += [(features.stock_kind(rank, stock.count(rank), links), rank) for rank in set(stock)]
    sums = [0, 0, 0, 0]
    twins = [(features.upside_down(kind), rank) for kind, rank in seen]
    for home, (view, sign) in product(range(1, 14), [(seen, 1), (twins, -1)]):
        rows = [features.KINDS * 13 + len(stock)] + [
            kind * 13 + (sign * (home - rank) + 6) % 13
            for kind, rank in view
            if features.wraps(links) or abs(home - rank) <= 6
        ]
        for unit in range(features.UNITS):
            sums[unit % 4] += max(0, sum(weights[row * features.UNITS + unit] for row in rows))
    blend = struct.unpack_from("<4h", weights, network.BLENDS_AT + 8 * len(stock))
    luck, trouble = sums[0] - sums[2], sums[1] - sums[3]
    win, strokes = features.outlook(luck, trouble, [number / 1000 for number in blend])
    return features.WIN * win - strokes


@every_rule_set
def test_packed_sums_carried_along_a_chain_equal_the_plain_network(rules):
    loaded, position = finish(network.load(rules)), deal(2, rules)
    while position.stock and position.cards_left:
        chains = Chains(Sight.of(position), loaded)
        tableau, stock = chains.start, tuple(card.rank for card in position.stock)
        while position.picks:
            column, _, tableau = min(chains.picks(tableau, position.waste[-1].rank))
            position = position.play(str(column + 1))
        packed = network.judge(
            chains.sums[tableau] + loaded.stock(stock), loaded.blends[len(stock)]
        )
        assert packed == plain_judgement(Sight.of(position), stock)
        position = position.play(DRAW)


@given(small_positions())
def test_a_stock_less_one_card_has_the_sum_of_the_smaller_stock(position):
    loaded, stock = finish(network.load(position.rules)), Sight.of(position).stock
    for at, rank in enumerate(stock):
        rest = stock[:at] + stock[at + 1 :]
        assert loaded.drawn(loaded.stock(stock), stock, rank) == loaded.stock(rest)


def test_in_easy_it_judges_a_table_the_same_upside_down():
    loaded, sight = finish(network.load(EASY)), Sight.of(deal(5, EASY))
    columns = tuple(tuple(14 - rank for rank in ranks) for ranks in sight.columns)
    upside_down = Sight(EASY, columns, 14 - sight.waste, sight.in_stock[::-1])

    def judgement(seen):
        chains = Chains(seen, loaded)
        return network.judge(chains.sums[chains.start] + loaded.stock(seen.stock), loaded.blends[8])

    assert judgement(sight) == judgement(upside_down)


def test_the_weights_take_at_most_150_kb_and_add_at_most_110_to_the_download():
    files = [network.read_weights(rules) for rules in RULES.values()]
    assert sum(map(len, files)) <= 150_000
    assert sum(len(gzip.compress(file)) for file in files) <= 110_000


def test_it_finds_its_weights_inside_a_zip(tmp_path):
    package = Path(golf.__file__).parent
    with zipfile.ZipFile(tmp_path / "golf.zip", "w") as archive:
        for file in (
            *package.glob("*.py"),
            *package.glob("engine/*.*"),
            *package.glob("analysis/*.*"),
        ):
            archive.write(file, file.relative_to(package.parent))
    script = (
        "import sys; sys.path.insert(0, 'golf.zip');"
        "from golf.analysis import network; from golf.engine.rules import EASY;"
        "assert 'golf.zip' in network.__file__; sys.stdout.buffer.write(network.read_weights(EASY))"
    )
    read = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path)
    assert read == network.read_weights(EASY)
