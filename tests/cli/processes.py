"""The golf command as a process of its own."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import golf

ENVIRONMENT = {
    "PYTHONPATH": str(Path(golf.__file__).parents[1]),
    "PYTHONUNBUFFERED": "",
    # A limit on the size of files would cut these short.
    "PYTHONDONTWRITEBYTECODE": "1",
}


def started(*arguments, prepare=lambda: None, **options):
    """`prepare` runs in the new process, before the command."""

    def before():
        # A test run in the background inherits a Ctrl-C that is ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        prepare()

    return subprocess.Popen(
        [sys.executable, "-m", "golf.cli", *arguments],
        env=os.environ | ENVIRONMENT,
        start_new_session=True,
        preexec_fn=before,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    )


def files_up_to(size):
    """A preparation like `ulimit -f`, in bytes."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
