"""Finds a browser for the tests, and gets one if there is none.

Run as `python -m tools.browsers chromium [firefox] [webkit] [fonts]`.
GOLF_CHROMIUM names a Chromium.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_PROGRAMS = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
    "webkit": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
_DEBIAN = {
    "chromium": "chromium-headless-shell",
    "firefox": "firefox-esr",
    "webkit": "webkit2gtk-driver",
    "xvfb": "xvfb",
}
_FONTS = {"Noto Sans Arabic": "fonts-noto-core", "Noto Sans CJK": "fonts-noto-cjk"}
CHROMIUM_FLAGS = [
    # Nothing but the site under test is ever asked for.
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1 , EXCLUDE localhost",
    # With no graphics card, emulating one is far slower than drawing without.
    "--disable-gpu",
]


def find(name: str) -> str | None:
    """The program's path. For Chromium, None leaves it to Playwright's own download."""
    chosen = os.environ.get(f"GOLF_{name.upper()}")
    return chosen or next(filter(None, map(shutil.which, _PROGRAMS[name])), None)


def ensure(name: str) -> None:
    if find(name) or (name == "chromium" and _playwright_has_chromium()):
        return
    _install(_DEBIAN[name])
    if find(name):
        return
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if name != "chromium" or subprocess.run(download, check=False).returncode:
        sys.exit(f"No {name} was found or could be got. On Debian, install {_DEBIAN[name]}.")


def ensure_fonts() -> None:
    """Those of an Android phone, so that every script is laid out alike on every machine."""
    if not _has_fonts():
        _install(*_FONTS.values())
    if not _has_fonts():
        sys.exit(f"The Noto fonts are missing. On Debian, install {' and '.join(_FONTS.values())}.")


def _has_fonts() -> bool:
    listed = subprocess.run(["fc-list"], capture_output=True, text=True, check=True).stdout
    return all(family in listed for family in _FONTS)


def _install(*packages: str) -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-qqy", *packages],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdout=subprocess.DEVNULL,
            check=False,
        )


def _playwright_has_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        if wanted == "fonts":
            ensure_fonts()
        else:
            ensure(wanted)
