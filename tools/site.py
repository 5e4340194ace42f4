"""Builds the site into the package, where `golf serve` and `golf build` find it.

Run as `python -m tools.site`. This is the only step that needs Node, Babel and libdeflate.
"""

import json
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import deflate

from golf.cli.site import TEMPLATES, Files
from tools import PROJECT
from tools.languages import Language, languages
from tools.notices import notices
from tools.pages import PAGES, names, templates

TARGET = PROJECT / "py/golf/site"
MODULES = PROJECT / "node_modules"
TOP = "${top}"
"""The way from a page's folder to the top of the site. golf/cli/site.py fills such holes."""
PLUGINS = (
    *("codemirror", "deprecations-manager", "donkey", "error"),
    *("py-editor", "py-game", "py-terminal"),
)
# The files that js/loading/large-files.js fetches, by its name for each.
LARGE = {
    "pyodide": "pyodide.mjs",
    "emscripten": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "library": "library.bin",
    "game": "game.bin",
    "words": "words.json",
}
# The types that a browser insists on, and that a host may not know.
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}

Entry = dict[str, object]


class BuildError(Exception):
    pass


def build() -> None:
    _install_runtime()
    site = assemble()
    shutil.rmtree(TARGET, ignore_errors=True)
    for name, content in site.items():
        (TARGET / name).parent.mkdir(parents=True, exist_ok=True)
        (TARGET / name).write_bytes(content)


def assemble() -> Files:
    check_patches(MODULES)
    library, game = packed(PROJECT / "py")
    pyodide = _read(MODULES / "pyodide", "pyodide.mjs", "pyodide.asm.*")
    pyscript = _read(MODULES / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js")
    bundles = _bundled()
    worker = bundles.pop("sw.js")
    app = bundles | _read(PROJECT, "py/main.py", "art/icon.svg") | {"game.bin": game}
    shared = _static(pyodide=pyodide, pyscript=pyscript, library=library, app=app)
    # A browser asks for favicon.ico when it shows a file that names no icon, such as notices.txt.
    shared |= {"notices.txt": notices(MODULES)} | _read(PROJECT / "art", "favicon.ico")

    site = shared | {
        f"icons/{name}": icon for name, icon in _read(PROJECT / "art", "*.png").items()
    }
    spoken = languages()
    for language in spoken:
        own = _in_language(language, shared, [each.code for each in spoken])
        site |= {f"{TEMPLATES}{language.code}/{name}": content for name, content in own.items()}
    listed = json.dumps([names(language)._asdict() for language in spoken])
    return site | {f"{TEMPLATES}languages.json": listed.encode(), f"{TEMPLATES}sw.js": worker}


def check_patches(modules: Path) -> None:
    for name, texts in json.loads((PROJECT / "patches/relied-on.json").read_bytes()).items():
        shipped = b"".join(_read(modules, name).values()).decode()
        if gone := [text for text in texts if text not in shipped]:
            raise BuildError(f"{name} no longer has “{gone[0]}”, which the patches rely on.")


def _static(**groups: Files) -> Files:
    """Each group has its own folder, so an update downloads only the groups that changed."""
    static: Files = {}
    for group, files in groups.items():
        folder = f"static/{group}-{_fingerprint(files)}"
        static |= {f"{folder}/{name}": content for name, content in files.items()}
    return static


def _in_language(language: Language, shared: Files, codes: list[str]) -> Files:
    """Its words, its pages, and what the worker is to keep."""
    text = json.dumps(language.words, ensure_ascii=False, separators=(",", ":"))
    words = _static(words={"words.json": text.encode()})
    files = {Path(url).name: _entry(url, content) for url, content in (shared | words).items()}
    values = _about_site(files)
    build = _fingerprint(shared | words | templates(language, values | {"build": ""}))
    # A host's new choices are a new version too, so that a browser fetches the pages again.
    build += "-${choices}"
    version = {
        "build": build,
        "top": TOP,
        "languages": codes,
        "pages": PAGES,
        "files": list(files.values()),
    }
    return {
        **words,
        **templates(language, values | {"build": build}),
        "sw.js": f"const VERSION = {_with_cdn(version)};\n".encode(),
    }


def _about_site(files: dict[str, Entry]) -> dict[str, str]:
    """The pages' fields that say where these files are. js/loading/site.js reads `site`."""
    urls = {name: str(entry["url"]) for name, entry in files.items()}
    description = {
        "pyodide": json.loads((MODULES / "pyodide/package.json").read_bytes())["version"],
        "lockInfo": json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"],
        "pyscript": urls["core.js"],
        "plugin": next(url for name, url in urls.items() if name.startswith("error-")),
        "main": urls["main.py"],
        "start": urls["start.js"],
        "styles": urls["markup.css"],
        "modules": [url for url in urls.values() if "/pyscript-" in url],
        "large": {key: files[name] for key, name in LARGE.items()},
    }
    config = {"interpreter": urls["start.js"], "plugins": [f"!{name}" for name in PLUGINS]}
    return {
        "app": urls["main.py"].removesuffix("/main.py"),
        "site": _with_cdn(description),
        "config": json.dumps(config),
    }


def _with_cdn(fields: Mapping[str, object]) -> str:
    """As JSON, with a hole for the host's CDN."""
    return '{"cdn": ${cdn}, ' + json.dumps(fields).removeprefix("{")


def _entry(url: str, content: bytes) -> Entry:
    """What js/loading/download.js needs to fetch a file and check it."""
    digest = b64encode(sha256(content).digest()).decode()
    kind = TYPES.get(Path(url).suffix)
    entry: Entry = {"url": TOP + url, "size": len(content), "sha256": digest}
    return (
        entry | ({"type": kind} if kind else {}) | ({"onCdn": True} if "/pyodide-" in url else {})
    )


def _bundled() -> Files:
    with TemporaryDirectory() as folder:
        _run("The scripts and styles could not be bundled", "node", "tools/bundle.mjs", folder)
        return _read(Path(folder), "*")


def _install_runtime() -> None:
    installed, lock = MODULES / ".package-lock.json", PROJECT / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        failure = "Pyodide and PyScript could not be downloaded"
        _run(failure, "npm", "ci", "--ignore-scripts", "--omit=dev")


def packed(game: Path) -> tuple[Files, bytes]:
    """The library and the game, gzipped here because hosts don't compress unknown types."""
    with TemporaryDirectory() as folder:
        _run("The Python code could not be compiled", "node", "tools/pack.mjs", str(game), folder)
        # libdeflate's best is 4% smaller than zlib's.
        library, code = (
            bytes(deflate.gzip_compress(Path(folder, name).read_bytes(), 12))
            for name in ("library", "game")
        )
    return {"library.bin": library}, code


def _read(folder: Path, *patterns: str) -> Files:
    files: Files = {}
    for pattern in patterns:
        if not (paths := sorted(folder.glob(pattern))):
            raise BuildError(f"Nothing matches {folder / pattern}.")
        files |= {path.name: path.read_bytes() for path in paths}
    return files


def _fingerprint(files: Files) -> str:
    digest = sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + sha256(content).digest())
    return digest.hexdigest()[:10]


def _run(failure: str, program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"Building the site needs Node 20 or later, but {program} was not found.")
    done = subprocess.run([path, *arguments], cwd=PROJECT, capture_output=True, text=True)
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if len(line) < 300]
        causes = (
            [line for line in lines if "Error:" in line or "ERROR:" in line][-1:]
            or lines
            or ["no reason given"]
        )
        raise BuildError(f"{failure} ({causes[0]}).")


if __name__ == "__main__":
    try:
        build()
    except (BuildError, OSError) as error:
        sys.exit(str(error))
