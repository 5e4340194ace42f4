"""Every command leads somewhere, and comes back from markup as it went in."""

from inspect import signature

import pytest

from golf.app.kernel.commands import DECLARED, imported
from golf.app.kernel.sheet import Sheet
from golf.app.kernel.study import Study
from golf.app.kernel.way import Way
from golf.app.ways import WAYS


def descendants(kind):
    for each in kind.__subclasses__():
        yield each
        yield from descendants(each)


def targets(command):
    """Each function that it may call, without a `self`."""
    for each in DECLARED.values():
        if "." in each.target:
            imported(each.target)
    if holder := {"study": Study, "sheet": Sheet}.get(command.target.partition(":")[0]):
        kinds = (kind for kind in descendants(holder) if hasattr(kind, command.name))
        return [getattr(kind, command.name).__get__(object()) for kind in kinds]
    return [imported(command.target)]


@pytest.mark.parametrize("name", DECLARED)
def test_a_command_has_a_target_that_takes_its_arguments(name):
    command = DECLARED[name]
    assert targets(command)
    for target in targets(command):
        session = [] if isinstance(target, type) else [None]
        signature(target).bind(*session, *command.readers)


@pytest.mark.parametrize("registered", WAYS, ids=lambda each: each.target)
def test_a_way_that_has_a_link_can_follow_it(registered):
    assert issubclass(registered.way, Way)
    assert registered.link is None or "follow" in vars(registered.way)
