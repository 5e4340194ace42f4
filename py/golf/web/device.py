"""What the device lends: the share sheet, the clipboard, files and the full screen."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from golf.app.commands import Offer, Outcome
from golf.app.errands import Browser, CopyText, Download, Errand, SendFile, SendText
from golf.web.dom import options

_last_download: list[str] = []


async def run(errand: Errand) -> Outcome | None:
    match errand:
        case SendText(text):
            what = options(text=text) if "\n" in text else options(url=text)
            outcome = await _share(what)
            return await _copy(text) if outcome is Outcome.REFUSED else outcome
        case SendFile(name, text):
            file = window.File.new(to_js([text]), name, options(type="text/plain"))
            return await _share(options(files=[file]))
        case CopyText(text):
            return await _copy(text)
        case Download():
            _download(errand)
        case Browser.RELOAD:
            window.golfGate.reload()
        case Browser.CHOOSE_FILE:
            document.getElementById("file").click()
        case Browser.FILL_SCREEN:
            with suppress(JsException):
                if document.fullscreenElement:
                    await document.exitFullscreen()
                else:
                    await document.documentElement.requestFullscreen()
    return None


async def chosen_file(control: Any) -> Offer:
    """Its content, up to just past the size that an import allows."""
    from golf.app.saves.transfer import MAX_BYTES

    try:
        content = await control.files.item(0).slice(0, MAX_BYTES + 1).arrayBuffer()
        return Offer(bytes(content.to_bytes()))
    finally:
        # So that choosing the same file again counts as a change.
        control.value = ""


async def _share(what: Any) -> Outcome:
    try:
        await window.navigator.share(what)
    except (JsException, AttributeError, TypeError) as error:
        return Outcome.CANCELLED if getattr(error, "name", "") == "AbortError" else Outcome.REFUSED
    return Outcome.SENT


async def _copy(text: str) -> Outcome:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return Outcome.REFUSED
    return Outcome.COPIED


def _download(file: Download) -> None:
    # A browser reads the address some time after the click, so it lives until the next one.
    while _last_download:
        window.URL.revokeObjectURL(_last_download.pop())
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([file.text])))
    link.download = file.name
    link.click()
    _last_download.append(link.href)
