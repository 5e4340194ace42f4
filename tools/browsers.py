"""Finds a browser for the tests, and gets one if there is none.

Run as `python -m tools.browsers chromium [firefox] [webkit]`. GOLF_CHROMIUM names a Chromium.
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
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-qqy", _DEBIAN[name]],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdout=subprocess.DEVNULL,
            check=False,
        )
        if find(name):
            return
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if name != "chromium" or subprocess.run(download, check=False).returncode:
        sys.exit(f"No {name} was found or could be got. On Debian, install {_DEBIAN[name]}.")


def _playwright_has_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        ensure(wanted)
