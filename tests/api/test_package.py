import doctest
import os
import pydoc
import re
import subprocess
import sys

import pytest

import golf
import golf.api
from tools import PROJECT


def python(*arguments, **options):
    environment = os.environ | {"PYTHONPATH": str(PROJECT / "py")}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def test_importing_the_package_loads_nothing_else_of_it():
    script = "import sys, golf;print(*(name for name in sys.modules if name.startswith('golf')))"
    assert python("-c", script).stdout == "golf\n"


def test_dir_and_help_show_every_name():
    assert golf.__all__ == golf.api.__all__
    assert set(golf.__all__) <= set(dir(golf))
    assert "read_board(text: str | bytes" in pydoc.plain(pydoc.render_doc(golf))


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="putt"):
        golf.putt  # noqa: B018


def test_a_type_checker_sees_every_name_and_no_others(tmp_path):
    lines = ["import golf", *(f"golf.{name}" for name in golf.__all__)]
    lines += ["golf.hint(golf.deal(1)).win_chance + ''", "golf.putt"]
    report = python("-m", "mypy", "--strict", "-c", "\n".join(lines), cwd=tmp_path).stdout
    assert re.findall(r"error: .*\[(.+)\]", report) == ["operator", "attr-defined"]


def test_the_examples_in_the_docs_run():
    page = (PROJECT / "docs/python.md").read_text(encoding="utf-8")
    examples = "\n".join([golf.__doc__, *re.findall(r"```pycon\n(.*?)```", page, re.DOTALL)])
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, tried) == (0, (golf.__doc__ + page).count(">>> "))


def test_the_docs_name_everything():
    page = (PROJECT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in golf.__all__ if not re.search(rf"`(golf\.)?{name}\b", page)] == []


def test_ctrl_c_while_the_command_is_being_imported_is_quiet():
    script = """import runpy, sys
class Interrupting:
    def find_spec(self, name, *rest):
        if name == "golf.api":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
runpy.run_module("golf.cli", run_name="__main__")"""
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (130, "")
