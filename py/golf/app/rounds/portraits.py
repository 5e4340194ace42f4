"""A line drawing of each opponent. They are here, and not in the page, to spare the first frame."""

from golf.app.kernel.markup import Markup, tag

_LINES = {
    "tortoise": "M2 16h15a7.5 8.5 0 0 0-15 0ZM17 14l1-4a2.3 2.3 0 1 1 3 3l-4 3M5 16v3M14 16v3"
    "M4.5 10.5 7 13h5l2.5-2.5",
    "magpie": "M22 7l-3 1.5c0 5-3 8-8 7.5l-9 2 8-6 3-5.5a3 3 0 0 1 6-.5Z"
    "M12 16l1 5M15 15.5l1.5 5.5M16.2 7h.1",
    "frog": "M4.5 10A3.3 3.3 0 1 1 10.6 7.5h2.8A3.3 3.3 0 1 1 19.5 10"
    "c5 4 2 10-7.5 10S-.5 14 4.5 10ZM7.3 8h.1M16.6 8h.1M7 14c3 3 7 3 10 0",
    "hare": "M9 11C6 7 6 2 8 2s3.3 4 3.3 8h1.4c0-4 1.3-8 3.3-8s2 5-1 9c5 3 4 11-3 11s-8-8-3-11Z"
    "M9.7 15h.1M14.2 15h.1M11 18l1 1 1-1",
    "mole": "M2 20h20M4 17C2 7 13 5 17 11l4 1.5-4 2.5c-1 1-2 2-4 2ZM21 11.5a1 1 0 1 0 .01 0Z"
    "M14.5 11.5h.1M13 15l3 5M12 17l1 3M7 17v3",
    "fox": "M4 3l5 4h6l5-4 1 10-9 8-9-8ZM3 13c4 0 7 3 9 8 2-5 5-8 9-8M9 11.5h.1M15 11.5h.1",
    "habits": "M4 3l4 2.5h8L20 3v11a8 8 0 0 1-16 0ZM8.7 8.5a2.3 2.3 0 1 0 .01 0Z"
    "M15.3 8.5a2.3 2.3 0 1 0 .01 0ZM11 15.5l1 1.7 1-1.7",
    "heron": "M22 5l-5-1.7c-2-2-5 .2-3 3s1 3.7-2 3.7-6 3-8 6c5 1 13 1 13-5 0-3-2-4-.5-5.5Z"
    "M10 16.5V22h2M13 16l2 3h-5",
    "caddie": "M10 18V3l9 4-9 4M6.5 16C4 16.6 3 17.5 3 18.5c0 4 18 4 18 0 0-1.3-3-2.5-7-3",
}


def portrait(opponent: str) -> Markup:
    drawing = tag("svg.icon", tag("path", d=_LINES[opponent]), viewBox="0 0 24 24")
    return tag("span.portrait", drawing, aria_hidden="true")
