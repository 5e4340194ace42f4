"""Just enough WebDriver for stock Firefox and WebKit, which Playwright can't drive."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tools.browsers import find


def until(action, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := action():
                return result
        except ConnectionError:
            pass
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Firefox:
    """Through Marionette, its built-in WebDriver: `length:[0, id, command, parameters]`."""

    def __init__(self, stream):
        self.stream = stream
        self._read()
        self._send("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def go(self, url):
        self._send("Navigate", url=url)

    def run(self, script):
        return self._send("ExecuteScript", script=script, args=[])

    def act(self, actions):
        self._send("PerformActions", actions=actions)

    def enter_frame(self, index):
        self._send("SwitchToFrame", id=index)

    def screenshot(self):
        return self._send("TakeScreenshot", full=False)


class WebKit:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/session"
        self.url += "/" + self._send("", capabilities={})["sessionId"]

    def _send(self, path, method="POST", **body):
        request = Request(self.url + path, json.dumps(body).encode(), method=method)
        try:
            with urlopen(request, timeout=120) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            with error:
                raise AssertionError(error.read()) from None

    def go(self, url):
        self._send("/url", url=url)

    def run(self, script):
        return self._send("/execute/sync", script=script, args=[])

    def act(self, actions):
        self._send("/actions", actions=actions)

    def enter_frame(self, index):
        self._send("/frame", id=index)

    def screenshot(self):
        return self._send("/screenshot", "GET")


@contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with (
        running([find("firefox"), "--headless", "--marionette", "--profile", folder]),
        until(lambda: socket.create_connection(("127.0.0.1", port), 120)) as connection,
        connection.makefile("rwb") as stream,
    ):
        yield Firefox(stream)


@contextmanager
def webkit(folder):
    port = free_port()
    with running([find("xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        display = f":{int(screen.stdout.readline())}"
        env = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        with running([find("webkit"), f"--port={port}"], env=env):
            until(lambda: socket.create_connection(("127.0.0.1", port))).close()
            yield WebKit(port)
