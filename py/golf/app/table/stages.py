"""What the table says during a match of the Tour, and where that match leads."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Command, Open, PlayStage, Topic
from golf.app.kernel.markup import Markup, joined, tag, tip
from golf.app.model.round import Round
from golf.app.model.tour import STAGES
from golf.app.table.match import standing
from golf.engine.rules import EASY, Rules


def on_the_tee(played: Round) -> str:
    """Before a hole's first move: the goal, or rules that may be new, or else the habit."""
    habit, rules = STAGES[played.stage].habit, played.rules
    if played.scores:
        return say.HABITS[habit].sentence if habit else ""
    goal = say.FIRST_TEE.format(name=wording.character(played.opponent).within)
    return f"{goal} {other_rules(rules)}".strip()


def other_rules(rules: Rules) -> str:
    """A word on any but the rules that the Tour begins in."""
    name, summary = wording.rules_name(rules), say.RULE_SUMMARIES[rules.name]
    return "" if rules is EASY else say.IN_OTHER_RULES.format(rules=name, summary=summary)


def is_decided(played: Round) -> bool:
    """Whether this is a match of the Tour whose last hole both sides have played."""
    return bool(played.stage) and played.complete and played.lead is not None


def outcome(played: Round) -> str:
    name, lead = wording.character(played.opponent).within, played.lead or 0
    if played.won:
        return say.STAGE_BEATEN.format(name=name, n=lead)
    return standing(lead, name, final=True).removesuffix(say.FULL_STOP)


def totals(played: Round) -> str:
    name = wording.character(played.opponent).within
    return say.MATCH_TOTALS.format(ours=played.strokes, name=name, theirs=played.theirs)


def is_lost(played: Round) -> bool:
    """A tie doesn't win a stage."""
    return is_decided(played) and not played.won


def what_to_try(played: Round, lesson: str | None = None) -> Markup:
    """After a loss. In a final, `lesson` is the habit that the last hole missed, if any."""
    habit = STAGES[played.stage].habit or lesson
    return joined(tag("p", say.TRY_THIS), tip(habit)) if habit else tag("p", say.TRY_REVIEWING)


def way_on(played: Round) -> tuple[str, Command]:
    """From a complete match."""
    if is_lost(played):
        return say.FRESH_HOLES, PlayStage(played.stage)
    return say.ON_WITH_TOUR, Open(Topic.TOUR)
