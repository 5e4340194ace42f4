"""The catalogues are whole, and the check that says so can fail."""

from calendar import MONDAY, SATURDAY, SUNDAY
from datetime import date
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from golf.app import conventions
from golf.app import phrases as say
from golf.app.kernel import wording
from golf.app.kernel.markup import tag
from golf.app.plural import Plural, whole
from tools.catalogues import FOLDER, TEMPLATE, faults, read_all, template, written
from tools.languages import languages

CODES = ["ar", "de", "es", "fr", "ja", "pt", "ru"]
LANGUAGES = {each.code: each for each in languages()}


def test_the_template_is_in_step_with_the_english():
    assert TEMPLATE.read_bytes() == written(template()), "run `make phrases`"


def test_no_catalogue_lacks_a_phrase_a_blank_or_a_plural_form():
    found = {code: list(faults(catalogue)) for code, catalogue in read_all().items()}
    assert found.keys() >= set(CODES)
    assert found == {code: [] for code in found}


@pytest.mark.parametrize(
    ("context", "given", "cause"),
    [
        ("UNDO", "", "missing"),
        ("CARD", "{rank}", "blanks"),
        ("CARD", "{rank} {suit} {масть}", "blanks"),
        ("CARD", "{rank} {suit} {", "blanks"),
        ("CARDS_LEFT", ("{n} карта", "{n} карты", ""), "plural form"),
        ("CARDS_LEFT", ("одна карта", "{n} карты", "{n} карт"), "blanks"),
        ("guide", "<b>Как играть", "tags"),
    ],
)
def test_each_kind_of_fault_is_found(context, given, cause):
    catalogue = read_po(BytesIO((FOLDER / "ru.po").read_bytes()), "ru")
    next(message for message in catalogue if message.context == context).string = given
    [fault] = faults(catalogue)
    assert fault.startswith(context)
    assert cause in fault


@pytest.mark.parametrize("code", ["en", *CODES])
def test_plurals_part_numbers_as_the_cldr_does(code):
    with LANGUAGES[code].spoken():
        form = Plural(*"012345")
        pairs = {(form(n), Locale(code).plural_form(n)) for n in range(2200)}
    assert len(pairs) == len(dict(pairs)) == len({kind for _, kind in pairs})


@pytest.mark.parametrize(
    ("code", "day", "number", "tenths", "queen"),
    [
        ("en", "3 March 2026", "12,345", "2.5", "Q"),
        ("de", "3. März 2026", "12.345", "2,5", "D"),
        ("fr", "3 mars 2026", "12\u202f345", "2,5", "D"),
        ("ru", "3 марта 2026\u202f\u0433.", "12\xa0345", "2,5", "Д"),
        ("ja", "2026年3月3日", "12,345", "2.5", "Q"),
        ("ar", "3 مارس 2026", "12,345", "2.5", "Q"),
    ],
)
def test_dates_numbers_and_ranks_are_the_languages_own(code, day, number, tenths, queen):
    with LANGUAGES[code].spoken():
        assert (wording.full_date(date(2026, 3, 3)), whole(12345)) == (day, number)
        assert (wording.tenths(2.5), say.INDICES[-2]) == (tenths, queen)
    assert conventions.LANGUAGE_CODE == "en"


def test_the_week_begins_as_it_does_where_the_language_is_most_spoken():
    firsts = {code: LANGUAGES[code].words["FIRST_WEEKDAY"] for code in ("de", "pt", "ja", "ar")}
    assert firsts == {"de": MONDAY, "pt": SUNDAY, "ja": SUNDAY, "ar": SATURDAY}


def test_the_first_of_a_french_month_and_the_space_after_a_japanese_sentence():
    with LANGUAGES["fr"].spoken():
        assert wording.day_name(date(2026, 3, 1)) == "1er mars"
    with LANGUAGES["ja"].spoken():
        assert " " not in tag("p", f"{say.DRAWS_KIND} {say.DRAWS_EVEN}")
