"""The save's schema as text, and a player who has something in every part of it.

After raising the save's version, `python -m tests.schema` writes that version's fixtures.
"""

import json
from dataclasses import is_dataclass
from enum import Enum
from typing import Annotated, get_args, get_origin, get_type_hints

from golf.app.kernel.device import Outcome
from golf.app.model.kinds import KIND_CODES
from golf.app.model.settings import Settings
from golf.app.modes import MODES
from golf.app.records.parts import VERSION, Parts
from golf.engine.rules import EASY, RULES, Rules
from tests.actions import Do, Open
from tests.support import DATA, LOSS, NEXT, WIN, Player


def schema():
    """Every type that a save can hold, with its fields or its values. Settings aren't listed."""
    lines = {
        "Rules": " ".join(f"{rules.name}={rules.code}" for rules in RULES.values()),
        "Kind in the log": " ".join(f"{kind}={code}" for kind, code in KIND_CODES.items()),
    }

    def named(kind):
        if get_origin(kind) is Annotated:
            kind, *values = get_args(kind)
            return "/".join(values) if isinstance(values[0], str) else named(kind)
        if parts := get_args(kind):
            return f"({', '.join(map(named, parts))})"
        if isinstance(kind, type) and issubclass(kind, Enum):
            lines[kind.__name__] = " ".join(str(member.value) for member in kind)
        elif (is_dataclass(kind) or hasattr(kind, "_fields")) and kind not in (Rules, Settings):
            for name, each in get_type_hints(kind, include_extras=True).items():
                lines[f"{kind.__name__}.{name}"] = named(each)
        return getattr(kind, "__name__", "...")

    named(Parts)
    lines |= {f"Mode {mode.saved_as}": named(mode.value_type) for mode in MODES}
    return "".join(f"{name}: {values}\n" for name, values in sorted(lines.items()))


def busy_player():
    player = (
        Player().play_well().do(NEXT, Do.NEW, Do.NEW_DEAL).play_carelessly().choose("theme", "wine")
    )
    player.do(Do.TODAY).play_carelessly().open(f"deal=2&against={LOSS}&by=Ann").play(WIN)
    player.open("deal=4&moves=dd&step=1").do(Do.DONE, Do.NEXT_PUZZLE(EASY), Do.DRAW, Do.DONE)
    player.open("puzzle=46&run=11").do(Do.DRAW, Do.DONE)
    friend = player.named("Zoë").another_device(player.do(Do.TODAY).shared_text()).named("Bob")
    player.open(friend.play_well().shared_text()).shared_text()
    player.open("course=1&holes=3").play_holes(3, Player.play_well).course(3).play_holes(1)
    player.deal(7).play("ddd").do(Do.UNDO).deal(8).play("d")
    player.do(Open.TRANSFER, Do.COPY_EXPORT, Do.REPORT(Outcome.COPIED), Do.CLOSE)
    return player


if __name__ == "__main__":
    player = busy_player()
    fixtures = {
        f"schema-v{VERSION}.txt": schema(),
        f"export-v{VERSION}.json": player.export(),
        f"save-v{VERSION}.json": json.dumps(player.storage.items, indent=1) + "\n",
    }
    for name, text in fixtures.items():
        # A version's fixtures never change.
        with (DATA / name).open("x", encoding="utf-8") as file:
            file.write(text)
