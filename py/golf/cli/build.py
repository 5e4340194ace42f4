"""`golf build`: the site as a folder to deploy. It only ever removes files that it wrote."""

import shutil
from pathlib import Path

from golf.cli.hosting import Hosting
from golf.cli.site import site_files
from golf.engine.errors import GolfError

# Lists the files of the last build, one to a line.
RECORD = ".golf-build"
# Holds a build until all of it is written. It is inside the site, so as to be on the same disk.
STAGING = ".golf-staging"


def build(out: Path, hosting: Hosting) -> None:
    files = site_files(hosting)
    try:
        _write(out, files)
    except OSError as error:
        raise GolfError(f"Can’t write to {out}: {error.strerror}.") from None
    print(f"Wrote {len(files)} files to {out}")


def _write(out: Path, files: dict[str, bytes]) -> None:
    """Write the whole build aside first, so that a failure leaves the earlier one as it was."""
    earlier, staging = _earlier_files(out), out / STAGING
    try:
        for name, content in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
        # Recorded first, so that a build that is killed from here on can be run again.
        _record(out, earlier | files.keys())
        # The pages and their worker go last: what they name is there before they are.
        for name in sorted(
            files, key=lambda name: (name.endswith(".html"), name.endswith("sw.js"))
        ):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(out / name)
        _remove(out, earlier - files.keys())
        _record(out, set(files))
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _earlier_files(out: Path) -> set[str]:
    if (out / RECORD).is_file():
        return set((out / RECORD).read_text(encoding="utf-8", errors="replace").splitlines())
    if out.exists() and any(path.name != STAGING for path in out.iterdir()):
        raise GolfError(f"{out} holds files that golf didn’t write. Name a new or empty folder.")
    return set()


def _record(out: Path, names: set[str]) -> None:
    staged = out / STAGING / RECORD
    staged.write_text("\n".join(sorted(names)), encoding="utf-8")
    staged.replace(out / RECORD)


def _remove(out: Path, names: set[str]) -> None:
    for stale in (out / name for name in names):
        if stale.is_file() and stale.resolve().is_relative_to(out.resolve()):
            stale.unlink()
            if not any(stale.parent.iterdir()):
                stale.parent.rmdir()
