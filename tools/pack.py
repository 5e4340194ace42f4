"""Packs the game, and as much of the standard library as it needs, as bytecode. Runs in Pyodide.

As shipped, Pyodide compiles its library from source at every start, and that is most of the wait.
"""

import ast
import dataclasses
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from pkgutil import resolve_name

PROJECT, GAME, OUT = Path("/project"), Path("/game"), Path("/out")
PYSCRIPT = PROJECT / "node_modules/@pyscript/core/src/stdlib"
# What no page imports.
NOT_SENT = (
    *("golf/api/", "golf/cli/", "golf/py.typed", "golf/site/", "golf/engine/notation.py"),
    *("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py"),
)
# Loaded by name, where no import statement shows them: an import file's possible encodings.
CODECS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
# Python imports these before tools/importer.py can run, so they are in a zip, where it looks.
FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

# Pyodide imports these as it starts, for packages, sockets, processes, threads, logs and colours.
# The game has none of those, so each becomes a hollow module: see tools/hollow.py.
HOLLOW = (
    *("_colorize", "concurrent.futures", "html.entities", "logging", "selectors", "shutil"),
    *("signal", "socket", "subprocess", "tempfile", "threading", "zipfile"),
    *("asyncio.base_events", "asyncio.graph", "asyncio.locks", "asyncio.protocols"),
    *("asyncio.queues", "asyncio.runners", "asyncio.streams", "asyncio.subprocess"),
    *("asyncio.taskgroups", "asyncio.threads", "asyncio.transports", "asyncio.unix_events"),
    "pyodide._package_loader",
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
    "logging": "DEBUG = 10",
    "pyodide._package_loader": (
        "from collections import UserString\n"
        "SITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
        "init_loaded_packages = lambda: None"
    ),
    "threading": "from _thread import _local as local, allocate_lock as Lock",
}

Files = dict[str, bytes]


def whole_library() -> bytes:
    """All of the library's source, with the hollow modules in place, for tools/survey.py."""
    return _zip(_library())


def wanted() -> list[str]:
    """The dotted names that the game takes from the standard library, late imports included."""
    names = {f"encodings.utf_{form}" for form in CODECS}
    for path, source in _game().items():
        if path.endswith(".py"):
            names.update(_names(ast.parse(source, path)))
    return sorted(filter(_is_standard, names))


def pack(modules: list[str]) -> None:
    library = {path: source for path, source in _library().items() if _module(path) in modules}
    first = {path: library.pop(path) for path in FIRST}
    first["sitecustomize.py"] = (PROJECT / "tools/importer.py").read_bytes()
    unchecked = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    start = {f"{path}c": unchecked + _bytecode(path, source) for path, source in first.items()}
    (OUT / "library").write_bytes(_zip(start | {"library": _archive(library)}))
    (OUT / "game").write_bytes(_archive(_game() | {"dataclass methods": _dataclass_methods()}))


def _game() -> Files:
    return {
        name: path.read_bytes()
        for root, package in ((GAME, "golf"), (PYSCRIPT, "pyscript"))
        for path in (root / package).rglob("*")
        if not (name := path.relative_to(root).as_posix()).startswith(NOT_SENT)
        and path.is_file()
        and "__pycache__" not in name
    }


def _library() -> Files:
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as shipped:
        files = {name: shipped.read(name) for name in shipped.namelist() if name.endswith(".py")}
    files["_hollow.py"] = (PROJECT / "tools/hollow.py").read_bytes()
    for name in HOLLOW:
        stem = name.replace(".", "/")
        files = {path: files[path] for path in files if not path.startswith(f"{stem}/")}
        source = f"from _hollow import __all__, __getattr__\n{KEPT.get(name, '')}"
        files[f"{stem}.py"] = source.encode()
    return files


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _dataclass_methods() -> bytes:
    """The code that `dataclass` writes for the game's classes, compiled, by its source."""
    compiled = {}

    def record(source: str, *scopes: dict[str, object]) -> None:
        compiled[source] = compile(source, "<string>", "exec", dont_inherit=True)
        exec(compiled[source], *scopes)

    vars(dataclasses)["exec"] = record
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(GAME))
    for path in sorted(_game()):
        # Those that need a browser are left to compile their own.
        with suppress(ImportError):
            if path.startswith("golf/") and path.endswith(".py"):
                import_module(_module(path))
    return marshal.dumps(compiled)


def _names(tree: ast.Module) -> Iterator[str]:
    """What `import a`, `from a import b` and `a.b` name."""
    modules: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (module := modules.get(ast.unparse(node.value))):
            yield f"{module}.{node.attr}"


def _is_standard(name: str) -> bool:
    if name.partition(".")[0] not in sys.stdlib_module_names:
        return False
    # A variable may share its name with a module.
    with suppress(AttributeError):
        resolve_name(name)
        return True
    return False


def _zip(files: Files) -> bytes:
    """Stored, not deflated: the whole is compressed afterwards, which does better."""
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as out:
        for name in sorted(files):
            out.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def _archive(files: Files) -> bytes:
    """As tools/importer.py reads it."""
    return marshal.dumps(
        {
            path: _bytecode(path, content) if path.endswith(".py") else content
            for path, content in sorted(files.items())
        }
    )


def _bytecode(path: str, source: bytes) -> bytes:
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        _lighten(node)
    code = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(code)


def _lighten(node: ast.AST) -> None:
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
