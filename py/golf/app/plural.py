"""A sentence that depends on a number."""

from typing import NamedTuple


class Plural(NamedTuple):
    one: str
    many: str

    def __call__(self, n: int, **blanks: object) -> str:
        return (self.one if n == 1 else self.many).format(n=f"{n:,}".replace("-", "−"), **blanks)
