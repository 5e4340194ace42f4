"""Every licence text that is due is shipped."""

import shutil

import pytest

from tools import PROJECT
from tools.notices import due, notices
from tools.site import MODULES


def test_the_notices_have_the_texts_themselves():
    text = " ".join(notices(MODULES).decode().split())
    assert {"zstd", "libffi", "codedent", "to-json-callback"} <= set(due(MODULES))
    for words in (
        "PSF LICENSE AGREEMENT",
        "Mozilla Public License Version 2.0",
        "UNICODE",
        "Rich Felker",
    ):
        assert words in text


def test_a_missing_text_fails_the_build(tmp_path):
    shutil.copytree(PROJECT / "licences", tmp_path, dirs_exist_ok=True)
    (tmp_path / "zstd.txt").unlink()
    with pytest.raises(FileNotFoundError, match="zstd"):
        notices(MODULES, tmp_path)
