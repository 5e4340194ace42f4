"""Two devices, any commands and failing storage, beside a count that reads no record."""

from collections import Counter
from random import Random

import pytest

from golf.app import phrases as say
from tests.actions import Do
from tests.support import LOSS, Clock, Player, found


class Onlooker:
    """Watches the table, and notes how each try ended or was given up."""

    def __init__(self, seed):
        self.dice, clock = Random(seed), Clock()
        self.devices = [Player(clock=clock, seed=2 * seed + n) for n in range(2)]
        self.endings, self.given_up, self.days = {}, {}, set()
        self.deals = iter(range(10, 999))

    def move(self, player, moves):
        hand = player.play(moves).hand
        if hand.over and moves:
            self.endings.setdefault(hand.id, Counter())[player.strokes] += 1
            self.days |= {player.daily} - {None}

    def give_up(self, player):
        hand = player.hand
        if hand.unfinished:
            self.given_up[hand.id] = hand.game
        player.do(self.dice.choice([Do.NEW, Do.RESET]))

    def finish(self, player):
        while legal := player.game.position.legal_moves:
            self.move(player, self.dice.choice(player.game.position.picks or legal))

    def copy(self, player, other):
        preview = other.offer(player.export())
        assert preview.title == say.IMPORT_QUESTION
        assert not found(say.LEFT_OUT, preview.sees.text)
        other.do(Do.IMPORT, Do.CLOSE)

    def act(self):
        dice = self.dice
        player, other = dice.sample(self.devices, 2)
        back = Do.RESUME(dice.choice([hand.key for hand in player.records.unfinished] or [""]))
        dice.choice(
            [
                *[lambda: self.move(player, player.game.position.legal_moves[:1])] * 4,
                *[lambda: self.give_up(player), lambda: player.do(back)] * 3,
                *[lambda: self.finish(player), lambda: self.copy(player, other)] * 2,
                lambda: player.do(dice.choice([Do.CHECK, Do.UNDO, Do.TODAY])),
                lambda: player.deal(next(self.deals)),
                lambda: player.open(f"deal=2&against={LOSS}") if self.is_saved(player) else None,
                lambda: player.storage.fail(after=dice.randrange(4)),
                player.storage.recover,
            ]
        )()

    def is_saved(self, player):
        return not player.session.save.failing


@pytest.mark.parametrize("seed", range(40))
def test_every_copy_opens_and_the_figures_equal_an_independent_count(seed):
    onlooker = Onlooker(seed)
    for _ in range(60):
        onlooker.act()
    one, other = onlooker.devices
    one.storage.recover(), other.storage.recover()
    onlooker.copy(one, other), onlooker.copy(other, one)
    assert one.open().log == other.open().log
    assert one.alert == other.alert == ""

    for result in one.results:
        game = result.game
        assert (result.strokes, result.chain) == (game.position.cards_left, game.longest_chain)
        if result.ended:
            assert onlooker.endings[result.id][result.strokes]
        else:
            assert game == onlooker.given_up[result.id]
    tally = one.statistics()
    assert tally.given_up == len(onlooker.given_up.keys() - onlooker.endings.keys())
    assert tally.games - tally.given_up == len(onlooker.endings)
    assert tally.wins == sum(0 in endings for endings in onlooker.endings.values())
    assert {result.id for result in one.results if result.ended} == onlooker.endings.keys()
    assert one.on_time == other.on_time == onlooker.days
