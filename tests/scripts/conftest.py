"""The scripts' rules run under Node, with no browser."""

import json
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from golf.engine.rules import EASY
from tests.stand_ins import stand_ins  # noqa: F401  # a fixture
from tools.given import given


@pytest.fixture(scope="session")
def script():
    """Calls a function by its name."""
    command = ["node", Path(__file__).with_name("bridge.js")]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:
        print(json.dumps(given(EASY)), file=node.stdin)

        def call(name, *values):
            print(json.dumps({"name": name, "values": values}), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call
