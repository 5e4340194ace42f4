"""Whole numbers, and the sentences that depend on one."""

from golf.app import conventions


def whole(n: int) -> str:
    return f"{n:,}".replace(",", conventions.THOUSANDS).replace("-", conventions.MINUS)


class Plural:
    def __init__(self, *forms: str) -> None:
        """English has two: for one, and for any other number."""
        self.forms = forms

    def __call__(self, n: int, **blanks: object) -> str:
        size = abs(n) if abs(n) < 100 else 100 + abs(n) % 100
        return self.forms[int(conventions.PLURAL_FORMS[size])].format(n=whole(n), **blanks)
