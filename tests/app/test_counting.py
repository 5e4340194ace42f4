"""The statistics beside a plain count, kept by a player with a notebook."""

import json
from random import Random

import pytest

from golf.app import phrases as say
from golf.app.model.hand import GoodNews
from golf.app.storage.store import PAGE
from golf.engine.rules import EASY, HARD
from tests.actions import Do, Open
from tests.support import DATA, LOSS, WIN, Memory, Player


class Notebook:
    """Plays at random, and writes down what it did. It reads nothing that the app has counted."""

    def __init__(self, seed):
        self.dice, self.player = Random(seed), Player().choose("deals", "any")
        self.fresh, self.played_out = list(range(1, 30)), []
        self.now, self.waiting, self.lines = None, [], []

    def begin(self):
        again = self.played_out and self.dice.random() < 0.3
        deal = self.played_out.pop() if again else self.fresh.pop(0)
        rules = EASY if self.dice.random() < 0.8 else HARD
        self.player.deal(deal, rules).play("d")
        self.now = {"deal": deal, "rules": rules, "helped": bool(again)}

    def go_back(self):
        self.now = self.waiting.pop(self.dice.randrange(len(self.waiting)))
        self.player.do(Do.RESUME(self.now["path"]))

    def play_a_game(self):
        self.go_back() if self.waiting and self.dice.random() < 0.4 else self.begin()
        if self.dice.random() < 0.15:
            self.player.do(Do.UNDO, Do.REDO)
            self.now["helped"] = True
        self.dice.choice([self.leave, self.give_up, self.lose, *[self.try_to_win] * 4])()
        self.player.clock.wait(days=self.dice.choice([0, 0, 1, -1, 400, -400, -25_000]))
        if self.dice.random() < 0.2:
            self.player.open()

    def leave(self):
        self.waiting.append(self.now | {"path": self.player.hand.key})

    def give_up(self):
        self.leave()
        self.player.do(Do.NEW)
        if earlier := self.line_given_up():
            self.lines.remove(earlier)
        self.lines.append(self.now | {"strokes": None})

    def lose(self):
        self.write_ending(self.player.play_hopelessly())

    def try_to_win(self):
        self.write_ending(self.player.play_well())

    def write_ending(self, player):
        if earlier := self.line_given_up():
            self.lines.remove(earlier)
        picks = len(player.game.moves.replace("d", ""))
        self.lines.append(self.now | {"strokes": 35 - picks})
        self.played_out.append(self.now["deal"])

    def line_given_up(self):
        mine = (line for line in self.lines if line["deal"] == self.now["deal"])
        return next((line for line in mine if line["strokes"] is None), None)


@pytest.mark.parametrize("seed", range(12))
def test_the_statistics_agree_with_a_plain_count_whatever_the_clock_does(seed):
    notebook = Notebook(seed)
    for _ in range(25):
        notebook.play_a_game()
    for rules in ("all", "easy", "hard"):
        tally = notebook.player.statistics(rules)
        lines = [line for line in notebook.lines if rules in ("all", line["rules"].name)]
        scores = [line["strokes"] for line in lines]
        assert (tally.games, tally.wins) == (len(scores), scores.count(0))
        assert tally.given_up == scores.count(None)
        assert tally.unaided_wins == sum(n["strokes"] == 0 and not n["helped"] for n in lines)
        runs = "".join("w" if score == 0 else " " for score in scores).split(" ")
        assert (tally.streak, tally.best_streak) == (len(runs[-1]), max(map(len, runs)))


def test_an_unaided_win_stands_though_a_copy_of_it_was_won_first_with_help(player):
    other = player.another_device().take_in(player.play(WIN[:5]).export())
    other.play(WIN[5]).do(Do.UNDO).play(WIN[5:])
    figures = player.play(WIN[5:]).take_in(other.export()).statistics()
    assert (figures.unaided_wins, figures.games, figures.streak) == (1, 1, 1)


def test_an_old_copy_of_a_game_that_has_ended_never_takes_the_table(player):
    elsewhere = player.another_device().take_in(player.play("ddd").export())
    copy = elsewhere.choose("timer").export()
    game = player.do(*[Do.UNDO] * 3).play(WIN).do(Do.NEW).game
    assert player.take_in(copy).game == game


def test_a_copy_that_adds_only_a_watched_deal_is_taken_in(player):
    other = player.another_device().take_in(player.play("d").export())
    player.open("deal=7&moves=ddd&step=2").do(Do.DONE)
    assert other.take_in(player.export()).records.watched == (7,)


def test_a_mixed_line_of_format_2_is_mended_on_the_device_that_wrote_it(player):
    copy = (DATA / "export-v2-mixed.json").read_text(encoding="utf-8")
    page = "\n".join(json.loads(copy)["log"])
    writer = Player(storage=Memory({f"{PAGE}0": page}))
    assert writer.log == player.take_in(copy).log


def test_a_game_that_has_ended_is_never_said_to_be_given_up(player):
    player.play(LOSS).do(Do.UNDO, Do.RESET)
    assert player.said == say.GAME_KEPT.format(game=say.DEAL_NUMBER.format(deal=2))
    assert say.GIVEN_UP not in player.do(Open.UNFINISHED).sees.text


def test_an_import_counts_games_as_the_statistics_do(player):
    player.play(LOSS).do(*[Do.UNDO] * len(LOSS)).play(WIN).deal(3).play_carelessly()
    assert say.WILL_ADD_RESULTS(2) in player.another_device().offer(player.export()).sees.text


@pytest.mark.parametrize("seed", range(12))
def test_the_ending_the_statistics_and_the_history_agree_with_a_plain_recount(seed):
    """Games are lost, taken back, left, and lost again or won later."""
    dice, player, fresh = Random(seed), Player(), [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    taken_back, scores = {}, {}
    while fresh:
        if taken_back and dice.random() < 0.5:
            deal = dice.choice(sorted(taken_back))
            player.do(Do.RESUME(taken_back.pop(deal)))
        else:
            player.deal(deal := fresh.pop())
        dice.choice([Player.play_hopelessly, Player.play_well, Player.play_well])(player)
        score = player.strokes - player.game.position.spare
        is_its_best = score < scores.get(deal, 99)
        if is_its_best:
            # A game stands where its best ending does.
            scores = {each: best for each, best in scores.items() if each != deal} | {deal: score}
        run = len("".join("w" if best <= 0 else " " for best in scores.values()).split(" ")[-1])

        feat, number = player.hand.notes.news
        if feat is GoodNews.STREAK or (feat is GoodNews.NOTHING and is_its_best and run > 1):
            assert number == run
        counted = player.statistics()
        assert (counted.games, counted.streak) == (len(scores), run)
        listed = player.do(Open.HISTORY).sees.sending(Do.REVIEW)
        assert [each.arguments[0].deal for each in reversed(listed)] == list(scores)
        if dice.random() < 0.6:
            taken_back[deal] = player.do(*[Do.UNDO] * len(player.game.moves)).hand.key
