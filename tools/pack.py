"""Packs the game, and as much of the standard library as it needs, as bytecode. Runs in Pyodide.

As shipped, Pyodide compiles its library from source at every start, and that is most of the wait.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from pkgutil import resolve_name

from patches.library import lighten, unnumber, with_hollow_modules

PROJECT, GAME, OUT = Path("/project"), Path("/game"), Path("/out")
PYSCRIPT = PROJECT / "node_modules/@pyscript/core/src/stdlib"
# What no page imports.
NOT_SENT = (
    *("golf/api/", "golf/cli/", "golf/py.typed", "golf/site/", "golf/engine/notation.py"),
    *("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py"),
)
# Python imports these before patches/importer.py can run, so they are in a zip, where it looks.
FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")

Files = dict[str, bytes]


def whole_library() -> bytes:
    """All of the library's source, with the hollow modules in place, for tools/survey.py."""
    return _zip(_library())


def wanted() -> list[str]:
    """The dotted names that the game takes from the standard library, late imports included."""
    names = set[str]()
    for path, source in _game().items():
        if path.endswith(".py"):
            names.update(_names(ast.parse(source, path)))
    return sorted(filter(_is_standard, names))


def pack(modules: list[str]) -> None:
    library = {path: source for path, source in _library().items() if _module(path) in modules}
    first = {path: library.pop(path) for path in FIRST}
    first["sitecustomize.py"] = (PROJECT / "patches/importer.py").read_bytes()
    unchecked = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    start = {f"{path}c": unchecked + _bytecode(path, source) for path, source in first.items()}
    (OUT / "library").write_bytes(_zip(start | {"library": _archive(library)}))
    (OUT / "game").write_bytes(_archive(_game()))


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
    return with_hollow_modules(files)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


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
    """As patches/importer.py reads it."""
    return marshal.dumps(
        {
            path: _bytecode(path, content) if path.endswith(".py") else content
            for path, content in sorted(files.items())
        }
    )


def _bytecode(path: str, source: bytes) -> bytes:
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        lighten(node)
    if not path.startswith("golf/"):
        unnumber(tree)
    code = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(code)
