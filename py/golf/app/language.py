"""Putting another language's words in place of the English.

It can be done at any time, since no module reads a phrase as it is imported.
"""

from typing import Any

from golf.analysis.advice import Maxim
from golf.app import conventions, phrases
from golf.app.plural import Plural

Words = dict[str, Any]
"""By the names in phrases.py and conventions.py. Each is JSON, with a list for a sequence."""


def use_words(words: Words) -> None:
    for name, given in words.items():
        names = vars(conventions if name in vars(conventions) else phrases)
        names[name] = _shaped_like(names[name], given)


def _shaped_like(english: object, given: Any) -> object:
    match english:
        case Plural():
            return Plural(*given)
        case Maxim():
            return Maxim(*given)
        case tuple():
            return tuple(map(_shaped_like, english, given))
        case dict():
            return {key: _shaped_like(each, given[str(key)]) for key, each in english.items()}
    return given
