"""The player's leak, as it stands beside the handicap."""

from golf.analysis.leaks import GAMES_NEEDED
from golf.app import phrases as say
from golf.app.coach.leak import Diagnosis
from golf.app.kernel import wording
from golf.app.kernel.commands import Do
from golf.app.kernel.markup import Child, Markup, button, tag, tip
from golf.app.model.statistics import Statistics


def leak_box(found: Statistics, leak: Diagnosis | None, *, looking: bool) -> Markup:
    games = len(found.recent)
    told: Child
    practise = button("button.primary", say.PRACTICE, Do.PRACTISE, id="practise")
    if games < GAMES_NEEDED:
        told = tag("p.note", say.LEAK_NEEDS(GAMES_NEEDED - games))
    elif looking:
        told = tag("p.note.looking", say.LEAK_LOOKING)
    elif leak is None:
        told = tag("p.note", say.NO_LEAK)
    else:
        cost = say.LEAK_COSTS.format(cost=wording.about_strokes(leak.cost))
        trends = {True: say.LEAK_MENDING, False: say.LEAK_STEADY, None: say.LEAK_TOO_SOON}
        told = tip(leak.habit), tag("p.note", f"{cost} {trends[leak.mending]}")
        practise = button(
            "button.primary", say.PRACTISE_IT, Do.PRACTISE_LEAK(found.rules), id="practise-leak"
        )
    return tag("div.leak", tag("h3", say.YOUR_LEAK), told, practise)
