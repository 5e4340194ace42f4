"""What a player does, in either driver."""

from tests.other_browsers.drivers import until


def wait_for(browser, selector):
    until(lambda: browser.run(f"return !!document.querySelector({selector!r})"))


def click(browser, moves):
    for move in moves:
        box = browser.run(
            f"return document.getElementById('move-{move}').getBoundingClientRect().toJSON()"
        )
        steps = [
            {"type": "pointerMove", "x": int(box["x"]) + 20, "y": int(box["y"]) + 20},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        browser.act([{"type": "pointer", "id": "mouse", "actions": steps}])


def press(browser, keys):
    steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
    browser.act([{"type": "key", "id": "keyboard", "actions": steps}])
