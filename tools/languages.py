"""Each language as the build needs it: its words from a catalogue, and its ways from the CLDR."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from babel import Locale, dates, numbers
from babel.core import get_global
from babel.messages import Catalog

from golf.app import conventions, phrases
from golf.app.language import Words, use_words
from golf.cli.site import PSEUDO
from tools.catalogues import GUIDE, Forms, Translate, forms, plural_table, read_all, translated
from tools.guide import guide

_TYPED = re.compile(r"\{(name|text|value|field|line|example|site)\}")
"""The blanks whose text may run in another direction than the sentence around them."""
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķļɱñóƥɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĻṀÑÓƤɊŔŠŢÚṼŴẊÝŽ",
)


class Language(NamedTuple):
    code: str
    name: str
    """Its own name for itself."""
    direction: str
    words: Words
    guide: str

    @contextmanager
    def spoken(self) -> Iterator[None]:
        with patch.dict(vars(phrases)), patch.dict(vars(conventions)):
            use_words(self.words)
            yield


def languages() -> list[Language]:
    english = Language("en", "English", "ltr", {}, guide(str))
    return [english, *(_language(code, each) for code, each in read_all().items()), pseudo()]


def _language(code: str, catalogue: Catalog) -> Language:
    locale = Locale.parse(code)
    translate = partial(_from_catalogue, catalogue, locale.text_direction)
    words = translated(translate) | _conventions(locale) | {"PLURAL_FORMS": plural_table(catalogue)}
    name = (locale.language_name or code).capitalize()
    return Language(code, name, locale.text_direction, words, _guide(translate))


def _guide(translate: Translate) -> str:
    return guide(lambda passage: translate(GUIDE, (passage,))[0])


def _from_catalogue(catalogue: Catalog, direction: str, context: str, english: Forms) -> Forms:
    """A phrase that is still to be translated stays English, so that work on it can be tried."""
    found = catalogue.get(english[0], context)
    if not found or found.fuzzy or not all(given := forms(found.string)):
        return english if len(english) == 1 else english[-1:] * catalogue.num_plurals
    if direction == "ltr":
        return given
    isolated = "\N{FIRST STRONG ISOLATE}{\\1}\N{POP DIRECTIONAL ISOLATE}"
    return tuple(_TYPED.sub(isolated, form) for form in given)


def _conventions(locale: Locale) -> Words:
    """The digits stay 0 to 9 in every language, as they are on the cards."""

    def by_month(pattern: dates.DateTimePattern) -> list[str]:
        samples = (pattern.apply(date(1999, month, 28), locale) for month in range(1, 13))
        return [text.replace("1999", "{year}").replace("28", "{day}") for text in samples]

    def weekdays(width: str) -> list[str]:
        names = locale.days["stand-alone"][width]
        return [names[day].rstrip(".") for day in range(7)]

    short = weekdays("short")
    return {
        "LANGUAGE_CODE": str(locale),
        "THOUSANDS": numbers.get_group_symbol(locale),
        "DECIMAL": numbers.get_decimal_symbol(locale),
        "PLUS": numbers.get_plus_sign_symbol(locale),
        "MINUS": numbers.get_minus_sign_symbol(locale).replace("-", "−"),
        "PERCENT": numbers.format_percent(0.5, locale=locale).replace("50", "{n}"),
        "DAYS": by_month(locale.datetime_skeletons["MMMMd"]),
        "DATES": by_month(locale.date_formats["long"]),
        "MONTHS": by_month(locale.datetime_skeletons["yMMMM"]),
        "WEEKDAYS": weekdays("wide"),
        "SHORT_WEEKDAYS": short if max(map(len, short)) <= 3 else weekdays("narrow"),
        # That goes by country, so it is taken from the one where most of its speakers live.
        "FIRST_WEEKDAY": Locale.parse(get_global("likely_subtags")[locale.language]).first_week_day,
    }


def pseudo() -> Language:
    """English with every letter accented and every vowel doubled, which makes it a third longer.

    A plain letter on its page was left in the code, and text that overflows would in German too.
    """

    def translate(context: str, english: Forms) -> Forms:
        return english if context.startswith("INDICES") else tuple(map(_lengthened, english))

    patterns = {
        name: list(map(_lengthened, vars(conventions)[name]))
        for name in ("DAYS", "DATES", "MONTHS", "WEEKDAYS", "SHORT_WEEKDAYS")
    }
    words = translated(translate) | patterns | {"LANGUAGE_CODE": PSEUDO}
    return Language(PSEUDO, _lengthened("Pseudo"), "ltr", words, _guide(translate))


def _lengthened(text: str) -> str:
    parts = re.split(r"(\{\w+\}|<[^>]+>)", text)
    return "".join(
        part if n % 2 else re.sub("([aeiou])", r"\1\1", part).translate(_ACCENTED)
        for n, part in enumerate(parts)
    )
