"""Whatever is said for one play over another is true of the table, and marks its cards."""

from itertools import permutations
from random import Random

from golf.analysis.plays import chains
from golf.app import phrases as say
from golf.app.coach.reasons import reason
from golf.app.kernel import wording
from golf.engine.cards import ACE, KING
from golf.engine.game import Game
from golf.engine.rules import RULES
from tests.actions import Do
from tests.support import Player, found

HABIT_OF = {
    "chain": (say.WHY_TAKES_MORE, say.WHY_TAKES_ANY),
    "tall": (say.WHY_DIGS, say.WHY_SPARES_SHORT),
    "ends": (say.WHY_SHEDS,),
    "run": (say.WHY_READIES,),
    "answer": (say.WHY_COVERS,),
    "crowd": (say.WHY_THINS, say.WHY_SPARES_HOST),
}


def pairs_of_plays():
    """From games that are played by chance, in every rule set. Either play may be the better."""
    dice = Random(5)
    for number in range(1, 46):
        game = Game(number, [*RULES.values()][number % 3])
        while legal := (position := game.position).legal_moves:
            plays = {position.after(picks).columns: picks for picks, _ in chains(position)}
            pairs = list(permutations(plays.values(), 2))
            for pair in dice.sample(pairs, min(len(pairs), 4)):
                yield position, *pair
            game = game.play(dice.choice(legal[:-1] or legal))


def table(position):
    return [card for cards in position.columns for card in cards]


def free(position):
    return [cards[-1] for cards in position.columns if cards]


class Comparison:
    """The facts of the two tables, worked out from the cards alone."""

    def __init__(self, position, better, other):
        self.start, self.good, self.poor = position, position.after(better), position.after(other)
        self.taken = set(table(self.poor)) - set(table(self.good))
        self.kept = set(table(self.good)) - set(table(self.poor))
        self.more = len(better) - len(other)
        self.other = other

    def fits(self, card, host):
        return card.rank in self.start.rules.ranks_on(host.rank)

    def draws_for(self, card):
        return [draw for draw in self.start.stock if self.fits(card, draw)]

    def wasted(self, card):
        """The draws that the card fits, and nothing does after the other play."""
        others = free(self.poor)
        return [d for d in self.draws_for(card) if not any(self.fits(each, d) for each in others)]

    def above_mean(self, card):
        """How far its column is above the mean, after the other play."""
        column = next(at for at, cards in enumerate(self.start.columns) if card in cards)
        return len(self.poor.columns[column]) - self.poor.cards_left / 7

    def can_play(self, run, draws):
        """Whether the cards go, in this order, on one of the draws."""
        columns, hosts = [list(cards) for cards in self.good.columns], draws
        for card in run:
            column = next((cards for cards in columns if cards[-1:] == [card]), None)
            if not (column and any(self.fits(card, host) for host in hosts)):
                return False
            hosts = [column.pop()]
        return True

    def claims(self, cards, number, blanks):
        """What each phrase claims of the marked cards, and of its number."""
        card, rest = cards[0], cards[1:]
        twins = [each for each in table(self.start) if each.rank == card.rank]
        column = next((column for column in self.good.columns if card in column), (card,))
        over = column[column.index(card) :]
        needy = [each for each in table(self.good) if self.fits(each, card) and each not in over]
        named = [
            draw for draw in self.start.stock if say.A_RANK[draw.rank - ACE] == blanks.get("draw")
        ]
        draws = len(self.draws_for(card))
        return {
            say.WHY_TAKES_MORE: number == self.more and set(cards) == self.taken,
            say.WHY_TAKES_ANY: number == self.more == len(cards) and not self.other,
            say.WHY_DIGS: card in self.taken and self.above_mean(card) > 0,
            say.WHY_SPARES_SHORT: card in self.kept and self.above_mean(card) < 0,
            say.WHY_SHEDS: card in self.taken and card.rank in (ACE, KING),
            say.WHY_READIES: rest and self.can_play(cards, self.start.stock),
            say.WHY_COVERS: card in free(self.good) and number == len(self.wasted(card)),
            say.WHY_THINS: card in self.taken and number == len(twins) and {*cards} == {*twins},
            say.WHY_SPARES_HOST: card in self.kept and number == len(needy) and [*rest] == needy,
            say.KEY_UNCOVERS: card in {*free(self.good)} - {*free(self.poor)} and number == draws,
            say.KEY_KEEPS: card in self.kept and rest and rest[0] in needy,
            say.KEY_TAKES: card in self.taken and number == draws,
            say.KEY_LAST: card in self.taken and not draws,
            say.KEY_DRAW: self.can_play(cards, named),
            say.KEY_OPENS: card in {*free(self.good)} - {*free(self.poor)},
            say.KEY_GONE: card in self.taken,
            say.KEY_LEFT: card in self.kept,
        }


def test_every_reason_is_true_of_the_table_and_marks_the_cards_that_it_names():
    heard = set()
    for position, better, other in pairs_of_plays():
        (text, cards), facts = reason(position, better, other), Comparison(position, better, other)
        phrases = facts.claims(cards, 0, {})
        [(phrase, match)] = [(each, match) for each in phrases if (match := found(each, text))]
        blanks = match.groupdict()
        assert facts.claims(cards, int(blanks.get("n", 1)), blanks)[phrase], text
        names = {
            "card": f"the {cards[0].name}",
            "needy": f"the {cards[-1].name}",
            "chain": wording.run_name(cards),
        }
        assert all(blanks.get(blank, name).rstrip(".") == name for blank, name in names.items())
        for habit, own in HABIT_OF.items():
            assert text.startswith(say.HABITS[habit].name) == (phrase in own)
        heard.add(phrase)
    assert heard == phrases.keys()


def test_no_card_is_saved_for_one_that_is_buried_out_of_reach():
    player = Player("deal=8&rules=hard").play("dd4ddd5445d4dd2571525dd6362726174ddd")
    assert "4 of clubs" not in player.do(Do.HINT).said
