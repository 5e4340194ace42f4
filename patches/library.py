"""What tools/pack.py changes in Python's library and in bytecode. It runs in Pyodide.

`make bench ARGS=patches` measures what each change saves.
"""

import ast
import dis
from pathlib import Path

# The library imports these for packages, sockets, processes, threads, logs and debugging.
# The game has none of those, so each becomes a hollow module: see left_out.py.
HOLLOW = (
    *("_colorize", "codeop", "concurrent.futures", "dis", "html.entities", "ipaddress", "logging"),
    *("selectors", "shutil", "signal", "socket", "subprocess", "tempfile", "threading", "zipfile"),
    *("asyncio.base_events", "asyncio.graph", "asyncio.locks", "asyncio.protocols"),
    *("asyncio.queues", "asyncio.runners", "asyncio.streams", "asyncio.subprocess"),
    *("asyncio.taskgroups", "asyncio.threads", "asyncio.timeouts", "asyncio.transports"),
    *("asyncio.unix_events", "pyodide._package_loader"),
)
# The little of them that the start, or a traceback, does use.
KEPT = {
    "_colorize": (
        "class Plain(str): __getattr__ = lambda self, name: self\n"
        "can_colorize = get_theme = lambda **options: Plain()"
    ),
    "asyncio.runners": "__all__ = ('run',)",
    "asyncio.unix_events": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    "concurrent.futures": (
        "FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = "
        "'FIRST_COMPLETED', 'FIRST_EXCEPTION', 'ALL_COMPLETED'"
    ),
    "dis": f"COMPILER_FLAG_NAMES = {dis.COMPILER_FLAG_NAMES}",
    "logging": "DEBUG = 10",
    "pyodide._package_loader": (
        "from collections import UserString\n"
        "SITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
        "init_loaded_packages = lambda: None"
    ),
    "threading": "from _thread import _local as local, allocate_lock as Lock",
}


def with_hollow_modules(files: dict[str, bytes]) -> dict[str, bytes]:
    files = files | {"_hollow.py": Path(__file__).with_name("left_out.py").read_bytes()}
    for name in HOLLOW:
        stem = name.replace(".", "/")
        if not {f"{stem}.py", f"{stem}/__init__.py"} & files.keys():
            raise ImportError(f"patches/library.py hollows out {name}, which is gone")
        files = {path: files[path] for path in files if not path.startswith(f"{stem}/")}
        source = f"from _hollow import __all__, __getattr__\n{KEPT.get(name, '')}"
        files[f"{stem}.py"] = source.encode()
    return files


def lighten(node: ast.AST) -> None:
    """Drops work that only a reader of the source would gain from."""
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return
    decorators = " ".join(map(ast.unparse, node.decorator_list))
    if isinstance(node, ast.ClassDef):
        # With no docstring, `dataclass` spends a long time making one up.
        if "dataclass" in decorators:
            node.body += ast.parse("__doc__ = ' '").body
    # A function's annotations are a second function. Only `singledispatch` reads them.
    elif "register" not in decorators:
        node.returns = None
        for argument in ast.walk(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None


def unnumber(tree: ast.Module) -> None:
    """Puts all the code on line 1. A traceback still names each of its files and functions."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
