"""The guide's passages, as a translator meets them: each heading, paragraph or label is one."""

import re
from collections.abc import Callable
from html import escape

from tools import PROJECT

_PASSAGE = re.compile(
    r"(<(h2|h3|p|li|figcaption|summary|th|span|a)\b[^>]*>)(.+?)(</\2>)", re.DOTALL
)
_LABEL = re.compile(r'aria-label="([^"]+)"')


def guide(translate: Callable[[str], str]) -> str:
    """Its markup, with each passage translated. A passage keeps the tags that are inside it."""

    def passage(found: re.Match[str]) -> str:
        return found[1] + translate(" ".join(found[3].split())) + found[4]

    def label(found: re.Match[str]) -> str:
        return f'aria-label="{escape(translate(found[1]))}"'

    english = (PROJECT / "html/guide.html").read_text(encoding="utf-8")
    return _LABEL.sub(label, _PASSAGE.sub(passage, english))
