"""A short name for some texts, which is the same on every device."""

from collections.abc import Iterable
from zlib import crc32


def fingerprint(texts: Iterable[str]) -> str:
    return f"{crc32('-'.join(texts).encode()):08x}"
