"""Breaks the product in one way at a time, and checks that a test catches each.

Run as `make breaks`. It works on a copy of the last commit, or of the revision in ARGS.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools import PROJECT

_PRODUCT = ("py", "js", "css", "html")
_TESTS_FAILED = 1
_SENTENCES = "test_sentences"


class Break(NamedTuple):
    name: str
    pattern: str
    """It must match in just one of the product's files."""
    replacement: str
    tests: str
    """For pytest's -k. Without it, every break would take a whole run."""


BREAKS = (
    Break("a classic king takes a queen", r'\(\), "c"\)', '(KING - 1,), "c")', "test_rules"),
    Break("undo isn't help", r"earlier\.marked\(Mark\.UNDO\)", "earlier", "with_help"),
    Break(
        "a move isn't saved", r"self\.store\.save\(self\.records\)", "pass", "return_visit_resumes"
    ),
    Break("text isn't escaped", r'"<": "&lt;", ', "", "text_stays_text"),
    Break(
        "no daily is on time", r"Mark\.LATE not in (result|entry)\.marks:", "False:", "streak_runs"
    ),
    Break("the script misdeals", r"214013 \* x \+ 2531011(?=\) % 2 \*\* 31)", "x", "engine"),
    Break("a card is misnamed", r'(?<="data-card": )card,', "null,", "taps_count_while"),
    Break("no second tap is dropped", r"\bSOON = 400", "SOON = -1", "double_tap_is_one"),
    Break("a drop never plays", r"\bFAR_ENOUGH = 0\.35", "FAR_ENOUGH = 9", "card_follows"),
    Break("the date is in UTC", r"local\.getDate\(\)", "local.getUTCDate()", "local_one"),
    Break("early moves are lost", r'handed\["early"\]', "[]", "gentle_deal"),
    Break(
        "other tabs are ignored",
        r'window\.addEventListener\("storage", catch_up\)',
        "pass",
        "two_tabs_follow",
    ),
    Break("a refused share copies nothing", r"(?<=SENT), else_copy=[\w.]+", "", "link_goes_by"),
    Break("Back closes nothing", r"return bool\(went_back\)", "return False", "back_closes"),
    Break("controls are too small", r"--target: 44px", "--target: 30px", "fits_every_screen"),
    Break("a file goes unchecked", r"=== file\.sha256", '!== ""', "own_copy and tampers"),
    Break(
        "lucky draws are called unlucky", r"if grades\.luck > 0", "if grades.luck < 0", _SENTENCES
    ),
    Break("estimates are halved", r"min\(found\.strokes,", "min(found.strokes / 2,", _SENTENCES),
    Break(
        "a slip's figures favour the player",
        r"is_poor and _cards_show_the_loss\(turn\)",
        "is_poor",
        _SENTENCES,
    ),
)


def main(revision: str = "HEAD") -> None:
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for step in (["clone", "--quiet", str(PROJECT), "."], ["checkout", "--quiet", revision]):
            subprocess.run(["git", *step], cwd=copy, check=True)
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=copy, check=True)
        if failure := _first_failure(copy, " or ".join(f"({each.tests})" for each in BREAKS)):
            sys.exit(f"{failure} fails with nothing broken.")
        missed = [each for each in BREAKS if not _is_caught(each, copy)]
    print(f"{len(BREAKS) - len(missed)} of {len(BREAKS)} caught")
    sys.exit(bool(missed))


def _is_caught(damage: Break, copy: Path) -> bool:
    listed = subprocess.check_output(["git", "ls-files", *_PRODUCT], cwd=copy, text=True)
    texts = {copy / name: (copy / name).read_text("utf-8", "replace") for name in listed.split()}
    paths = [path for path, text in texts.items() if re.search(damage.pattern, text)]
    if len(paths) != 1:
        sys.exit(f"The pattern of “{damage.name}” matches in {len(paths)} files.")
    path, text = paths[0], texts[paths[0]]
    path.write_text(re.sub(damage.pattern, damage.replacement, text), encoding="utf-8")
    failure = _first_failure(copy, damage.tests)
    path.write_text(text, encoding="utf-8")
    print(f"{damage.name}: {failure or 'NOT CAUGHT'}", flush=True)
    return bool(failure)


def _first_failure(copy: Path, tests: str) -> str | None:
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=copy, check=True)
    command = [sys.executable, "-m", "pytest", "-x", "-q", "--tb=no", "-k", tests]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    if done.returncode > _TESTS_FAILED:
        sys.exit(f"pytest could not run “{tests}”:\n{done.stdout}")
    failure = re.search(r"(?m)^(?:FAILED|ERROR) (\S+)", done.stdout)
    return failure[1] if failure else None


if __name__ == "__main__":
    main(*sys.argv[1:])
