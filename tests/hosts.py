"""Servers on loopback that stand in for a web host and for the CDN, and can misbehave."""

import re
from http import HTTPStatus
from threading import Event, Thread

from golf.cli.headers import header_rules
from golf.cli.hosting import Hosting
from golf.cli.serve import SiteHandler, SiteServer
from golf.cli.site import site_files

NEXT = "next-version"
ERROR_PAGE = b"<!doctype html><html><link rel=icon href=data:,><h1>Site not available</h1></html>"


class Handler(SiteHandler):
    def do_GET(self):  # noqa: N802
        host = self.server
        host.asked.append(self.path)
        # No connection outlives its request, so that a stopped server is really gone.
        self.close_connection = True
        path, mark, query = self.path.partition("?")
        if host.moved_to:
            return self.answer(
                HTTPStatus.MOVED_PERMANENTLY,
                {"Location": host.moved_to.address + self.path[1:]},
                b"",
            )
        if not path.startswith(host.folder):
            return self.answer(HTTPStatus.NOT_FOUND, {}, b"")
        self.path = "/" + self.path.removeprefix(host.folder)
        if host.pretty and path.endswith(".html"):
            short = path.removesuffix(".html").removesuffix("index")
            return self.answer(
                HTTPStatus.MOVED_PERMANENTLY, {"Location": short + mark + query}, b""
            )
        if host.pretty and path.endswith("/fullscreen"):
            self.path = "/fullscreen.html"
        return super().do_GET()

    def answer(self, status, headers, content):
        host = self.server
        fault = host.fault if host.faulty in self.path else None
        headers = headers | {"Connection": "close"}
        if fault == "hangs":
            host.released.wait(60)
        if fault and fault.startswith("answers "):
            status, content = HTTPStatus(int(fault.removeprefix("answers "))), ERROR_PAGE
            headers |= {"Content-Type": "text/html"}
        if fault == "shows a portal":
            status, content = HTTPStatus.OK, b"<!doctype html><html><h1>Sign in</h1></html>"
            headers |= {"Content-Type": "text/html", "ETag": '"portal"'}
        if fault == "leads to a portal":
            status, headers = HTTPStatus.FOUND, {"Location": "/portal", "Connection": "close"}
        if fault == "tampers":
            content = b"window.tampered=1;" + content[18:]
        if fault in ("breaks off", "stalls"):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content[: len(content) // 2])
            if fault == "stalls" and host.released.wait(60):
                self.wfile.write(content[len(content) // 2 :])
        else:
            super().answer(status, headers, content)


class Host(SiteServer):
    def __init__(
        self, cdn=None, is_cdn=False, folder="/", pretty=False, fault=None, faulty="", **choices
    ):
        """`fault` strikes every path that holds `faulty`. The choices are a host's."""
        hosting = Hosting(cdn, **choices)
        files, rules = site_files(hosting), header_rules(hosting)
        if is_cdn:
            files = {name.rpartition("/")[2]: files[name] for name in files if "/pyodide." in name}
            rules = [("/*", {"Access-Control-Allow-Origin": "*"})]
        super().__init__(0, files, rules, Handler)
        self.folder, self.pretty, self.fault, self.faulty = folder, pretty, fault, faulty
        self.asked, self.released, self.moved_to = [], Event(), None
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def address(self):
        return super().address + self.folder[1:]

    @property
    def build(self):
        return re.search(rb'data-build="([\w-]+)"', self.files["index.html"])[1].decode()

    def deploy_next_version(self):
        """The same site under new addresses, as a change to the game would give it."""
        old = self.build.encode()
        self.files = {
            name.replace("/app-", "/next-"): (
                content.replace(b"/app-", b"/next-").replace(old, NEXT.encode())
                if name.endswith((".html", "sw.js"))
                else content
            )
            for name, content in self.files.items()
        }

    def add_to_pages(self, markup):
        for name in ("index.html", "fullscreen.html"):
            self.files[name] = self.files[name].replace(b"</body>", markup.encode() + b"</body>")

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *error):
        self.stop()


class Blog(SiteServer):
    """Another site, whose long page has a field that holds the focus, and a frame."""

    def __init__(self):
        super().__init__(0, {}, [])
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def origin(self):
        """By name, since another port of the same address would count as the same site."""
        return f"http://localhost:{self.server_port}"

    def framing(self, source, size=(320, 420)):
        self.files["index.html"] = f"""<!doctype html><link rel="icon" href="data:,">
            <body style="height: 4000px; margin: 0">
            <iframe src="{source}" width="{size[0]}" height="{size[1]}" style="border: 0"></iframe>
            <input autofocus style="display: block">
            """.encode()
        return self.origin + "/"

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
