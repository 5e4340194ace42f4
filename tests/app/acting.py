"""A player who does things at random."""

from golf.engine.rules import EASY
from tests.actions import Do, Open
from tests.support import LOSS, WIN, Clock, Memory, Player


def act(player, dice):
    """One thing that a player might do, on so few deals that the devices often meet."""
    waiting = [Do.RESUME(hand.key) for hand in player.records.unfinished]
    waiting += [Do.RESUME_ROUND(each.key) for each in player.records.rounds]

    def some_moves():
        for _ in range(dice.randint(1, 3)):
            player.play(dice.choice(player.game.position.legal_moves or "d"))

    dice.choice(
        [
            *[some_moves] * 4,
            *[lambda: player.do(dice.choice(waiting or [Do.RESUME("")]))] * 2,
            player.play_carelessly,
            lambda: player.play_holes(1, Player.play_hopelessly),
            lambda: player.play_holes(dice.choice([1, 8]) if player.round else 0),
            lambda: player.do(*[Do.UNDO] * dice.randint(1, 3)),
            lambda: player.do(dice.choice([Do.NEW, Do.RESET])),
            lambda: player.do(dice.choice([Do.CHECK, Do.TODAY])),
            lambda: player.deal(dice.choice([2, 3])),
            lambda: player.course(1),
            lambda: player.open(f"tour={dice.randint(1, 2)}"),
            lambda: player.do(Do.NEXT_PUZZLE(EASY), Do.DRAW, Do.DONE),
            lambda: player.open(f"deal={dice.randint(3, 6)}&moves=d&step=1").do(Do.DONE),
            lambda: player.open(f"deal=2&against={dice.choice([WIN, LOSS])}"),
            lambda: player.open(
                player.another_device("deal=3", dice.random()).play_well().shared_text()
            ),
            lambda: player.do(Open.SHARE).do(*player.sees.sending(Do.COPY_LINK), Do.CLOSE),
            lambda: player.clock.wait(hours=dice.randint(-30, 30)),
        ]
    )()


def twin(player, seed=1):
    return Player(storage=Memory(player.storage.items), clock=Clock(player.clock.time), seed=seed)
