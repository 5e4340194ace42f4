"""The phrases and the code that uses them keep in step."""

import ast
import re
from pathlib import Path
from string import Formatter

from golf.analysis.opponents import LADDER
from golf.app import phrases
from golf.app.model.settings import CHOICES, COURSE_LOOKS, PREFERENCES
from golf.app.plural import Plural
from golf.engine.rules import RULES
from tools import PROJECT

PHRASES = {name: words for name, words in vars(phrases).items() if name.isupper()}


FILLERS = {"_added": [], "_number": ["text", "last"]}
"""The functions that fill a phrase which is handed to them, and the blanks that they fill."""


def texts(*patterns):
    paths = sorted(path for pattern in patterns for path in PROJECT.glob(pattern))
    return {path.relative_to(PROJECT): path.read_text(encoding="utf-8") for path in paths}


PYTHON = texts("py/golf/app/**/*.py", "py/golf/web/*.py", "tools/*.py")
MARKUP = texts("*.html", "html/*.html", "*.webmanifest")


def blanks(name):
    words = PHRASES[name]
    forms = words.forms if isinstance(words, Plural) else [words] if isinstance(words, str) else []
    return {blank for form in forms for _, blank, _, _ in Formatter().parse(form) if blank}


def phrases_in(node):
    """The phrases that an expression names."""
    for part in ast.walk(node):
        match part:
            case ast.Attribute(value=ast.Name("say" | "phrases"), attr=name) if name.isupper():
                yield name


def fillings(function):
    """Each phrase that a function calls or formats, directly or through a variable."""
    held = {}
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(variable)], ast.IfExp() | ast.Attribute() as value):
                held.setdefault(variable, []).extend(phrases_in(value))
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Attribute(ast.Name(variable), "format"), _, given):
                yield from ((name, given, False) for name in held.get(variable, ()))
            case ast.Call(ast.Attribute(filled, "format"), _, given):
                yield from ((name, given, False) for name in phrases_in(filled))
            case ast.Call(ast.Attribute(ast.Name("say" | "phrases"), name), _, given) if (
                name.isupper()
            ):
                yield name, given, True
            case ast.Call(ast.Name(helper), handed) if helper in FILLERS:
                given = [ast.keyword(blank) for blank in FILLERS[helper]]
                names = (name for each in handed for name in phrases_in(each))
                yield from ((name, given, helper == "_added") for name in names)


def test_every_phrase_is_used_and_every_one_that_is_used_exists():
    used = {name for text in PYTHON.values() for name in phrases_in(ast.parse(text))}
    used |= {
        name for text in MARKUP.values() for name in re.findall(r"\${(?:say|string) (\w+)}", text)
    }
    assert used <= PHRASES.keys()
    in_scripts = re.findall(r'"([A-Z_]+)"', "".join(texts("js/**/*.js").values()))
    assert PHRASES.keys() - used - set(in_scripts) == set()


def test_no_phrase_is_written_twice():
    names = re.findall(r"(?m)^([A-Z_]+) =", PYTHON[Path("py/golf/app/phrases.py")])
    assert sorted(names) == sorted(PHRASES)


def test_every_blank_is_filled():
    filled, named = set(), set()
    for path, text in PYTHON.items():
        tree = ast.parse(text)
        named.update(phrases_in(tree))
        for statement in tree.body:
            for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
                for name, keywords, is_called in fillings(part):
                    given = {keyword.arg for keyword in keywords} | ({"n"} if is_called else set())
                    assert is_called == isinstance(PHRASES[name], Plural), f"{name} in {path}"
                    assert blanks(name) <= given, f"{name} in {path}"
                    filled.add(name)
    assert {name for name in named - filled if blanks(name)} == set()


def test_no_phrase_with_a_blank_goes_straight_into_the_markup():
    names = re.findall(r"\${say (\w+)}", "".join(MARKUP.values()))
    assert names
    assert not any(map(blanks, names))


def test_every_rule_set_and_every_choice_has_its_words():
    assert phrases.RULE_NAMES.keys() == phrases.RULE_SUMMARIES.keys() == RULES.keys()
    labelled = {name: set(labels) for name, (_, labels) in phrases.CHOICES.items()}
    labelled |= {"rules": set(RULES)}
    assert labelled == {name: {*values} - {*COURSE_LOOKS} for name, values in CHOICES.items()}
    assert list(phrases.OPPONENTS) == list(LADDER)
    assert {*PREFERENCES, "no_undo"} - CHOICES.keys() == phrases.SWITCHES.keys()


def test_no_module_reads_a_phrase_as_it_is_imported():
    """A page's own language replaces the phrases later."""

    def outside_functions(node):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.Attribute):
                yield from phrases_in(child)
            elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                yield from outside_functions(child)

    in_the_page = (text for path, text in PYTHON.items() if path.parts[0] == "py")
    assert [name for text in in_the_page for name in outside_functions(ast.parse(text))] == []


def test_the_listed_terms_are_on_the_screens_and_in_the_guide_and_no_retired_one_is():
    page = (PROJECT / "docs/contributing.md").read_text(encoding="utf-8")
    terms = " ".join(re.findall(r"(?m)^> (.+)", page)).lower().split(", ")
    screens = repr([getattr(words, "forms", words) for words in PHRASES.values()]).lower()
    guide = " ".join(re.sub(r"<.*?>|\${.*?}", "", MARKUP[Path("html/guide.html")]).lower().split())
    assert 0 < len(terms) <= 20
    for text in (screens, guide):
        assert [term for term in terms if not re.search(rf"\b{term}s?\b", text)] == []
        assert re.findall(r"\b(?:stroke|point|leak|spare cop)\w*", text) == []
