"""Imports from the archives that tools/pack.py writes. In the page, this is `sitecustomize`.

Python's own zip importer reads and unmarshals every module twice.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

# Nothing can be imported yet but what is built in.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
else:
    ModuleType = type(sys)


class Archive:
    """A marshalled dict from path to content. A `.py` path holds marshalled code."""

    def __init__(self, content: bytes) -> None:
        self._files: dict[str, bytes] = marshal.loads(content)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if path in self._files:
                return ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = ModuleType(spec.name)
        module.__file__ = spec.origin
        return module

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.get_data(str(module.__file__))), vars(module))

    def get_data(self, path: str) -> bytes:
        return self._files[path]


def install(library: Archive, game: Archive) -> None:
    # Nearly all that the start makes is there to stay. js/start.js turns this on again.
    gc.disable()
    sys.meta_path[:0] = [game, library]


if __name__ == "sitecustomize":
    # The library is packed beside this module, and js/loading/interpreter.js writes the game.
    with open("/lib/game", "rb") as file:  # noqa: PTH123
        install(Archive(__loader__.get_data("library")), Archive(file.read()))  # type: ignore[name-defined]
