"""The licence texts that a copy of the site must carry."""

import json
import re
from pathlib import Path

from tools import PROJECT

_ALWAYS = ("pyodide", "cpython", "emscripten", "musl", "fonts", "unicode")
_LIBRARIES = {
    "_blake2": "hacl",
    "_bz2": "bzip2",
    "_ctypes": "libffi",
    "_decimal": "libmpdec",
    "_hashlib": "openssl",
    "_ssl": "openssl",
    "_zstd": "zstd",
    "pyexpat": "expat",
    "zlib": "zlib",
}
"""By the module of CPython's that brings each in. Those of xz and SQLite ask for no notice."""


def due(modules: Path) -> list[str]:
    """Whose notices are due, found from what is shipped."""
    wasm = (modules / "pyodide/pyodide.asm.wasm").read_bytes()
    compiled_in = {name.decode() for name in re.findall(rb"PyInit_(\w+)", wasm)}
    libraries = {library for module, library in _LIBRARIES.items() if module in compiled_in}
    bundle = next((modules / "@pyscript/core/dist").glob("core-*.js.map"))
    paths = [
        each.partition("node_modules/")[2] for each in json.loads(bundle.read_bytes())["sources"]
    ]
    packages = {"/".join(path.split("/")[: 1 + path.startswith("@")]) for path in paths if path}
    return [*_ALWAYS, *sorted(libraries), *sorted({"@pyscript/core", "morphdom", *packages})]


def notices(modules: Path, kept: Path = PROJECT / "licences") -> bytes:
    """A text comes from its package, or else from those that are kept here."""
    texts = [(PROJECT / name).read_bytes() for name in ("LICENSE", "NOTICES.md")]
    for name in due(modules):
        found = [*(modules / name).glob("LICENSE*"), *kept.glob(f"{name}.txt")]
        if not found:
            raise FileNotFoundError(f"{name} is shipped with no licence text: add it to licences/.")
        texts.append(f"---- {name} ----\n\n".encode() + found[0].read_bytes())
    return b"\n\n".join(texts)
