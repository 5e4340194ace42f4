"""An import stands inside a function only to spare the start."""

import ast
import json
import os
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "py"
START = """
import json, sys
from unittest.mock import MagicMock

sys.modules |= dict.fromkeys(("pyscript", "pyodide", "pyodide.ffi"), MagicMock())
import golf.web.controller, golf.web.input

print(json.dumps(list(sys.modules)))
"""


def late_imports():
    """The module that each loads."""
    for path in sorted([*SOURCE.glob("golf/app/**/*.py"), *SOURCE.glob("golf/web/*.py")]):
        text = path.read_text(encoding="utf-8")
        functions = (
            node
            for node in ast.walk(ast.parse(text))
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        )
        for node in (node for function in functions for node in ast.walk(function)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield module_of(node)


def module_of(node):
    name = ".".join(filter(None, (getattr(node, "module", None), node.names[0].name)))
    is_module = (SOURCE / f"{name.replace('.', '/')}.py").exists()
    return name if is_module else getattr(node, "module", name)


def test_the_start_loads_none_of_them_anyway():
    environment = os.environ | {"PYTHONPATH": str(SOURCE)}
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", START], env=environment))
    assert "golf.app.table.play" in loaded
    ours = {module for module in late_imports() if module.startswith("golf.")}
    assert ours
    assert ours.intersection(loaded) == set()
