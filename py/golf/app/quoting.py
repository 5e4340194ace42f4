"""Someone's own text, inside one of our sentences."""

from golf.app import phrases as say
from golf.engine import errors


def quoted(text: str, limit: int = 24) -> str:
    """Short and printable as the engine makes it, between this language's quotation marks."""
    return say.QUOTED.format(text=errors.quoted(text, limit)[1:-1])
