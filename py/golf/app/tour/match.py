"""A match of the Tour in words, and where it leads."""

from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.commands import Do, Open
from golf.app.kernel.way import Step
from golf.app.model.round import Round
from golf.app.model.tour import FINAL, STAGES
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


def is_lost(played: Round) -> bool:
    """A tie doesn't win a stage."""
    return is_decided(played) and not played.won


def wins_the_tour(played: Round) -> bool:
    return played.stage == FINAL and played.won


def way_on(played: Round) -> Step:
    """From a complete match."""
    if is_lost(played):
        return Step(say.FRESH_HOLES, Do.PLAY_STAGE(played.stage))
    if wins_the_tour(played):
        return Step(say.PLAY_THE_CADDIE, Do.ROUND_WITH_CADDIE)
    return Step(say.ON_WITH_TOUR, Open.TOUR)


def stage_name(stage: str) -> str:
    return say.FINAL_NAMES.get(stage) or wording.habit_name(stage)


def hole_name(played: Round, hole: int) -> str:
    return say.HOLE_OF_STAGE.format(hole=hole, stage=stage_name(played.stage))
