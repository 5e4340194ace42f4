"""The guide's passages, as a translator meets them: each heading, paragraph or label is one."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, fromstring, parse, tostring

from tools import PROJECT

_PASSAGES = ("h2", "h3", "p", "li", "figcaption", "summary", "th", "span", "a")


def guide(translate: Callable[[str], str]) -> str:
    """Its markup, with each passage translated. A passage keeps the tags that are inside it."""

    def translate_in(element: Element) -> None:
        if label := element.get("aria-label"):
            element.set("aria-label", translate(label))
        if element.tag in _PASSAGES:
            english = "".join(
                [element.text or "", *(tostring(each, "unicode") for each in element)]
            )
            passage = fromstring(f"<p>{translate(' '.join(english.split()))}</p>")
            element.text, element[:] = passage.text, passage
        else:
            for child in element:
                translate_in(child)

    root = parse(PROJECT / "html/guide.html").getroot()
    translate_in(root)
    return tostring(root, "unicode", method="html")
