"""Precompiles the game, and as much of the standard library as it needs. Runs in Pyodide.

As shipped, Pyodide compiles its library from source at every start, and that is most of the wait.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PROJECT, OUT = Path("/project"), Path("/out")
PYSCRIPT = PROJECT / "node_modules/@pyscript/core/src/stdlib"
# What no page imports.
NOT_SENT = (
    *("golf/api/", "golf/cli/", "golf/py.typed", "golf/site/", "golf/engine/notation.py"),
    *("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py"),
)
# Loaded by name, where no import statement shows them: an import file's possible encodings.
CODECS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")

# Pyodide imports these as it starts, to install packages and to open sockets and processes. The
# game does none of that, so each becomes a hollow module: see tools/hollow.py.
HOLLOW = (
    *("html.entities", "selectors", "shutil", "signal", "socket", "subprocess", "tempfile"),
    *("zipfile", "asyncio.base_events", "asyncio.graph", "asyncio.protocols", "asyncio.queues"),
    *("asyncio.runners", "asyncio.streams", "asyncio.subprocess", "asyncio.taskgroups"),
    *("asyncio.threads", "asyncio.transports", "asyncio.unix_events"),
)
# The little of them that the start does use.
KEPT = {
    "asyncio.runners": "__all__ = ('run',)",
    "asyncio.unix_events": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    "shutil": "register_archive_format = register_unpack_format = lambda *args, **kwargs: None",
}
# And only the hollow modules imported these.
DROPPED = (
    *("_ssl", "bz2", "compression", "locale", "lzma", "random", "ssl", "zipfile"),
    *("asyncio.base_subprocess", "asyncio.selector_events", "asyncio.sslproto"),
    *("asyncio.staggered", "asyncio.trsock"),
)


def pack(at_start: set[str]) -> None:
    game = dict(_game_files())
    imported = {*_imports(game), *(f"encodings.utf_{form}" for form in CODECS)}
    if clash := sorted(name for name in imported if _within(name, HOLLOW + DROPPED)):
        raise ImportError(f"the game imports {clash[0]}, which tools/pack.py leaves out")
    before = set(sys.modules)
    for name in sorted(imported):
        import_module(name)
    needed = at_start | imported | (set(sys.modules) - before)
    library = dict(_library_files({name for name in needed if not _within(name, DROPPED)}))
    library["_hollow.py"] = (PROJECT / "tools/hollow.py").read_bytes()
    for name in HOLLOW:
        source = f"from _hollow import __all__, __getattr__\n{KEPT.get(name, '')}"
        library[name.replace(".", "/") + ".py"] = source.encode()
    _write("library.zip", library)
    _write("game.zip", game)


def _within(module: str, packages: tuple[str, ...]) -> bool:
    return f"{module}.".startswith(tuple(f"{package}." for package in packages))


def _game_files() -> Iterator[tuple[str, bytes]]:
    for root, package in ((PROJECT / "py", "golf"), (PYSCRIPT, "pyscript")):
        for path in (root / package).rglob("*"):
            name = path.relative_to(root).as_posix()
            if path.is_file() and not name.startswith(NOT_SENT) and "__pycache__" not in name:
                yield name, path.read_bytes()


def _imports(files: dict[str, bytes]) -> Iterator[str]:
    """The standard modules that these files import, late imports included."""
    for name, source in files.items():
        for node in ast.walk(ast.parse(source)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            else:
                modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            yield from (m for m in modules if m.partition(".")[0] in sys.stdlib_module_names)


def _library_files(modules: set[str]) -> Iterator[tuple[str, bytes]]:
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(archive) as library:
        for name in library.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if module in modules:
                # A frozen module is built into the interpreter, and its file is never read.
                spec = sys.modules[module].__spec__
                if not (spec and spec.origin == "frozen"):
                    yield name, library.read(name)


def _write(archive: str, files: dict[str, bytes]) -> None:
    """Stored, not deflated: the whole archive is compressed afterwards, which does better."""
    with zipfile.ZipFile(OUT / archive, "w") as out:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                out.writestr(zipfile.ZipInfo(name + "c"), _bytecode(name, content))
            else:
                out.writestr(zipfile.ZipInfo(name), content)


def _bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)
