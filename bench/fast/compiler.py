"""Builds the benchmarks' C. It needs a C compiler, as `cc`."""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

# A fused multiplication and addition would round otherwise than Python does.
_FLAGS = "-O3", "-march=native", "-ffp-contract=off", "-Wall", "-Werror", "-shared", "-fPIC"


@cache
def compiled(name: str) -> ctypes.CDLL:
    """The library made from a file beside this one."""
    source = Path(__file__).with_name(name)
    with TemporaryDirectory() as folder:
        built = Path(folder, f"{source.stem}.so")
        subprocess.run(["cc", *_FLAGS, str(source), "-o", str(built), "-lm"], check=True)
        return ctypes.CDLL(str(built))
