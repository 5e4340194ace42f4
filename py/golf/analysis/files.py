"""The data that lies beside this package's code."""

from pkgutil import get_data


def read_file(name: str) -> bytes:
    return get_data("golf.analysis", name) or b""
