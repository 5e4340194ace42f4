"""What the device lends: the share sheet, the clipboard, files and the full screen."""

from collections.abc import Awaitable
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from golf.app.kernel.commands import Command
from golf.app.kernel.device import (
    Browser,
    CopyText,
    DeviceRequest,
    Download,
    Outcome,
    SendFile,
    SendLink,
)
from golf.app.kernel.session import call
from golf.app.table.controls import report
from golf.web.dom import options

_last_download: list[str] = []


def run(request: DeviceRequest) -> Awaitable[Command] | None:
    """Make the request now, while the tap still counts. Some have an outcome to wait for."""
    match request:
        case SendLink():
            # Given both a text and a url, some apps keep only one of them.
            shared = _share(options(text=request.whole))
            return _outcome(shared, Outcome.SENT, else_copy=request.whole)
        case SendFile(name, text):
            file = window.File.new(to_js([text]), name, options(type="text/plain"))
            return _outcome(_share(options(files=[file])), Outcome.SENT)
        case CopyText(text):
            return _outcome(_copy(text), Outcome.COPIED)
        case Download():
            _download(request)
        case Browser.RELOAD:
            window.golfTable.reload()
        case Browser.OWN_TAB:
            document.getElementById("own-tab").click()
        case Browser.CHOOSE_FILE:
            document.getElementById("file").click()
        case Browser.FILL_SCREEN:
            page, filled = document.documentElement, document.fullscreenElement
            asked = document.exitFullscreen() if filled else page.requestFullscreen()
            return _outcome(asked, Outcome.SENT)
    return None


def _share(what: Any) -> Any:
    """The browser's promise, or None where there is no share sheet."""
    return window.navigator.share(what) if getattr(window.navigator, "share", None) else None


def _copy(text: str) -> Any:
    clipboard = getattr(window.navigator, "clipboard", None)
    return clipboard.writeText(text) if clipboard else None


async def _outcome(promise: Any, success: Outcome, else_copy: str = "") -> Command:
    if promise is not None:
        try:
            await promise
        except JsException as error:
            if error.name == "AbortError":
                return call(report, Outcome.CANCELLED)
        else:
            return call(report, success)
    return (
        await _outcome(_copy(else_copy), Outcome.COPIED)
        if else_copy
        else call(report, Outcome.REFUSED)
    )


def _download(file: Download) -> None:
    # A browser reads the address some time after the click, so it lives until the next one.
    while _last_download:
        window.URL.revokeObjectURL(_last_download.pop())
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([file.text])))
    link.download = file.name
    link.click()
    _last_download.append(link.href)
